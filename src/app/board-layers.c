#include "app/board-layers.h"

#include <math.h>

struct GomokuLayers {
    GomokuGeometry geometry;
    GomokuStyle style;
    GdkTexture *board;
    GHashTable *marks; /* packed GomokuMark → GdkTexture */
};

GomokuLayers *gomoku_layers_new(void)
{
    GomokuLayers *layers = g_new0(GomokuLayers, 1);
    layers->marks = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, g_object_unref);
    return layers;
}

void gomoku_layers_free(GomokuLayers *layers)
{
    g_clear_object(&layers->board);
    g_hash_table_unref(layers->marks);
    g_free(layers);
}

static cairo_t *begin_texture(int side)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cr;
}

static GdkTexture *finish_texture(cairo_t *cr)
{
    cairo_surface_t *surface = cairo_surface_reference(cairo_get_target(cr));
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    const int side = cairo_image_surface_get_width(surface);
    const gsize stride = cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * side,
                                   (GDestroyNotify)cairo_surface_destroy, surface);
    return gdk_memory_texture_new(side, side, GDK_MEMORY_DEFAULT, pixels, stride);
}

static void prepare(GomokuLayers *layers, const GomokuGeometry *geometry, GomokuStyle style)
{
    const bool same_style = layers->board != NULL && layers->style == style;
    if (same_style && gomoku_geometry_equal(&layers->geometry, geometry))
        return;
    if (!same_style || layers->geometry.cell != geometry->cell ||
        layers->geometry.line != geometry->line)
        g_hash_table_remove_all(layers->marks);

    layers->geometry = *geometry;
    layers->style = style;
    cairo_t *cr = begin_texture(geometry->side);
    gomoku_paint_board(cr, geometry, style);
    g_clear_object(&layers->board);
    layers->board = finish_texture(cr);
}

/* Odd or even with the line's width, so that a mark is centred and on whole pixels at once. */
static int get_mark_side(const GomokuGeometry *geometry)
{
    return 2 * (int)ceil(GOMOKU_MARK_REACH * geometry->cell) + geometry->line % 2;
}

static GdkTexture *get_mark_texture(GomokuLayers *layers, GomokuMark mark)
{
    const int key = mark.number << 8 | (int)mark.kind << 2 | (int)mark.color;
    GdkTexture *texture = g_hash_table_lookup(layers->marks, &key);
    if (texture == NULL) {
        const int side = get_mark_side(&layers->geometry);
        cairo_t *cr = begin_texture(side);
        cairo_translate(cr, side / 2.0, side / 2.0);
        gomoku_paint_mark(cr, mark, layers->geometry.cell, layers->style);
        texture = finish_texture(cr);
        g_hash_table_insert(layers->marks, g_memdup2(&key, sizeof key), texture);
    }
    return texture;
}

/* From device pixels to the logical ones of a snapshot. */
static graphene_rect_t make_rect(const GomokuGeometry *geometry, double x, double y, double width,
                                 double height)
{
    const double scale = geometry->scale;
    return GRAPHENE_RECT_INIT((float)(x / scale), (float)(y / scale), (float)(width / scale),
                              (float)(height / scale));
}

static graphene_rect_t make_square(const GomokuGeometry *geometry, GomokuPoint centre, double side)
{
    return make_rect(geometry, gomoku_geometry_get_x(geometry, centre) - side / 2,
                     gomoku_geometry_get_y(geometry, centre) - side / 2, side, side);
}

/* A mark arrives from above: larger and fainter until `progress` is 1. */
static void add_mark(GomokuLayers *layers, GtkSnapshot *snapshot, GomokuPoint point,
                     GomokuMark mark, double progress)
{
    if (point == GOMOKU_NO_POINT)
        return;
    const double side = get_mark_side(&layers->geometry) * (1 + 0.3 * (1 - progress));
    const graphene_rect_t bounds = make_square(&layers->geometry, point, side);
    if (progress < 1)
        gtk_snapshot_push_opacity(snapshot, 0.3 + 0.7 * progress);
    gtk_snapshot_append_texture(snapshot, get_mark_texture(layers, mark), &bounds);
    if (progress < 1)
        gtk_snapshot_pop(snapshot);
}

/* A finger hides the point it is on; these lines show which one that is. */
static void add_crosshair(const GomokuGeometry *geometry, GtkSnapshot *snapshot, GomokuPoint point)
{
    const GdkRGBA blue = {0.07F, 0.39F, 0.82F, 0.8F};
    const double width = geometry->line + 2 * geometry->scale;
    const double start = geometry->origin - round(geometry->cell / 4.0);
    const double length = geometry->side - 2 * start;
    const graphene_rect_t across = make_rect(
        geometry, start, gomoku_geometry_get_y(geometry, point) - width / 2, length, width);
    const graphene_rect_t down = make_rect(
        geometry, gomoku_geometry_get_x(geometry, point) - width / 2, start, width, length);
    gtk_snapshot_append_color(snapshot, &blue, &across);
    gtk_snapshot_append_color(snapshot, &blue, &down);
}

/* From the top, so that each stone's shadow falls beneath the next one. */
static void add_points(GomokuLayers *layers, GtkSnapshot *snapshot, const GomokuScene *scene,
                       const GomokuOverlay *overlay)
{
    for (int i = 0; i < scene->size * scene->size; i++) {
        const GomokuPoint point =
            gomoku_point_at(i % scene->size, scene->size - 1 - i / scene->size);
        const bool is_last = point == scene->last_stone;
        const bool has_dot = is_last && scene->winning_row.length == 0;
        const GomokuMark stone = {has_dot ? GOMOKU_MARK_LAST_STONE : GOMOKU_MARK_STONE,
                                  scene->stones[point],
                                  scene->show_numbers ? scene->numbers[point] : 0};
        if (stone.color != GOMOKU_EMPTY)
            add_mark(layers, snapshot, point, stone, is_last ? overlay->stone_progress : 1);
        else if (scene->bans[point] != GOMOKU_BAN_NONE)
            add_mark(layers, snapshot, point, (GomokuMark){.kind = GOMOKU_MARK_FORBIDDEN}, 1);
    }
}

static void add_winning_line(const GomokuGeometry *geometry, GtkSnapshot *snapshot,
                             const GomokuRow *row, double progress)
{
    const graphene_rect_t first = make_square(geometry, row->first, get_mark_side(geometry));
    const graphene_rect_t last = make_square(geometry, row->last, get_mark_side(geometry));
    graphene_rect_t bounds;
    graphene_rect_union(&first, &last, &bounds);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
    cairo_scale(cr, 1.0 / geometry->scale, 1.0 / geometry->scale);
    gomoku_paint_winning_line(cr, geometry, row->first, row->last, progress);
    cairo_destroy(cr);
}

void gomoku_layers_snapshot(GomokuLayers *layers, GtkSnapshot *snapshot,
                            const GomokuGeometry *geometry, GomokuStyle style,
                            const GomokuScene *scene, const GomokuOverlay *overlay)
{
    prepare(layers, geometry, style);
    const graphene_rect_t bounds = make_rect(geometry, 0, 0, geometry->side, geometry->side);
    gtk_snapshot_append_texture(snapshot, layers->board, &bounds);

    if (scene->pending != GOMOKU_NO_POINT)
        add_crosshair(geometry, snapshot, scene->pending);
    add_points(layers, snapshot, scene, overlay);

    const GomokuPoint faint = scene->pending != GOMOKU_NO_POINT ? scene->pending : overlay->aim;
    if (faint != GOMOKU_NO_POINT && scene->placing != GOMOKU_EMPTY &&
        scene->stones[faint] == GOMOKU_EMPTY && scene->bans[faint] == GOMOKU_BAN_NONE)
        add_mark(layers, snapshot, faint, (GomokuMark){GOMOKU_MARK_FAINT_STONE, scene->placing, 0},
                 1);

    add_mark(layers, snapshot, scene->hint, (GomokuMark){.kind = GOMOKU_MARK_HINT},
             overlay->hint_progress);
    if (scene->winning_row.length > 0)
        add_winning_line(geometry, snapshot, &scene->winning_row, overlay->line_progress);
    add_mark(layers, snapshot, overlay->cursor, (GomokuMark){.kind = GOMOKU_MARK_CURSOR}, 1);
}
