#include "app/course/puzzle-grid.h"

#include "app/widgets/badge.h"
#include "app/widgets/css.h"

#include <glib/gi18n.h>

GtkWidget *gomoku_puzzle_grid_new(GomokuPuzzleSet set)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "homogeneous", TRUE, "min-children-per-line", 4,
                                   "max-children-per-line", 10, "valign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(grid, "puzzle-grid");
    gtk_accessible_update_property(GTK_ACCESSIBLE(grid), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Puzzles"), -1);
    for (int i = gomoku_puzzle_set_count(set); i > 0; i--)
        gtk_flow_box_append(GTK_FLOW_BOX(grid),
                            g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", gomoku_badge_new(),
                                         "halign", GTK_ALIGN_CENTER, NULL));
    return grid;
}

void gomoku_puzzle_grid_show(GtkWidget *grid, GomokuPuzzleSet set, int current)
{
    for (int i = gomoku_puzzle_set_count(set) - 1; i >= 0; i--) {
        GtkFlowBoxChild *cell = gtk_flow_box_get_child_at_index(GTK_FLOW_BOX(grid), i);
        const bool is_solved = gomoku_puzzle_set_is_solved(set, i);
        g_autofree char *name =
            g_strdup_printf(is_solved ? _("Puzzle %d, solved") : _("Puzzle %d"), i + 1);
        gomoku_badge_set(gtk_flow_box_child_get_child(cell), i + 1, is_solved, i == current);
        gomoku_set_css_class(cell, "current", i == current);
        gtk_accessible_update_property(GTK_ACCESSIBLE(cell), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                       -1);
    }
}
