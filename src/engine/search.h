/* The principal-variation search below the root. */
#pragma once

#include "engine/worker.h"

/* Depth is counted in fractions of a ply. */
enum { GOMOKU_PLY = 16 };

int gomoku_search(GomokuWorker *worker, int alpha, int beta, int depth);
/* Plays `move`, the `index`th tried, and scores it as cheaply as will tell if it beats alpha. */
int gomoku_search_move(GomokuWorker *worker, GomokuCell move, int alpha, int beta, int depth,
                       int reduction, int index);
/* How much less deep to look at the `index`th move, whose policy is `gap` below the best. */
int gomoku_search_reduction(const GomokuTuning *tuning, int depth, int index, int gap);
