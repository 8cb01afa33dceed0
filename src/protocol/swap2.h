/* Master's answer to SWAP2BOARD. */
#pragma once

#include "engine/engine.h"

/* Plays the given stones into an empty game, and after them ours: three to offer an opening, two
 * to hand the choice back, one to take White, or none to take Black. The stones must be on
 * different points of the board. False unless there are 0, 3 or 5. */
bool gomoku_swap2_answer(GomokuEngine *engine, GomokuGame *game, const GomokuPoint *stones,
                         int n_stones, const GomokuRequest *request);
