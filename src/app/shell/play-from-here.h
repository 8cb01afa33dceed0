/* Play From Here: asks for an opponent and a colour, and starts a game from a position. */
#pragma once

#include "app/shell/window.h"

void gomoku_play_from_here(GomokuWindow *window, const GomokuGame *position);
/* The same for a game of Renju from the start, with an opening procedure. Black opens. */
void gomoku_play_procedure(GomokuWindow *window, GomokuOpening opening);
