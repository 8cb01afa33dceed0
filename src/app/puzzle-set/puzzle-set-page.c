#include "app/puzzle-set/puzzle-set-page.h"

#include "app/course/puzzle-grid.h"

#include <glib/gi18n.h>

struct _GomokuPuzzleSetPage {
    GomokuPage parent_instance;

    GtkLabel *summary;
    GtkProgressBar *bar;
    GtkBox *column;

    GomokuPuzzleGrid *grid;
    GomokuPuzzleSet set;
};

G_DEFINE_FINAL_TYPE(GomokuPuzzleSetPage, gomoku_puzzle_set_page, GOMOKU_TYPE_PAGE)

static void show_progress(GomokuPuzzleSetPage *self)
{
    const int count = gomoku_puzzle_set_count(self->set);
    const int next = gomoku_puzzle_set_find_next(self->set);
    gomoku_puzzle_grid_show(self->grid, next);
    g_autofree char *progress = gomoku_puzzle_set_describe_progress(self->set);
    gomoku_page_set_titles(self, gomoku_puzzle_set_get_title(self->set), progress);
    gtk_label_set_text(self->summary, next < 0 ? _("You have solved them all!")
                                               : gomoku_puzzle_set_get_summary(self->set));
    gtk_progress_bar_set_fraction(self->bar,
                                  (double)gomoku_puzzle_set_count_solved(self->set) / count);
}

static void on_chosen(GomokuPuzzleSetPage *self, int index)
{
    const GomokuCourse course = {.set = self->set, .index = index};
    gomoku_page_open(self, (GomokuRoute){GOMOKU_ROUTE_COURSE, .course = course});
}

static gboolean gomoku_puzzle_set_page_grab_focus(GtkWidget *widget)
{
    GomokuPuzzleSetPage *self = GOMOKU_PUZZLE_SET_PAGE(widget);
    return gtk_widget_grab_focus(
        gomoku_puzzle_grid_get_cell(self->grid, gomoku_puzzle_set_find_next(self->set)));
}

static void gomoku_puzzle_set_page_class_init(GomokuPuzzleSetPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->grab_focus = gomoku_puzzle_set_page_grab_focus;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/gomoku/puzzle-set/puzzle-set-page.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuPuzzleSetPage, summary);
    gtk_widget_class_bind_template_child(widget_class, GomokuPuzzleSetPage, bar);
    gtk_widget_class_bind_template_child(widget_class, GomokuPuzzleSetPage, column);
    gtk_widget_class_bind_template_callback(widget_class, show_progress);
}

static void gomoku_puzzle_set_page_init(GomokuPuzzleSetPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GomokuPage *gomoku_puzzle_set_page_new(const GomokuServices *services, GomokuPuzzleSet set)
{
    GomokuPuzzleSetPage *self = gomoku_page_new(GOMOKU_TYPE_PUZZLE_SET_PAGE, services);
    self->set = set;
    self->grid = GOMOKU_PUZZLE_GRID(gomoku_puzzle_grid_new(set));
    g_signal_connect_swapped(self->grid, "chosen", G_CALLBACK(on_chosen), self);
    gtk_box_append(self->column, GTK_WIDGET(self->grid));
    return GOMOKU_PAGE(self);
}
