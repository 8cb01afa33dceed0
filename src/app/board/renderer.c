#include "app/board/renderer.h"

#include "draw/board-cache.h"

#include <math.h>

enum { N_BANDS = 12 };

struct GomokuBoardRenderer {
    GomokuBoardCache *cache;
    cairo_surface_t *image;        /* the cache's latest */
    GskRenderNode *nodes[N_BANDS]; /* that image: whole in the first, or in bands */
};

static void clear_cache(GomokuBoardRenderer *renderer)
{
    g_clear_pointer(&renderer->cache, gomoku_board_cache_free);
    g_clear_pointer(&renderer->image, cairo_surface_destroy);
    for (int i = 0; i < N_BANDS; i++)
        g_clear_pointer(&renderer->nodes[i], gsk_render_node_unref);
}

GomokuBoardRenderer *gomoku_board_renderer_new(void)
{
    return g_new0(GomokuBoardRenderer, 1);
}

void gomoku_board_renderer_free(GomokuBoardRenderer *renderer)
{
    clear_cache(renderer);
    g_free(renderer);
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

static GskRenderNode *wrap_in_texture(cairo_surface_t *image, const graphene_rect_t *bounds)
{
    const int side = cairo_image_surface_get_width(image);
    const gsize stride = cairo_image_surface_get_stride(image);
    g_autoptr(GBytes) pixels = g_bytes_new_with_free_func(
        cairo_image_surface_get_data(image), stride * side, (GDestroyNotify)cairo_surface_destroy,
        cairo_surface_reference(image));
    g_autoptr(GdkTexture) texture =
        gdk_memory_texture_new(side, side, GDK_MEMORY_DEFAULT, pixels, stride);
    return gsk_texture_node_new(texture, bounds);
}

static GskRenderNode *wrap_band(const GomokuGeometry *geometry, const guchar *pixels, int top,
                                int height)
{
    cairo_surface_t *band = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, geometry->side, height);
    memcpy(cairo_image_surface_get_data(band), pixels,
           (gsize)cairo_image_surface_get_stride(band) * height);
    cairo_surface_mark_dirty(band);

    const graphene_rect_t bounds = make_rect(geometry, 0, top, geometry->side, height);
    GskRenderNode *node = gsk_cairo_node_new(&bounds);
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);
    cairo_scale(cr, 1.0 / geometry->scale, 1.0 / geometry->scale);
    cairo_set_source_surface(cr, band, 0, top);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(band);
    return node;
}

/* The software renderer would convert a texture on every frame, and pays for each pixel that it
 * repaints. So it gets cairo nodes, and new ones only for the bands that differ. */
static void update_bands(GomokuBoardRenderer *renderer, const GomokuGeometry *geometry,
                         cairo_surface_t *image)
{
    const gsize stride = cairo_image_surface_get_stride(image);
    const int pixel = (int)ceil(geometry->scale); /* a logical one */
    const int height = (geometry->side / pixel / N_BANDS + 1) * pixel;
    for (int i = 0, top = 0; top < geometry->side; i++, top += height) {
        const int rows = MIN(height, geometry->side - top);
        const guchar *pixels = cairo_image_surface_get_data(image) + top * stride;
        if (renderer->image != NULL &&
            memcmp(pixels, cairo_image_surface_get_data(renderer->image) + top * stride,
                   rows * stride) == 0)
            continue;
        g_clear_pointer(&renderer->nodes[i], gsk_render_node_unref);
        renderer->nodes[i] = wrap_band(geometry, pixels, top, rows);
    }
}

static void take_image(GomokuBoardRenderer *renderer, const GomokuCanvas *canvas,
                       cairo_surface_t *image)
{
    const GomokuGeometry *geometry = &canvas->geometry;
    if (canvas->is_software) {
        update_bands(renderer, geometry, image);
    } else {
        const graphene_rect_t bounds = make_rect(geometry, 0, 0, geometry->side, geometry->side);
        g_clear_pointer(&renderer->nodes[0], gsk_render_node_unref);
        renderer->nodes[0] = wrap_in_texture(image, &bounds);
    }
    g_clear_pointer(&renderer->image, cairo_surface_destroy);
    renderer->image = image;
}

static void add_static_image(GomokuBoardRenderer *renderer, GtkSnapshot *snapshot,
                             const GomokuCanvas *canvas, const GomokuScene *scene,
                             GomokuPoint left_out)
{
    if (renderer->cache == NULL ||
        !gomoku_board_cache_fits(renderer->cache, &canvas->geometry, canvas->style)) {
        clear_cache(renderer);
        renderer->cache = gomoku_board_cache_new(&canvas->geometry, canvas->style);
    }
    cairo_surface_t *image = gomoku_board_cache_redraw(renderer->cache, scene, left_out);
    if (image != NULL)
        take_image(renderer, canvas, image);
    for (int i = 0; i < N_BANDS && renderer->nodes[i] != NULL; i++)
        gtk_snapshot_append_node(snapshot, renderer->nodes[i]);
}

/* A mark drops into place: it is larger and fainter until `progress` is 1. */
static void add_mark(GomokuBoardRenderer *renderer, GtkSnapshot *snapshot,
                     const GomokuGeometry *geometry, GomokuPoint point, GomokuMark mark,
                     double progress)
{
    if (point == GOMOKU_NO_POINT)
        return;
    cairo_surface_t *image = gomoku_board_cache_get_mark(renderer->cache, mark);
    const double side = cairo_image_surface_get_width(image) * (1 + 0.3 * (1 - progress));
    const graphene_rect_t bounds = make_square(geometry, point, side);
    g_autoptr(GskRenderNode) node = wrap_in_texture(image, &bounds);
    gtk_snapshot_push_opacity(snapshot, progress < 1 ? 0.3 + 0.7 * progress : 1);
    gtk_snapshot_append_node(snapshot, node);
    gtk_snapshot_pop(snapshot);
}

/* A finger hides the point it is on; these lines show which one that is. */
static void add_crosshair(const GomokuGeometry *geometry, GtkSnapshot *snapshot, GomokuPoint point)
{
    const GdkRGBA blue = {0.07F, 0.39F, 0.82F, 0.6F};
    const double width = geometry->line + 2;
    const double start = geometry->origin - round(geometry->cell / 4.0);
    const double length = geometry->side - 2 * start;
    const graphene_rect_t across = make_rect(
        geometry, start, gomoku_geometry_get_y(geometry, point) - width / 2, length, width);
    const graphene_rect_t down = make_rect(
        geometry, gomoku_geometry_get_x(geometry, point) - width / 2, start, width, length);
    gtk_snapshot_append_color(snapshot, &blue, &across);
    gtk_snapshot_append_color(snapshot, &blue, &down);
}

static void add_winning_line(const GomokuGeometry *geometry, GtkSnapshot *snapshot,
                             const GomokuRow *row, double progress)
{
    const double side = 2 * ceil(GOMOKU_GLOW_REACH * geometry->cell);
    const graphene_rect_t first = make_square(geometry, row->first, side);
    const graphene_rect_t last = make_square(geometry, row->last, side);
    graphene_rect_t bounds;
    graphene_rect_union(&first, &last, &bounds);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
    cairo_scale(cr, 1.0 / geometry->scale, 1.0 / geometry->scale);
    gomoku_paint_winning_glow(cr, geometry, row, progress);
    /* The line reaches each stone as it flashes. */
    const double drawn = (progress * (row->length + 1) - 1) / (row->length - 1);
    if (drawn > 0)
        gomoku_paint_winning_line(cr, geometry, row->first, row->last, MIN(drawn, 1));
    cairo_destroy(cr);
}

static bool is_playable(const GomokuScene *scene, GomokuPoint point)
{
    const bool is_offered = scene->signs[point] == GOMOKU_SIGN_OFFER;
    return scene->placing != GOMOKU_EMPTY && scene->stones[point] == GOMOKU_EMPTY &&
           scene->bans[point] == GOMOKU_BAN_NONE && !scene->underlay.closed[point] &&
           (scene->is_selecting ? is_offered : scene->next_offer == 0 || !is_offered);
}

static GomokuMark get_faint_mark(const GomokuScene *scene)
{
    if (scene->next_offer > 0)
        return (GomokuMark){.kind = GOMOKU_MARK_FAINT_OFFER,
                            .label = gomoku_offer_get_letter(scene->next_offer - 1)};
    return (GomokuMark){.kind = GOMOKU_MARK_FAINT_STONE, .color = scene->placing};
}

void gomoku_board_renderer_snapshot(GomokuBoardRenderer *renderer, GtkSnapshot *snapshot,
                                    const GomokuCanvas *canvas, const GomokuScene *scene,
                                    const GomokuOverlay *overlay)
{
    const GomokuGeometry *geometry = &canvas->geometry;
    /* The last stone is animated, and keeping it out spares a second picture when it lands. */
    const GomokuPoint last = scene->last_stone;
    add_static_image(renderer, snapshot, canvas, scene, last);
    GomokuMark marks[GOMOKU_MAX_POINT_MARKS];
    const int n_marks = last != GOMOKU_NO_POINT ? gomoku_scene_get_marks(scene, last, marks) : 0;
    for (int i = 0; i < n_marks; i++)
        add_mark(renderer, snapshot, geometry, last, marks[i], overlay->stone_progress);

    if (scene->pending != GOMOKU_NO_POINT)
        add_crosshair(geometry, snapshot, scene->pending);
    const GomokuPoint faint =
        scene->pending != GOMOKU_NO_POINT ? scene->pending : overlay->active_point;
    if (faint != GOMOKU_NO_POINT && is_playable(scene, faint))
        add_mark(renderer, snapshot, geometry, faint, get_faint_mark(scene), 1);

    add_mark(renderer, snapshot, geometry, scene->hint, (GomokuMark){.kind = GOMOKU_MARK_HINT},
             overlay->hint_progress);
    if (scene->winning_row.length > 0)
        add_winning_line(geometry, snapshot, &scene->winning_row, overlay->line_progress);
    add_mark(renderer, snapshot, geometry, overlay->cursor,
             (GomokuMark){.kind = GOMOKU_MARK_CURSOR}, 1);
}
