/* A set's puzzles as numbered badges in a GtkFlowBox, whose children are in the set's order. */
#pragma once

#include "app/course/puzzle-sets.h"

#include <gtk/gtk.h>

GtkWidget *gomoku_puzzle_grid_new(GomokuPuzzleSet set);
/* Ticks the solved ones, and picks out `current` unless it is -1. */
void gomoku_puzzle_grid_show(GtkWidget *grid, GomokuPuzzleSet set, int current);
