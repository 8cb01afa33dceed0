/* The weights of the classical evaluation and policy, and their features. */
#pragma once

#include "engine/board/patterns.h"

/* A pattern is described by terms: its lines, its pairs of lines, and its threat. */
enum {
    GOMOKU_TERM_LINES = 0,
    GOMOKU_TERM_PAIRS = GOMOKU_TERM_LINES + GOMOKU_N_LINES,
    GOMOKU_TERM_THREATS = GOMOKU_TERM_PAIRS + GOMOKU_N_LINES * (GOMOKU_N_LINES + 1) / 2,
    GOMOKU_TERM_FORBIDDEN = GOMOKU_TERM_THREATS + GOMOKU_N_THREATS,
    GOMOKU_N_TERMS,
    GOMOKU_MAX_TERMS = 11, /* of one pattern */
};

/* Whose pattern it is, and whether the side to move faces an open three. */
typedef enum {
    GOMOKU_ROLE_MOVER,
    GOMOKU_ROLE_OPPONENT,
    GOMOKU_ROLE_DEFENDER,
    GOMOKU_ROLE_ATTACKER,
    GOMOKU_N_ROLES,
} GomokuRole;

enum {
    GOMOKU_N_CONTEXTS = 128, /* which kinds of threat each side has at all */
    GOMOKU_PROXIMITY_REACH = 5,
    GOMOKU_N_PROXIMITIES = (GOMOKU_PROXIMITY_REACH + 1) * (GOMOKU_PROXIMITY_REACH + 2) / 2,
};

/* Where each kind of weight starts in a set. A position's value is the sum of the value weights of
 * every empty point, and its context. A move's is its policy weights, and its proximity to each of
 * the last two moves. Both are log-odds, in units of 1 / GOMOKU_WEIGHT_UNIT. */
enum {
    GOMOKU_WEIGHTS_VALUE = 0,
    GOMOKU_WEIGHTS_CONTEXT = GOMOKU_WEIGHTS_VALUE + GOMOKU_N_ROLES * GOMOKU_N_TERMS,
    GOMOKU_WEIGHTS_POLICY = GOMOKU_WEIGHTS_CONTEXT + GOMOKU_N_CONTEXTS,
    GOMOKU_WEIGHTS_PROXIMITY = GOMOKU_WEIGHTS_POLICY + GOMOKU_N_ROLES * GOMOKU_N_TERMS,
    GOMOKU_N_WEIGHTS = GOMOKU_WEIGHTS_PROXIMITY + 2 * GOMOKU_N_PROXIMITIES,
    GOMOKU_WEIGHT_UNIT = 2048,
};

typedef enum {
    GOMOKU_WEIGHT_SET_FREE,
    GOMOKU_WEIGHT_SET_RENJU_BLACK, /* Black is to move, under the double-three ban */
    GOMOKU_WEIGHT_SET_RENJU_WHITE,
    GOMOKU_N_WEIGHT_SETS,
} GomokuWeightSet;

extern const gint16 gomoku_weights[GOMOKU_N_WEIGHT_SETS][GOMOKU_N_WEIGHTS];

/* Bans that bind both players hold neither back, which is nearer to having none. */
static inline bool gomoku_bans_are_like_renju(unsigned bans)
{
    return (bans & (GOMOKU_BAN_DOUBLE_THREE | GOMOKU_BANS_BIND_BOTH)) == GOMOKU_BAN_DOUBLE_THREE;
}

GomokuWeightSet gomoku_weight_set_for(unsigned bans, GomokuColor turn);
/* Returns how many terms there are. */
int gomoku_list_terms(GomokuCross cross, GomokuPattern pattern, int terms[GOMOKU_MAX_TERMS]);
/* Below GOMOKU_N_PROXIMITIES, and the same under the board's symmetries; -1 when out of reach. */
int gomoku_proximity_index(int columns, int rows);
