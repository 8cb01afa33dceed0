/* Master's part in Swap2. */
#pragma once

#include "protocol/brain.h"
#include "rules/opening.h"

/* Plays the 0, 3 or 5 given stones into `game`, and after them any of ours: three to offer an
 * opening, or two to hand the choice back. Returns our first act, which may be to take a colour. */
GomokuAct gomoku_swap2_choose(GomokuBrain *brain, const GomokuStones *given,
                              const GomokuRequest *request, GomokuGame *game);
/* Unless we chose White, we hold Black, or BOARD will say otherwise. */
void gomoku_swap2_finish_turn(GomokuBrain *brain, const GomokuGame *game, GomokuAct choice);
