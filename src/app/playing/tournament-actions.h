/* The play page's actions for choosing a colour, ending a game and going through a match. */
#pragma once

#include "app/page.h"

void gomoku_tournament_actions_add(GomokuPage *page);
/* Enables those that the game in progress allows. */
void gomoku_tournament_actions_update(GomokuPage *page);
