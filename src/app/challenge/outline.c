#include "app/challenge/outline.h"

#include "app/course/lessons.h"
#include "app/course/puzzle-grid.h"
#include "app/widgets/badge.h"
#include "app/widgets/css.h"

#include <glib/gi18n.h>

struct _GomokuOutline {
    AdwBin parent_instance;

    GtkScrolledWindow *scroller;
    GtkWidget *items; /* a GtkListBox of lessons or a GomokuPuzzleGrid */
    GtkWidget *current;
};

G_DEFINE_FINAL_TYPE(GomokuOutline, gomoku_outline, ADW_TYPE_BIN)

static guint chosen_signal;

static void on_lesson_chosen(GomokuOutline *self, GtkListBoxRow *row)
{
    g_signal_emit(self, chosen_signal, 0, gtk_list_box_row_get_index(row));
}

static void on_puzzle_chosen(GomokuOutline *self, int index)
{
    g_signal_emit(self, chosen_signal, 0, index);
}

static GtkWidget *create_lesson_list(GomokuOutline *self)
{
    GtkListBox *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    for (int i = 0; i < GOMOKU_N_LESSONS; i++) {
        GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10));
        gtk_box_append(box, gomoku_badge_new());
        gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", _(gomoku_lesson_get(i)->title),
                                         "ellipsize", PANGO_ELLIPSIZE_END, NULL));
        gtk_list_box_append(list, GTK_WIDGET(box));
    }
    g_signal_connect_swapped(list, "row-activated", G_CALLBACK(on_lesson_chosen), self);
    return GTK_WIDGET(list);
}

static GtkWidget *create_puzzle_grid(GomokuOutline *self, GomokuPuzzleSet set)
{
    GtkWidget *grid = gomoku_puzzle_grid_new(set);
    g_signal_connect_swapped(grid, "chosen", G_CALLBACK(on_puzzle_chosen), self);
    return grid;
}

static void show_lessons(GomokuOutline *self, const GomokuCourse *course)
{
    for (int i = 0; i < GOMOKU_N_LESSONS; i++) {
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(GTK_LIST_BOX(self->items), i);
        gomoku_badge_set(gtk_widget_get_first_child(gtk_list_box_row_get_child(row)), i + 1,
                         gomoku_progress_is_done(course->set.progress, gomoku_lesson_get(i)->key),
                         i == course->lesson);
        gomoku_set_css_class(row, "current", i == course->lesson);
        if (i == course->lesson)
            self->current = GTK_WIDGET(row);
    }
}

static void scroll_to_current(GomokuOutline *self)
{
    GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(self->scroller);
    graphene_rect_t bounds;
    if (self->current != NULL && gtk_widget_compute_bounds(self->current, self->items, &bounds))
        gtk_adjustment_clamp_page(adjustment, bounds.origin.y,
                                  bounds.origin.y + 2 * bounds.size.height);
}

static gboolean on_laid_out(gpointer outline)
{
    if (gtk_widget_get_mapped(outline))
        scroll_to_current(outline);
    return G_SOURCE_REMOVE;
}

/* The adjustment changes during a layout, before the items have their places. */
static void on_resized(GomokuOutline *self)
{
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, on_laid_out, g_object_ref(self), g_object_unref);
}

void gomoku_outline_show(GomokuOutline *self, const GomokuCourse *course)
{
    if (self->items == NULL) {
        self->items =
            course->is_lesson ? create_lesson_list(self) : create_puzzle_grid(self, course->set);
        gtk_scrolled_window_set_child(self->scroller, self->items);
    }
    if (course->is_lesson) {
        show_lessons(self, course);
    } else {
        gomoku_puzzle_grid_show(GOMOKU_PUZZLE_GRID(self->items), course->index);
        self->current = gomoku_puzzle_grid_get_cell(GOMOKU_PUZZLE_GRID(self->items), course->index);
    }
    scroll_to_current(self);
}

static void gomoku_outline_class_init(GomokuOutlineClass *klass)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "outline");
    chosen_signal = g_signal_new("chosen", GOMOKU_TYPE_OUTLINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void gomoku_outline_init(GomokuOutline *self)
{
    self->scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    g_object_set(self, "child", self->scroller, "can-focus", FALSE, "overflow", GTK_OVERFLOW_HIDDEN,
                 NULL);
    g_signal_connect_object(gtk_scrolled_window_get_vadjustment(self->scroller), "changed",
                            G_CALLBACK(on_resized), self, G_CONNECT_SWAPPED);
}
