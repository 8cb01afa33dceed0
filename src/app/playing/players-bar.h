/* The bar above the board: the two seats, and between them whose turn it is or who won.
 * Their clocks and the score of a match are in a second row. */
#pragma once

#include "play/session.h"

#include <adwaita.h>

#define GOMOKU_TYPE_PLAYERS_BAR (gomoku_players_bar_get_type())
G_DECLARE_FINAL_TYPE(GomokuPlayersBar, gomoku_players_bar, GOMOKU, PLAYERS_BAR, AdwBin)

void gomoku_players_bar_show(GomokuPlayersBar *self, GomokuSession *session);
void gomoku_players_bar_show_clocks(GomokuPlayersBar *self, GomokuSession *session);
