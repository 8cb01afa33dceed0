/* The weights, worked out for every shape, as the search reads them. */
#pragma once

#include "engine/weights.h"

/* What one point adds to its colour's totals. The first lanes are its value in each GomokuRole.
 * Lanes wrap, which does no harm to a sum that ends in range. */
typedef guint16 GomokuTally __attribute__((vector_size(16)));

enum {
    GOMOKU_LANE_FIVES = GOMOKU_N_ROLES,
    GOMOKU_LANE_OPEN_FOURS,
    GOMOKU_LANE_FORKS, /* four-threes in the low byte, legal double-threes in the high */
    GOMOKU_LANE_FOURS, /* of any kind, short of five */
};

/* Units in a log-odd. */
enum { GOMOKU_TALLY_UNIT = 512, GOMOKU_SCORE_UNIT = 256, GOMOKU_POLICY_UNIT = 64 };

enum { GOMOKU_N_CELLS = GOMOKU_STRIDE * GOMOKU_STRIDE };

typedef struct {
    /* By the colour that owns the shape. */
    GomokuTally tallies[2][GOMOKU_N_SHAPES];
    gint16 policy[2][GOMOKU_N_ROLES][GOMOKU_N_SHAPES];
    /* By the colour to move. */
    gint16 contexts[2][GOMOKU_N_CONTEXTS];
    /* Then by how many moves ago less one, and GOMOKU_N_CELLS plus the step from that move. */
    gint16 nearness[2][2][2 * GOMOKU_N_CELLS];
} GomokuScores;

/* Built on first use and shared, from any thread. */
const GomokuScores *gomoku_scores_get(unsigned bans);
