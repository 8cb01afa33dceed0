/* The round marker of a lesson or a puzzle: its number, or a tick once it is done. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

GtkWidget *gomoku_badge_new(void);
void gomoku_badge_set(GtkWidget *badge, int number, bool is_done, bool is_current);
