/* Feature factorisation. Most rows of the first layer are seen too seldom to be learnt alone, so
 * each is trained as a sum of factors that it shares with similar rows. */
#pragma once

#include "engine/network/inputs.h"

enum { GOMOKU_MAX_FACTORS = 2 * GOMOKU_MAX_TERMS + 2 };

typedef struct {
    int count;
    int items[GOMOKU_MAX_FACTORS];
} GomokuRowFactors;

/* The factors below GOMOKU_N_ROWS each belong to one row, or to a window and its reverse. */
extern const int gomoku_n_factors;

/* One for each row. Free it with g_free(). */
GomokuRowFactors *gomoku_factors_list(void);
