/* What the engine makes of a position: an opening's verdict, and the answer to a draw offer. */
#pragma once

#include "engine/engine.h"

typedef enum {
    GOMOKU_EDGE_LEVEL,
    GOMOKU_EDGE_SLIGHT,
    GOMOKU_EDGE_CLEAR,
    GOMOKU_EDGE_DECISIVE,
    GOMOKU_N_EDGES,
} GomokuEdge;

typedef struct {
    GomokuEdge edge;
    GomokuColor favoured; /* GOMOKU_EMPTY when it is level */
} GomokuVerdict;

/* Black's calibrated score, from a search of about `nodes` within `limits`. */
int gomoku_assess_position(GomokuEngine *engine, const GomokuGame *game, const GomokuLimits *limits,
                           guint64 nodes);
GomokuVerdict gomoku_assess_opening(GomokuEngine *engine, const GomokuGame *game,
                                    const GomokuLimits *limits);
/* Whether `color` has no chances of winning that it would play on for. */
bool gomoku_assess_sees_no_chances(GomokuEngine *engine, const GomokuGame *game, GomokuColor color,
                                   const GomokuLimits *limits);
