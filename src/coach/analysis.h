/* The best few moves of a position, with their chances and lines, one depth after another. */
#pragma once

#include "coach/evaluation.h"

enum { GOMOKU_MAX_CANDIDATES = 8, GOMOKU_MAX_ANALYSIS_DEPTH = 60 };

typedef struct {
    int count; /* 0 at first, and when the game is over or no point is legal */
    GomokuLine candidates[GOMOKU_MAX_CANDIDATES]; /* the best first */
    int depth;
    guint64 nodes; /* of all depths, on all threads */
} GomokuAnalysis;

/* Searches `n_lines` moves one ply deeper. Start with zeros, and go on with the same engine, whose
 * table holds the earlier depths. `request` gives the threads and the cancellation. */
void gomoku_analysis_deepen(GomokuAnalysis *analysis, GomokuEngine *engine, const GomokuGame *game,
                            int n_lines, const GomokuRequest *request);
/* No deeper search can change it. */
bool gomoku_analysis_is_final(const GomokuAnalysis *analysis);
