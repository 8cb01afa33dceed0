/* Has the screen reader say something, without moving the focus. */
#pragma once

#include <gtk/gtk.h>

/* Does nothing while `source` is off screen. What comes in the same moment is said as one. */
void gomoku_announce(gpointer source, const char *text);
/* Announces each new text of the label. */
void gomoku_announce_changes(GtkLabel *label);
