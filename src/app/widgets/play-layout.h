/* Lays out the largest square board that fits, with a bar above it and one below. Its children are,
 * in order: the top bar, the board, the start buttons, the message and the end buttons. A sixth, if
 * it is there and visible, is a panel under them all.
 * The message sits between the buttons where there is room, and otherwise above them. That depends
 * on the size alone, so nothing jumps when a message comes or goes. */
#pragma once

#include <gtk/gtk.h>

GtkLayoutManager *gomoku_play_layout_new(void);

/* Below this width the window is laid out for a phone. */
enum { GOMOKU_NARROW_WIDTH = 580 };
