/* Play From Here: asks for an opponent and a colour, and starts a game from a position. */
#pragma once

#include "app/shell/window.h"

void gomoku_play_from_here(GomokuWindow *window, const GomokuGame *position);
