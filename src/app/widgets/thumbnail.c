#include "app/widgets/thumbnail.h"

#include "app/look.h"
#include "draw/painter.h"

enum { SIDE = 84, MIN_SPAN = 7 };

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

static void gomoku_thumbnail_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const GomokuThumbnail *self = GOMOKU_THUMBNAIL(widget);
    GomokuScene scene = {.size = self->board.rules.size, .winning_row = self->winning_row};
    memcpy(scene.stones, self->board.stones, sizeof scene.stones);
    const int scale = gtk_widget_get_scale_factor(widget);
    const GomokuGeometry geometry = gomoku_geometry_make_region(
        scene.size, gomoku_scene_find_region(&scene, 0, MIN_SPAN), SIDE * scale, scale, false);

    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, SIDE, SIDE));
    cairo_scale(cr, 1.0 / scale, 1.0 / scale);
    gomoku_paint_miniature(cr, &geometry, gomoku_look_get_style(), &scene);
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
    gomoku_look_watch(self);
}
