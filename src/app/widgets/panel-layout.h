/* Lays out two children: the largest square board that fits, and a panel beside it or under it,
 * whichever leaves the board more room. That depends on the size alone, so a panel whose content
 * varies should scroll. */
#pragma once

#include <gtk/gtk.h>

GtkLayoutManager *gomoku_panel_layout_new(void);
