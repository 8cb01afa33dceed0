/* The part of a board that holds its stones, small and flat. */
#pragma once

#include "draw/geometry.h"
#include "rules/game.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_THUMBNAIL (gomoku_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(GomokuThumbnail, gomoku_thumbnail, GOMOKU, THUMBNAIL, GtkWidget)

/* A board of size 0 shows no lines. */
void gomoku_thumbnail_show(GomokuThumbnail *self, const GomokuBoard *board, GomokuRow winning_row);
/* Instead, a region of a short game as on the real board, with its stones numbered. */
void gomoku_thumbnail_show_diagram(GomokuThumbnail *self, const GomokuGame *game,
                                   GomokuRegion region);
