/* The best few moves of a position, with their chances and lines. */
#pragma once

#include "coach/evaluation.h"

enum { GOMOKU_MAX_CANDIDATES = 3 };

typedef struct {
    GomokuEvaluation evaluation; /* for the side that plays it */
    int length;
    GomokuPoint line[GOMOKU_MAX_MOVES]; /* from the move itself; a proof runs to the five */
} GomokuCandidate;

typedef struct {
    int count; /* 0 when the game is over, or no point is legal */
    GomokuCandidate candidates[GOMOKU_MAX_CANDIDATES]; /* the best first */
} GomokuAnalysis;

/* `limits` must have a budget of nodes, which each move's search and each proof gets anew. */
GomokuAnalysis gomoku_coach_analyse(GomokuEngine *engine, const GomokuGame *game,
                                    const GomokuLimits *limits);
