/* A button for each number of fifth moves that may be declared. */
#pragma once

#include <gtk/gtk.h>

/* Fills the grid with the numbers from 1 to `most`, and hides it for 0. */
void gomoku_number_grid_show(GtkGrid *grid, int most);
