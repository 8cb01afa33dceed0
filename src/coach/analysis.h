/* The best few moves of a position, with their chances and lines. */
#pragma once

#include "coach/evaluation.h"

enum { GOMOKU_MAX_CANDIDATES = 3 };

typedef struct {
    int count; /* 0 when the game is over, or no point is legal */
    GomokuLine candidates[GOMOKU_MAX_CANDIDATES]; /* the best first */
} GomokuAnalysis;

/* `limits` must have a budget of nodes, which each move's search and each proof gets anew. */
GomokuAnalysis gomoku_coach_analyse(GomokuEngine *engine, const GomokuGame *game,
                                    const GomokuLimits *limits);
