/* Play From Here: asks for an opponent and a colour, and starts a game from a position. */
#pragma once

#include "app/page.h"

void gomoku_play_from_here(GomokuPage *page, const GomokuGame *position);
