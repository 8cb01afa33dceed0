/* The search from the root: iterative deepening on one thread. */
#pragma once

#include "engine/search/worker.h"

typedef struct {
    int variety; /* each move gets a random bonus of up to this score */
    guint32 seed;
    bool wants_any_win;          /* stop at the first win, without looking for a shorter */
    bool wants_score;            /* search even when there is only one move */
    const GomokuPoint *left_out; /* moves not to consider */
    int n_left_out;
} GomokuRootOptions;

/* Searches the position on the worker's board, which must have an empty point. */
GomokuAnswer gomoku_root_search(GomokuWorker *worker, const GomokuRootOptions *options);
