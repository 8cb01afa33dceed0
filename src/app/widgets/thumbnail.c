#include "app/widgets/thumbnail.h"

#include <math.h>

enum { SIDE = 80, MARGIN = 2, CORNER_RADIUS = 6 };

struct _GomokuThumbnail {
    GtkWidget parent_instance;

    GomokuBoard board;
    GomokuRow winning_row;
};

G_DEFINE_FINAL_TYPE(GomokuThumbnail, gomoku_thumbnail, GTK_TYPE_WIDGET)

void gomoku_thumbnail_show(GomokuThumbnail *self, const GomokuBoard *board, GomokuRow winning_row)
{
    self->board = *board;
    self->winning_row = winning_row;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void paint_wood(cairo_t *cr)
{
    const double far = SIDE - CORNER_RADIUS;
    cairo_arc(cr, far, CORNER_RADIUS, CORNER_RADIUS, -G_PI_2, 0);
    cairo_arc(cr, far, far, CORNER_RADIUS, 0, G_PI_2);
    cairo_arc(cr, CORNER_RADIUS, far, CORNER_RADIUS, G_PI_2, G_PI);
    cairo_arc(cr, CORNER_RADIUS, CORNER_RADIUS, CORNER_RADIUS, G_PI, 3 * G_PI_2);
    cairo_set_source_rgb(cr, 0.87, 0.70, 0.44);
    cairo_fill(cr);
}

/* In cells, with A1 at the origin and the rows going up. */
static void paint_position(cairo_t *cr, const GomokuThumbnail *self, double pixel)
{
    const int size = self->board.rules.size;
    for (int i = 0; i < size; i++) {
        cairo_rectangle(cr, i - pixel / 2, 0, pixel, size - 1);
        cairo_rectangle(cr, 0, i - pixel / 2, size - 1, pixel);
    }
    cairo_set_source_rgb(cr, 0.78, 0.61, 0.37);
    cairo_fill(cr);

    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        if (self->board.stones[point] == GOMOKU_EMPTY)
            continue;
        const double grey = self->board.stones[point] == GOMOKU_BLACK ? 0.1 : 1;
        cairo_arc(cr, gomoku_point_column(point), gomoku_point_row(point), 0.48, 0, 2 * G_PI);
        cairo_set_source_rgb(cr, grey, grey, grey);
        cairo_fill(cr);
    }

    const GomokuRow *row = &self->winning_row;
    if (row->length > 0) {
        cairo_move_to(cr, gomoku_point_column(row->first), gomoku_point_row(row->first));
        cairo_line_to(cr, gomoku_point_column(row->last), gomoku_point_row(row->last));
        cairo_set_source_rgb(cr, 0.88, 0.11, 0.14);
        cairo_set_line_width(cr, 0.3);
        cairo_stroke(cr);
    }
}

static void gomoku_thumbnail_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const GomokuThumbnail *self = GOMOKU_THUMBNAIL(widget);
    const int size = self->board.rules.size;
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, SIDE, SIDE));
    paint_wood(cr);
    if (size > 0) {
        /* Whole pixels keep the lines crisp. */
        const int cell = (SIDE - 2 * MARGIN) / size;
        const double origin = floor((SIDE - cell * (size - 1)) / 2.0) + 0.5;
        cairo_translate(cr, origin, SIDE - origin);
        cairo_scale(cr, cell, -cell);
        paint_position(cr, self, 1.0 / cell);
    }
    cairo_destroy(cr);
}

static void gomoku_thumbnail_class_init(GomokuThumbnailClass *klass)
{
    GTK_WIDGET_CLASS(klass)->snapshot = gomoku_thumbnail_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void gomoku_thumbnail_init(GomokuThumbnail *self)
{
    gtk_widget_set_size_request(GTK_WIDGET(self), SIDE, SIDE);
}
