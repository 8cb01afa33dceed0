/* One game in the list: a small board, the players, the result, the rules and the date.
 *
 * Signals:
 *   resume (GomokuSummary *game)
 *   delete (GomokuSummary *game) */
#pragma once

#include "record/record.h"
#include "storage/summary.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_GAME_ROW (gomoku_game_row_get_type())
G_DECLARE_FINAL_TYPE(GomokuGameRow, gomoku_game_row, GOMOKU, GAME_ROW, GtkBox)

void gomoku_game_row_show(GomokuGameRow *self, GomokuSummary *game, bool can_resume);
/* A game from a file, which can be neither resumed nor deleted. */
void gomoku_game_row_show_record(GomokuGameRow *self, const GomokuRecord *record);
GomokuSummary *gomoku_game_row_get_game(GomokuGameRow *self);
