/* Has the screen reader say something, without moving the focus.
 *
 * GTK 4.8 has no call for that. But a screen reader speaks a change in the description of whatever
 * has the focus, so the words go there, on every version of GTK. */
#pragma once

#include <gtk/gtk.h>

/* Does nothing while `source` is off screen. What comes in the same moment is said as one. */
void gomoku_announce(gpointer source, const char *text);
/* Announces each new text of the label. */
void gomoku_announce_changes(GtkLabel *label);
