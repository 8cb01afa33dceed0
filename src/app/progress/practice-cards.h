/* The Progress page's cards for Today's Puzzle, Next Puzzle and, once one is found, the fault to
 * work on. */
#pragma once

#include "app/services.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_PRACTICE_CARDS (gomoku_practice_cards_get_type())
G_DECLARE_FINAL_TYPE(GomokuPracticeCards, gomoku_practice_cards, GOMOKU, PRACTICE_CARDS, GtkBox)

GtkWidget *gomoku_practice_cards_new(const GomokuServices *services);
