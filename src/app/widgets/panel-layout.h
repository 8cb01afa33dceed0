/* Lays out two children: the largest square board that fits, and a panel beside it or under it,
 * whichever leaves the board more room. That depends on the size alone, so a panel whose content
 * varies should scroll. */
#pragma once

#include <gtk/gtk.h>

#define GOMOKU_TYPE_PANEL_LAYOUT (gomoku_panel_layout_get_type())
G_DECLARE_FINAL_TYPE(GomokuPanelLayout, gomoku_panel_layout, GOMOKU, PANEL_LAYOUT, GtkLayoutManager)
