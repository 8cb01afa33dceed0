/* Lays out the playing screen's column, from the top. The child that expands vertically, the moves,
 * gets what the others leave. If that is too little, it is put away and the next child has its
 * room. */
#pragma once

#include <gtk/gtk.h>

GtkLayoutManager *gomoku_column_layout_new(void);
