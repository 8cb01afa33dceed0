/* Lookup tables for the classical evaluation and policy: the weights, summed for every pattern. */
#pragma once

#include "engine/eval/weights.h"

/* What one point adds to its colour's totals, as a SIMD vector. The first lanes are its value in
 * each GomokuRole. Lanes may overflow, as long as the final sum is in range. */
typedef guint16 GomokuTotals __attribute__((vector_size(16)));

enum {
    GOMOKU_LANE_FIVES = GOMOKU_N_ROLES,
    GOMOKU_LANE_OPEN_FOURS,
    GOMOKU_LANE_FORKS, /* four-threes in the low byte, legal double-threes in the high */
    GOMOKU_LANE_FOURS, /* of any kind, short of five */
};

/* Units in a log-odd. */
enum { GOMOKU_TOTALS_UNIT = 512, GOMOKU_POLICY_UNIT = 64 };

enum { GOMOKU_N_CELLS = GOMOKU_STRIDE * GOMOKU_STRIDE };

typedef struct {
    /* By the colour that owns the pattern. */
    GomokuTotals totals[2][GOMOKU_N_PATTERNS];
    gint16 policy[2][GOMOKU_N_ROLES][GOMOKU_N_PATTERNS];
    /* By the colour to move. */
    gint16 contexts[2][GOMOKU_N_CONTEXTS];
    /* By that colour, by age (0 for the last move), and by GOMOKU_N_CELLS plus the offset from that
     * move. */
    gint16 proximity[2][2][2 * GOMOKU_N_CELLS];
} GomokuEvalTables;

/* For the `bans` of a GomokuRules. Built on first use and shared, from any thread. */
const GomokuEvalTables *gomoku_eval_tables_get(unsigned bans);
