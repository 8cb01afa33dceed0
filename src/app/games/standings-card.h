/* The table of games won, lost and drawn against each level. */
#pragma once

#include "storage/history.h"

#include <gtk/gtk.h>

/* It follows the history. */
GtkWidget *gomoku_standings_card_new(GomokuHistory *history);
