/* The previews of the board's looks in Preferences, and the switch that leaves it to the desktop.
 */
#pragma once

#include <gtk/gtk.h>

/* Fills `box` with a button for each look, and keeps them and `automatic` in step with the
 * setting. */
void gomoku_look_chooser_set_up(GtkBox *box, GtkSwitch *automatic, GSettings *settings);
