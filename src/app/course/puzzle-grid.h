/* A set's puzzles as numbered badges, a page at a time, so that a set of any size opens at once.
 *
 * Signal:
 *   chosen (int index)  in the set */
#pragma once

#include "app/course/puzzle-sets.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_PUZZLE_GRID (gomoku_puzzle_grid_get_type())
G_DECLARE_FINAL_TYPE(GomokuPuzzleGrid, gomoku_puzzle_grid, GOMOKU, PUZZLE_GRID, GtkBox)

GtkWidget *gomoku_puzzle_grid_new(GomokuPuzzleSet set);
/* Ticks the solved ones. Unless `current` is -1 it picks that one out, and turns to its page if it
 * was not the current one before. */
void gomoku_puzzle_grid_show(GomokuPuzzleGrid *self, int current);
/* That puzzle's cell, or the first one if it is not on the page. */
GtkWidget *gomoku_puzzle_grid_get_cell(GomokuPuzzleGrid *self, int index);
