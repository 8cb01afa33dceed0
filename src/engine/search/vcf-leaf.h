/* The quick search for a win by continuous fours (VCF), run at the leaves. It follows only fours
 * that build on the one before, so it misses some wins; those it finds are certain. */
#pragma once

#include "engine/search/worker.h"

/* For a position that tactics do not decide, with no four to block. Returns the plies to five, and
 * sets `first`; or returns 0. */
int gomoku_vcf_leaf_search(GomokuWorker *worker, GomokuCell *first);
