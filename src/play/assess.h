/* What the engine makes of a position: an opening's verdict, and the answer to a draw offer. */
#pragma once

#include "engine/engine.h"

typedef enum {
    GOMOKU_ADVANTAGE_NONE,
    GOMOKU_ADVANTAGE_SLIGHT,
    GOMOKU_ADVANTAGE_CLEAR,
    GOMOKU_ADVANTAGE_DECISIVE,
    GOMOKU_N_ADVANTAGES,
} GomokuAdvantage;

typedef struct {
    GomokuAdvantage advantage;
    GomokuColor favoured; /* GOMOKU_EMPTY when it is level */
} GomokuVerdict;

/* For Black's calibrated score. */
GomokuVerdict gomoku_verdict_of_score(int score);

/* Black's calibrated score, from a search of about `nodes` within `limits`. */
int gomoku_assess_position(GomokuEngine *engine, const GomokuGame *game, const GomokuLimits *limits,
                           guint64 nodes);
GomokuVerdict gomoku_assess_opening(GomokuEngine *engine, const GomokuGame *game,
                                    const GomokuLimits *limits);
/* Whether the computer, playing `color`, has too little hope of a win to play on. */
bool gomoku_assess_accepts_draw(GomokuEngine *engine, const GomokuGame *game, GomokuColor color,
                                const GomokuLimits *limits);
