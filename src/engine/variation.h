/* A search that reports the line it expects, for analysis. */
#pragma once

#include "engine/worker.h"

/* For the position on a started worker's board. */
GomokuVariation gomoku_variation_find(GomokuWorker *worker, const GomokuPoint *left_out,
                                      int n_left_out);
