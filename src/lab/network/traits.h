/* Most rows are seen too seldom to be learnt alone. So each is trained as the sum of its traits,
 * which it shares with the rows that resemble it. */
#pragma once

#include "engine/network/inputs.h"

enum { GOMOKU_MAX_TRAITS = 2 * GOMOKU_MAX_TERMS + 2 };

typedef struct {
    int count;
    int items[GOMOKU_MAX_TRAITS];
} GomokuRowTraits;

/* The traits below GOMOKU_N_ROWS each belong to one row, or to a window and its reverse. */
extern const int gomoku_n_traits;

/* One for each row. Free it with g_free(). */
GomokuRowTraits *gomoku_traits_list(void);
