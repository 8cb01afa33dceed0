/* A look at a move before it is played: does it lose soon, or miss a quick win? */
#pragma once

#include "engine/engine.h"

/* How many of the winner's moves a win may take, to be worth a warning. */
enum { GOMOKU_BLUNDER_MOVES = 5 };

typedef enum {
    GOMOKU_BLUNDER_NONE,
    GOMOKU_BLUNDER_MISSES_WIN,
    GOMOKU_BLUNDER_LOSES,
} GomokuBlunderKind;

typedef struct {
    GomokuBlunderKind kind;
    GomokuPoint move;
    GomokuLine win; /* the one that is missed, or the opponent's after the move */
} GomokuBlunder;

/* For a legal point. `limits` gives only the cancellation. */
void gomoku_coach_find_blunder(GomokuEngine *engine, const GomokuGame *game, GomokuPoint move,
                               const GomokuLimits *limits, GomokuBlunder *blunder);
