/* One seat above the board: its stone, name, turn, clock and score. */
#pragma once

#include "play/session.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_PLAYER_CARD (gomoku_player_card_get_type())
G_DECLARE_FINAL_TYPE(GomokuPlayerCard, gomoku_player_card, GOMOKU, PLAYER_CARD, GtkWidget)

void gomoku_player_card_show(GomokuPlayerCard *self, GomokuSession *session, int seat);
void gomoku_player_card_show_clock(GomokuPlayerCard *self, GomokuSession *session, int seat);
