/* The way to Progress, and the games won, lost and drawn between each pair of friends. */
#pragma once

#include "storage/history.h"

#include <gtk/gtk.h>

/* It follows the history. */
GtkWidget *gomoku_standings_card_new(GomokuHistory *history);
