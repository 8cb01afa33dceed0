#include "app/study/graph.h"

#include "app/look.h"
#include "app/wording/coach.h"

#include <adwaita.h>
#include <math.h>

/* The inset keeps a mark on the first or last move, or at 0% or 100%, inside the strip. */
enum { INSET = 8, MARK_RADIUS = 5 };

struct _GomokuGraph {
    GtkWidget parent_instance;

    const GomokuReview *review;
    int current;
};

G_DEFINE_FINAL_TYPE(GomokuGraph, gomoku_graph, GTK_TYPE_WIDGET)

static guint position_chosen_signal;

static int count_moves(const GomokuGraph *self)
{
    return gomoku_review_get_game(self->review)->n_moves;
}

static double get_step(GomokuGraph *self)
{
    return (gtk_widget_get_width(GTK_WIDGET(self)) - 2.0 * INSET) / MAX(count_moves(self), 1);
}

static double get_x(GomokuGraph *self, int index)
{
    return INSET + index * get_step(self);
}

static double get_y(GomokuGraph *self, int index)
{
    const int chance = gomoku_evaluation_get_chance(
        gomoku_review_get_evaluation(self->review, index, GOMOKU_BLACK));
    return gtk_widget_get_height(GTK_WIDGET(self)) * (100 - chance) / 100.0;
}

static void paint_chances(GomokuGraph *self, cairo_t *cr, double width, double height)
{
    int index = count_moves(self);
    if (gomoku_review_get_note(self->review, index) == NULL)
        return;

    cairo_move_to(cr, width, height);
    cairo_line_to(cr, width, get_y(self, index));
    for (; gomoku_review_get_note(self->review, index) != NULL; index--)
        cairo_line_to(cr, get_x(self, index), get_y(self, index));
    const double left = index < 0 ? 0 : get_x(self, index + 1);
    cairo_line_to(cr, left, get_y(self, index + 1));
    cairo_line_to(cr, left, height);
    cairo_path_t *black = cairo_copy_path(cr);

    cairo_new_path(cr);
    cairo_rectangle(cr, left, 0, width - left, height);
    cairo_set_source_rgb(cr, 0.95, 0.94, 0.91);
    cairo_fill(cr);
    cairo_append_path(cr, black);
    /* Darker on a dark card, from which it could not be told otherwise. */
    const double grey = adw_style_manager_get_dark(adw_style_manager_get_default()) ? 0.08 : 0.24;
    cairo_set_source_rgb(cr, grey, grey + 0.01, grey + 0.03);
    cairo_fill(cr);
    cairo_path_destroy(black);
}

/* Shapes as well as colours: a dot for a mistake, a diamond for a missed win, and a triangle for a
 * losing move. The colours are those of style.css. */
static void paint_fault(cairo_t *cr, GomokuGrade grade, double x, double y)
{
    if (grade <= GOMOKU_GRADE_MISTAKE) {
        cairo_arc(cr, x, y, MARK_RADIUS - 1.5, 0, 2 * G_PI);
        cairo_set_source_rgb(cr, 0.96, 0.66, 0.11);
    } else if (grade == GOMOKU_GRADE_MISSED_WIN) {
        for (int corner = 0; corner < 4; corner++)
            cairo_line_to(cr, x + MARK_RADIUS * cos(corner * G_PI_2),
                          y + MARK_RADIUS * sin(corner * G_PI_2));
        cairo_set_source_rgb(cr, 0.65, 0.33, 0.76);
    } else {
        cairo_move_to(cr, x, y - MARK_RADIUS);
        cairo_line_to(cr, x + MARK_RADIUS, y + MARK_RADIUS - 1);
        cairo_line_to(cr, x - MARK_RADIUS, y + MARK_RADIUS - 1);
        cairo_set_source_rgb(cr, 0.88, 0.11, 0.14);
    }
    cairo_close_path(cr);
    cairo_fill_preserve(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

static void gomoku_graph_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GomokuGraph *self = GOMOKU_GRAPH(widget);
    const int width = gtk_widget_get_width(widget);
    const int height = gtk_widget_get_height(widget);
    if (self->review == NULL)
        return;

    cairo_t *cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));
    paint_chances(self, cr, width, height);
    cairo_set_source_rgba(cr, 0.55, 0.55, 0.55, 0.55);
    cairo_rectangle(cr, 0, floor(height / 2.0), width, 1);
    cairo_fill(cr);
    const GdkRGBA accent = gomoku_look_get_accent();
    gdk_cairo_set_source_rgba(cr, &accent);
    cairo_rectangle(cr, round(get_x(self, self->current)) - 1, 0, 2, height);
    cairo_fill(cr);

    for (int i = 0; i < count_moves(self); i++) {
        const GomokuNote *note = gomoku_review_get_note(self->review, i);
        if (note != NULL && gomoku_grade_is_fault(note->grade))
            paint_fault(cr, note->grade, get_x(self, i + 1),
                        CLAMP(get_y(self, i + 1), INSET, height - INSET));
    }
    cairo_destroy(cr);
}

static void on_drag(GtkGestureDrag *drag, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
                    GomokuGraph *self)
{
    double start = 0;
    double offset = 0;
    if (self->review == NULL)
        return;
    gtk_gesture_drag_get_start_point(drag, &start, NULL);
    gtk_gesture_drag_get_offset(drag, &offset, NULL);
    const int index = (int)lround((start + offset - INSET) / get_step(self));
    g_signal_emit(self, position_chosen_signal, 0, CLAMP(index, 0, count_moves(self)));
}

void gomoku_graph_show(GomokuGraph *self, const GomokuReview *review, int current,
                       const char *chances)
{
    self->review = review;
    self->current = current;
    if (review == NULL)
        return;
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double)count_moves(self),
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double)current,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, chances, -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void gomoku_graph_class_init(GomokuGraphClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->snapshot = gomoku_graph_snapshot;
    gtk_widget_class_set_css_name(widget_class, "graph");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
    position_chosen_signal = g_signal_new("position-chosen", GOMOKU_TYPE_GRAPH, G_SIGNAL_RUN_LAST,
                                          0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void gomoku_graph_init(GomokuGraph *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gomoku_look_watch(self);
}
