/* Under the message, in a game with a tournament's conditions: what an opening step means and its
 * choices; then the colours, Offer Draw and Resign; and at the end the verdict. */
#pragma once

#include "play/session.h"

#include <adwaita.h>

#define GOMOKU_TYPE_TOURNAMENT_PANEL (gomoku_tournament_panel_get_type())
G_DECLARE_FINAL_TYPE(GomokuTournamentPanel, gomoku_tournament_panel, GOMOKU, TOURNAMENT_PANEL,
                     AdwBin)

void gomoku_tournament_panel_show(GomokuTournamentPanel *self, GomokuSession *session);
