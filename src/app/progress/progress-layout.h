/* Lays out a widget's two children in the middle of it: side by side where there is room, and
 * otherwise the second under the first. */
#pragma once

#include <gtk/gtk.h>

GtkLayoutManager *gomoku_progress_layout_new(void);
