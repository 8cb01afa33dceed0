/* A search that reports its principal variation, for analysis. */
#pragma once

#include "engine/search/worker.h"

/* For the position on a started worker's board. */
GomokuLine gomoku_variation_find(GomokuWorker *worker, const GomokuPoint *left_out, int n_left_out);
/* The line of a search of the worker's position that has just ended. */
GomokuLine gomoku_variation_read(GomokuWorker *worker, GomokuAnswer answer);
