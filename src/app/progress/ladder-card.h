/* The rungs, with those beaten and the person's own marked, and their record against the chosen
 * one.
 *
 * Signal:
 *   play (int rung) */
#pragma once

#include "play/standing.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_LADDER_CARD (gomoku_ladder_card_get_type())
G_DECLARE_FINAL_TYPE(GomokuLadderCard, gomoku_ladder_card, GOMOKU, LADDER_CARD, GtkBox)

void gomoku_ladder_card_show(GomokuLadderCard *self, const GomokuStanding *standing);
