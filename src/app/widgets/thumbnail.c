#include "app/widgets/thumbnail.h"

#include "app/look.h"
#include "draw/painter.h"

enum { SIDE = 84, MIN_SPAN = 7 };

struct _GomokuThumbnail {
    GtkWidget parent_instance;

    GomokuBoard board;
    GomokuRow winning_row;
    GomokuScene *diagram; /* or NULL */
    GomokuRegion region;  /* the diagram's */
};

G_DEFINE_FINAL_TYPE(GomokuThumbnail, gomoku_thumbnail, GTK_TYPE_WIDGET)

void gomoku_thumbnail_show(GomokuThumbnail *self, const GomokuBoard *board, GomokuRow winning_row)
{
    g_clear_pointer(&self->diagram, g_free);
    self->board = *board;
    self->winning_row = winning_row;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void gomoku_thumbnail_show_diagram(GomokuThumbnail *self, const GomokuGame *game,
                                   GomokuRegion region)
{
    gomoku_thumbnail_show(self, &game->board, game->winning_row);
    self->region = region;
    self->diagram = g_new(GomokuScene, 1);
    gomoku_scene_init(self->diagram, game);
    self->diagram->last_stone = GOMOKU_NO_POINT;
    self->diagram->show_numbers = true;
}

static void gomoku_thumbnail_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const GomokuThumbnail *self = GOMOKU_THUMBNAIL(widget);
    GomokuScene scene = {.size = self->board.rules.size, .winning_row = self->winning_row};
    memcpy(scene.stones, self->board.stones, sizeof scene.stones);
    const int scale = gtk_widget_get_scale_factor(widget);
    const GomokuRegion region =
        self->diagram != NULL ? self->region : gomoku_scene_find_region(&scene, 0, MIN_SPAN);
    const GomokuGeometry geometry =
        gomoku_geometry_make_region(scene.size, region, SIDE * scale, scale, false);

    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, SIDE, SIDE));
    cairo_scale(cr, 1.0 / scale, 1.0 / scale);
    if (self->diagram != NULL) {
        gomoku_paint_board(cr, &geometry, gomoku_look_get_style());
        gomoku_paint_scene(cr, &geometry, gomoku_look_get_style(), self->diagram);
    } else {
        gomoku_paint_miniature(cr, &geometry, gomoku_look_get_style(), &scene);
    }
    cairo_destroy(cr);
}

static void gomoku_thumbnail_finalize(GObject *object)
{
    g_free(GOMOKU_THUMBNAIL(object)->diagram);
    G_OBJECT_CLASS(gomoku_thumbnail_parent_class)->finalize(object);
}

static void gomoku_thumbnail_class_init(GomokuThumbnailClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_thumbnail_finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = gomoku_thumbnail_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void gomoku_thumbnail_init(GomokuThumbnail *self)
{
    gtk_widget_set_size_request(GTK_WIDGET(self), SIDE, SIDE);
    gomoku_look_watch(self);
}
