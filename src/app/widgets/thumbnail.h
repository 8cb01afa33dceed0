/* A board too small for wood grain and shadows, drawn flat. */
#pragma once

#include "rules/board.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_THUMBNAIL (gomoku_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(GomokuThumbnail, gomoku_thumbnail, GOMOKU, THUMBNAIL, GtkWidget)

/* A board of size 0 shows as bare wood. */
void gomoku_thumbnail_show(GomokuThumbnail *self, const GomokuBoard *board, GomokuRow winning_row);
