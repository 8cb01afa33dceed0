/* The quick search for a win by continuous fours, run at the leaves. It follows only fours that
 * build on the one before, so it misses some wins; those it finds are certain. */
#pragma once

#include "engine/worker.h"

/* For a position with no verdict and no four to block. Returns the plies to five, and sets `first`;
 * or returns 0. */
int gomoku_fours_search(GomokuWorker *worker, GomokuCell *first);
