/* Under the message, in a game with a tournament's conditions: what an opening step means and its
 * choices; then the colours, Offer Draw and Resign; and at the end the verdict. */
#pragma once

#include "play/session.h"

#include <adwaita.h>

#define GOMOKU_TYPE_CONTEST_PANEL (gomoku_contest_panel_get_type())
G_DECLARE_FINAL_TYPE(GomokuContestPanel, gomoku_contest_panel, GOMOKU, CONTEST_PANEL, AdwBin)

void gomoku_contest_panel_show(GomokuContestPanel *self, GomokuSession *session);
