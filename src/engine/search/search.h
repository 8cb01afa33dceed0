/* The principal-variation search below the root. */
#pragma once

#include "engine/search/worker.h"

int gomoku_search(GomokuWorker *worker, int alpha, int beta, int depth);
/* Plays `move`, the `index`th tried, and searches it: in full if it is the first, and otherwise
 * with a null window and the reduction until it beats alpha. */
int gomoku_search_move(GomokuWorker *worker, GomokuCell move, int alpha, int beta, int depth,
                       int reduction, int index);
/* Late move reduction for the `index`th move, whose policy is `gap` below the best. */
int gomoku_search_reduction(const GomokuTuning *tuning, int depth, int index, int gap);
