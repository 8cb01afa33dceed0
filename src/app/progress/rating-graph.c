#include "app/progress/rating-graph.h"

#include "app/look.h"
#include "app/wording/names.h"
#include "storage/rater.h"

#include <glib/gi18n.h>
#include <math.h>

enum { MAX_POINTS = 80, MIN_SPAN = 200, INSET = 6, DOT_RADIUS = 4, LABEL_GAP = 8 };

struct _GomokuRatingGraph {
    GtkWidget parent_instance;

    int n_points;
    int ratings[MAX_POINTS]; /* of evenly spaced games, when there are more */
    int bottom;
    int top;
};

G_DEFINE_FINAL_TYPE(GomokuRatingGraph, gomoku_rating_graph, GTK_TYPE_WIDGET)

void gomoku_rating_graph_show(GomokuRatingGraph *self, const GArray *points)
{
    int lowest = G_MAXINT;
    int highest = 0;
    self->n_points = (int)MIN(points->len, MAX_POINTS);
    for (int i = 0; i < self->n_points; i++) {
        const guint index = (points->len - 1) * i / (self->n_points - 1);
        self->ratings[i] = g_array_index(points, GomokuRatingPoint, index).rating;
        lowest = MIN(lowest, self->ratings[i]);
        highest = MAX(highest, self->ratings[i]);
    }
    const int margin = MAX((MIN_SPAN - (highest - lowest)) / 2, (highest - lowest) / 10);
    self->bottom = lowest - margin;
    self->top = highest + margin;

    g_autofree char *label = g_strdup_printf(_("Graph of your rating, from %d to %d"),
                                             self->ratings[0], self->ratings[self->n_points - 1]);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static double get_y(GomokuRatingGraph *self, int rating)
{
    const int height = gtk_widget_get_height(GTK_WIDGET(self)) - 2 * INSET;
    return INSET + (double)height * (self->top - rating) / (self->top - self->bottom);
}

static void set_color(cairo_t *cr, const GdkRGBA *color, double alpha)
{
    cairo_set_source_rgba(cr, color->red, color->green, color->blue, color->alpha * alpha);
}

/* The named levels, or the rungs where fewer than two levels are in view. */
static bool has_line(const GomokuRatingGraph *self, GomokuRung rung)
{
    int n_levels = 0;
    for (GomokuLevel level = GOMOKU_LEVEL_EASY; level <= GOMOKU_LEVEL_MASTER; level++) {
        const int rating = gomoku_rung_get_rating(gomoku_level_get_rung(level));
        n_levels += rating >= self->bottom && rating <= self->top;
    }
    const int rating = gomoku_rung_get_rating(rung);
    return rating >= self->bottom && rating <= self->top &&
           (gomoku_rung_is_named(rung) || n_levels < 2);
}

/* Writes the names at the right, and returns the width that they leave. */
static double paint_levels(GomokuRatingGraph *self, cairo_t *cr)
{
    GtkWidget *widget = GTK_WIDGET(self);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    double right = gtk_widget_get_width(widget);
    int width = 0;
    int height = 0;
    for (GomokuRung rung = GOMOKU_RUNG_EASY; rung <= GOMOKU_RUNG_MASTER; rung++) {
        pango_layout_set_text(layout, has_line(self, rung) ? gomoku_get_rung_title(rung) : "", -1);
        pango_layout_get_pixel_size(layout, &width, &height);
        right = MIN(right, gtk_widget_get_width(widget) - width - LABEL_GAP);
    }

    GdkRGBA ink;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &ink);
    double last_y = G_MAXDOUBLE;
    for (GomokuRung rung = GOMOKU_RUNG_EASY; rung <= GOMOKU_RUNG_MASTER; rung++) {
        const double y = round(get_y(self, gomoku_rung_get_rating(rung)));
        if (!has_line(self, rung) || last_y - y < height)
            continue;
        last_y = y;
        set_color(cr, &ink, 0.15);
        cairo_rectangle(cr, 0, y, right, 1);
        cairo_fill(cr);
        set_color(cr, &ink, 0.7);
        pango_layout_set_text(layout, gomoku_get_rung_title(rung), -1);
        cairo_move_to(cr, right + LABEL_GAP,
                      CLAMP(y - height / 2.0, 0, gtk_widget_get_height(widget) - height));
        pango_cairo_show_layout(cr, layout);
    }
    return right;
}

static void trace(GomokuRatingGraph *self, cairo_t *cr, double right)
{
    cairo_new_path(cr);
    for (int i = 0; i < self->n_points; i++)
        cairo_line_to(cr, 1 + (right - 1) * i / (self->n_points - 1),
                      get_y(self, self->ratings[i]));
}

static void paint_ratings(GomokuRatingGraph *self, cairo_t *cr, double right)
{
    const GdkRGBA accent = gomoku_look_get_accent();
    const int height = gtk_widget_get_height(GTK_WIDGET(self));
    cairo_pattern_t *fade = cairo_pattern_create_linear(0, 0, 0, height);
    cairo_pattern_add_color_stop_rgba(fade, 0, accent.red, accent.green, accent.blue, 0.22);
    cairo_pattern_add_color_stop_rgba(fade, 1, accent.red, accent.green, accent.blue, 0);
    trace(self, cr, right);
    cairo_line_to(cr, right, height);
    cairo_line_to(cr, 1, height);
    cairo_set_source(cr, fade);
    cairo_fill(cr);
    cairo_pattern_destroy(fade);

    trace(self, cr, right);
    set_color(cr, &accent, 1);
    cairo_set_line_width(cr, 2.5);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(cr);
    cairo_arc(cr, right, get_y(self, self->ratings[self->n_points - 1]), DOT_RADIUS, 0, 2 * G_PI);
    cairo_fill(cr);
}

static void gomoku_rating_graph_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GomokuRatingGraph *self = GOMOKU_RATING_GRAPH(widget);
    if (self->n_points == 0)
        return;
    const graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                                      (float)gtk_widget_get_height(widget));
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
    paint_ratings(self, cr, paint_levels(self, cr) - DOT_RADIUS);
    cairo_destroy(cr);
}

static void gomoku_rating_graph_class_init(GomokuRatingGraphClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->snapshot = gomoku_rating_graph_snapshot;
    gtk_widget_class_set_css_name(widget_class, "ratinggraph");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void gomoku_rating_graph_init(GomokuRatingGraph *self)
{
    gomoku_look_watch(self);
}
