/* Easy, Normal and Hard: players who look one move ahead, and err by overlooking things. */
#pragma once

#include "engine/patterns.h"

/* Both give GOMOKU_NO_CELL when no point is legal. */
GomokuCell gomoku_casual_choose(GomokuPatterns *board, GomokuLevel level, guint32 seed);
/* Hard's move when it overlooks nothing. It depends on the position alone. */
GomokuCell gomoku_casual_advise(GomokuPatterns *board);
