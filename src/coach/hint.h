/* The hint: Hard's first choice among the moves that the search finds nearly as good as its best.
 */
#pragma once

#include "coach/evaluation.h"
#include "coach/reason.h"

typedef struct {
    /* If it has a proof, the next hint has a shorter one, after any defence. */
    GomokuReason reason;
    /* Of the position. If that is lost, the move is the longest resistance. */
    GomokuEvaluation evaluation;
} GomokuHint;

/* For a game that is not over. `by_master` asks for the best move of a longer search instead.
 * `limits` gives only the cancellation, so the same position gets the same hint on any machine. */
void gomoku_coach_hint(GomokuEngine *engine, const GomokuGame *game, bool by_master,
                       const GomokuLimits *limits, GomokuHint *hint);
