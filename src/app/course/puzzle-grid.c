#include "app/course/puzzle-grid.h"

#include "app/widgets/announcer.h"
#include "app/widgets/badge.h"
#include "app/widgets/css.h"

#include <glib/gi18n.h>

enum { PAGE_SIZE = 60 }; /* fills rows of four, five, six or ten */

struct _GomokuPuzzleGrid {
    GtkBox parent_instance;

    GtkWidget *pager;
    GtkLabel *range;
    GtkLabel *rungs;
    GtkFlowBox *cells;

    GomokuPuzzleSet set;
    int first; /* on the page */
    int current;
};

G_DEFINE_FINAL_TYPE(GomokuPuzzleGrid, gomoku_puzzle_grid, GTK_TYPE_BOX)

static guint chosen_signal;

static void show_pager(GomokuPuzzleGrid *self)
{
    const int count = gomoku_puzzle_set_count(self->set);
    const int end = MIN(self->first + PAGE_SIZE, count);
    const GomokuPuzzle *easiest = gomoku_puzzle_set_get_puzzle(self->set, self->first);
    g_autofree char *range = g_strdup_printf(_("Puzzles %d–%d"), self->first + 1, end);
    gtk_label_set_text(self->range, range);
    gtk_widget_set_visible(self->pager, count > PAGE_SIZE);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "grid.back", self->first > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "grid.forward", end < count);
    gtk_widget_set_visible(GTK_WIDGET(self->rungs), easiest != NULL);
    if (easiest == NULL)
        return;

    const GomokuRung top = gomoku_puzzle_set_get_puzzle(self->set, end - 1)->rung;
    g_autofree char *rungs =
        top == easiest->rung
            ? g_strdup_printf(_("For rung %d of the ladder"), top)
            : g_strdup_printf(_("For rungs %d–%d of the ladder"), easiest->rung, top);
    gtk_label_set_text(self->rungs, rungs);
}

static void show_page(GomokuPuzzleGrid *self)
{
    const int count = gomoku_puzzle_set_count(self->set);
    for (int i = 0; i < MIN(count, PAGE_SIZE); i++) {
        GtkFlowBoxChild *cell = gtk_flow_box_get_child_at_index(self->cells, i);
        const int index = self->first + i;
        gtk_widget_set_visible(GTK_WIDGET(cell), index < count);
        if (index >= count)
            continue;
        const bool is_solved = gomoku_puzzle_set_is_solved(self->set, index);
        g_autofree char *name =
            g_strdup_printf(is_solved ? _("Puzzle %d, solved") : _("Puzzle %d"), index + 1);
        gomoku_badge_set(gtk_flow_box_child_get_child(cell), index + 1, is_solved,
                         index == self->current);
        gomoku_set_css_class(cell, "current", index == self->current);
        gtk_accessible_update_property(GTK_ACCESSIBLE(cell), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                       -1);
    }
    show_pager(self);
}

void gomoku_puzzle_grid_show(GomokuPuzzleGrid *self, int current)
{
    if (current >= 0 && current != self->current)
        self->first = current - current % PAGE_SIZE;
    self->current = current;
    show_page(self);
}

GtkWidget *gomoku_puzzle_grid_get_cell(GomokuPuzzleGrid *self, int index)
{
    const int place = index - self->first;
    return GTK_WIDGET(
        gtk_flow_box_get_child_at_index(self->cells, place >= 0 && place < PAGE_SIZE ? place : 0));
}

static void turn_page(GtkWidget *widget, const char *action, G_GNUC_UNUSED GVariant *parameter)
{
    GomokuPuzzleGrid *self = GOMOKU_PUZZLE_GRID(widget);
    self->first += g_str_equal(action, "grid.back") ? -PAGE_SIZE : PAGE_SIZE;
    show_page(self);
}

static void on_cell_activated(GomokuPuzzleGrid *self, GtkFlowBoxChild *cell)
{
    g_signal_emit(self, chosen_signal, 0, self->first + gtk_flow_box_child_get_index(cell));
}

static void gomoku_puzzle_grid_class_init(GomokuPuzzleGridClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/course/puzzle-grid.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuPuzzleGrid, pager);
    gtk_widget_class_bind_template_child(widget_class, GomokuPuzzleGrid, range);
    gtk_widget_class_bind_template_child(widget_class, GomokuPuzzleGrid, rungs);
    gtk_widget_class_bind_template_child(widget_class, GomokuPuzzleGrid, cells);
    gtk_widget_class_bind_template_callback(widget_class, on_cell_activated);
    gtk_widget_class_install_action(widget_class, "grid.back", NULL, turn_page);
    gtk_widget_class_install_action(widget_class, "grid.forward", NULL, turn_page);
    chosen_signal = g_signal_new("chosen", GOMOKU_TYPE_PUZZLE_GRID, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void gomoku_puzzle_grid_init(GomokuPuzzleGrid *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gomoku_announce_changes(self->range);
    self->current = -1;
}

GtkWidget *gomoku_puzzle_grid_new(GomokuPuzzleSet set)
{
    GomokuPuzzleGrid *self = g_object_new(GOMOKU_TYPE_PUZZLE_GRID, NULL);
    self->set = set;
    for (int i = MIN(gomoku_puzzle_set_count(set), PAGE_SIZE); i > 0; i--)
        gtk_flow_box_append(self->cells,
                            g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", gomoku_badge_new(),
                                         "halign", GTK_ALIGN_CENTER, NULL));
    return GTK_WIDGET(self);
}
