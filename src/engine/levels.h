/* Easy, Normal and Hard: players who look one move ahead, and err by overlooking things. */
#pragma once

#include "engine/board/position.h"

/* GOMOKU_NO_CELL when no point is legal. */
GomokuCell gomoku_levels_choose(GomokuPosition *board, GomokuLevel level, guint32 seed);
/* The legal moves in Hard's order when it overlooks nothing. Returns how many. */
int gomoku_levels_rank(GomokuPosition *board, GomokuCell cells[GOMOKU_MAX_STONES]);
