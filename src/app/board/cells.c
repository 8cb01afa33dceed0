#include "app/board/cells.h"

#include "app/board/speech.h"

#include <adwaita.h>

static GtkWidget *create_cell(GtkWidget *parent)
{
    GtkWidget *cell = g_object_new(ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID_CELL,
                                   "focusable", TRUE, "can-target", FALSE, NULL);
    gtk_widget_set_parent(cell, parent);
    return cell;
}

void gomoku_cells_update(GomokuCells *cells, GtkWidget *parent, const GomokuScene *scene)
{
    const int size = scene->size;
    if (cells->size != size)
        gomoku_cells_clear(cells);
    cells->size = size;

    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_at(i % size, size - 1 - i / size);
        if (cells->widgets[point] == NULL)
            cells->widgets[point] = create_cell(parent);

        g_autofree char *name = gomoku_describe_point(scene, point);
        if (g_strcmp0(name, cells->names[point]) == 0)
            continue;
        gtk_accessible_update_property(GTK_ACCESSIBLE(cells->widgets[point]),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
        g_free(cells->names[point]);
        cells->names[point] = g_steal_pointer(&name);
    }
}

void gomoku_cells_allocate(const GomokuCells *cells, const GomokuGeometry *geometry)
{
    const int side = (int)(geometry->cell / geometry->scale);
    for (int i = 0; i < cells->size * cells->size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, cells->size);
        const GtkAllocation place = {
            .x = (int)(gomoku_geometry_get_x(geometry, point) / geometry->scale) - side / 2,
            .y = (int)(gomoku_geometry_get_y(geometry, point) / geometry->scale) - side / 2,
            .width = side,
            .height = side,
        };
        gtk_widget_measure(cells->widgets[point], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                           NULL);
        gtk_widget_size_allocate(cells->widgets[point], &place, -1);
    }
}

void gomoku_cells_clear(GomokuCells *cells)
{
    for (GomokuPoint point = 0; point < GOMOKU_POINT_LIMIT; point++) {
        g_clear_pointer(&cells->widgets[point], gtk_widget_unparent);
        g_clear_pointer(&cells->names[point], g_free);
    }
    cells->size = 0;
}
