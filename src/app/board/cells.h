/* An empty child widget on each point. GTK 4.8 has no other way to show points to a screen reader.
 * The cursor's cell holds the keyboard focus, so moving the cursor reads the point out. */
#pragma once

#include "draw/geometry.h"
#include "draw/scene.h"

#include <gtk/gtk.h>

typedef struct {
    GtkWidget *widgets[GOMOKU_POINT_LIMIT];
    char *names[GOMOKU_POINT_LIMIT];
    int size;
} GomokuCells;

/* Makes the cells if the size is new, and names them for the scene. */
void gomoku_cells_update(GomokuCells *cells, GtkWidget *parent, const GomokuScene *scene);
void gomoku_cells_allocate(const GomokuCells *cells, const GomokuGeometry *geometry);
void gomoku_cells_clear(GomokuCells *cells);
