#include "draw/board-cache.h"

#include <math.h>

/* There is no end to labels, so the images are dropped when there are this many. */
enum { MAX_MARKS = 1024 };

struct GomokuBoardCache {
    GomokuGeometry geometry;
    GomokuStyle style;
    cairo_surface_t *board;
    cairo_surface_t *background; /* the board with the underlay on it */
    GomokuUnderlay underlay;
    GHashTable *marks; /* GomokuMark → image */
    bool has_drawn;
    cairo_surface_t *drawn[GOMOKU_POINT_LIMIT][GOMOKU_MAX_POINT_MARKS]; /* in the last image */
};

static guint pack_mark(const GomokuMark *mark)
{
    return (guint)mark->number << 12 | mark->symbol << 8 | mark->kind << 2 | mark->color;
}

static guint hash_mark(gconstpointer key)
{
    const GomokuMark *mark = key;
    return pack_mark(mark) ^ (mark->label != NULL ? g_str_hash(mark->label) : 0);
}

static gboolean marks_equal(gconstpointer a, gconstpointer b)
{
    return pack_mark(a) == pack_mark(b) &&
           g_strcmp0(((const GomokuMark *)a)->label, ((const GomokuMark *)b)->label) == 0;
}

/* In one block with its label. */
static GomokuMark *copy_mark(GomokuMark mark)
{
    const gsize length = mark.label != NULL ? strlen(mark.label) + 1 : 0;
    GomokuMark *copy = g_malloc(sizeof mark + length);
    *copy = mark;
    if (mark.label != NULL)
        copy->label = memcpy(copy + 1, mark.label, length);
    return copy;
}

GomokuBoardCache *gomoku_board_cache_new(const GomokuGeometry *geometry, GomokuStyle style)
{
    GomokuBoardCache *cache = g_new0(GomokuBoardCache, 1);
    cache->geometry = *geometry;
    cache->style = style;
    cache->marks = g_hash_table_new_full(hash_mark, marks_equal, g_free,
                                         (GDestroyNotify)cairo_surface_destroy);
    cache->board = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, geometry->side, geometry->side);
    cairo_t *cr = cairo_create(cache->board);
    gomoku_paint_board(cr, geometry, style);
    cairo_destroy(cr);
    cairo_surface_flush(cache->board);
    cache->background = cairo_surface_reference(cache->board);
    return cache;
}

void gomoku_board_cache_free(GomokuBoardCache *cache)
{
    cairo_surface_destroy(cache->board);
    cairo_surface_destroy(cache->background);
    g_hash_table_unref(cache->marks);
    g_free(cache);
}

bool gomoku_board_cache_fits(const GomokuBoardCache *cache, const GomokuGeometry *geometry,
                             GomokuStyle style)
{
    return cache->style == style && gomoku_geometry_equal(&cache->geometry, geometry);
}

cairo_surface_t *gomoku_board_cache_get_mark(GomokuBoardCache *cache, GomokuMark mark)
{
    cairo_surface_t *image = g_hash_table_lookup(cache->marks, &mark);
    if (image != NULL)
        return image;

    /* Odd or even with the line's width, so that a mark is centred and on whole pixels at once. */
    const GomokuGeometry *geometry = &cache->geometry;
    const int side = 2 * (int)ceil(GOMOKU_MARK_REACH * geometry->cell) + geometry->line % 2;
    image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    cairo_t *cr = cairo_create(image);
    cairo_translate(cr, side / 2.0, side / 2.0);
    gomoku_paint_mark(cr, mark, geometry->cell, cache->style);
    cairo_destroy(cr);
    g_hash_table_insert(cache->marks, copy_mark(mark), image);
    return image;
}

/* Unlike cairo's own, it is not cleared first. */
static cairo_surface_t *create_blank_like(cairo_surface_t *image)
{
    static const cairo_user_data_key_t pixels_key;
    const int side = cairo_image_surface_get_width(image);
    const int stride = cairo_image_surface_get_stride(image);
    guchar *pixels = g_malloc((gsize)stride * side);
    cairo_surface_t *blank =
        cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, side, side, stride);
    cairo_surface_set_user_data(blank, &pixels_key, pixels, g_free);
    return blank;
}

static void copy_band(cairo_surface_t *to, cairo_surface_t *from, int top, int bottom)
{
    const gsize stride = cairo_image_surface_get_stride(from);
    cairo_surface_flush(to);
    memcpy(cairo_image_surface_get_data(to) + top * stride,
           cairo_image_surface_get_data(from) + top * stride, (bottom - top) * stride);
    cairo_surface_mark_dirty(to);
}

static void stamp_row(GomokuBoardCache *cache, cairo_t *cr, int row)
{
    for (int i = 0; i < cache->geometry.size * GOMOKU_MAX_POINT_MARKS; i++) {
        const GomokuPoint point = gomoku_point_at(i / GOMOKU_MAX_POINT_MARKS, row);
        cairo_surface_t *mark = cache->drawn[point][i % GOMOKU_MAX_POINT_MARKS];
        if (mark == NULL)
            continue;
        const double half = cairo_image_surface_get_width(mark) / 2.0;
        cairo_set_source_surface(cr, mark, gomoku_geometry_get_x(&cache->geometry, point) - half,
                                 gomoku_geometry_get_y(&cache->geometry, point) - half);
        cairo_paint(cr);
    }
}

/* From the top, so that each shadow falls beneath the next stone. Copying the wood just ahead of
 * each row keeps it in the processor's cache. */
static cairo_surface_t *compose(GomokuBoardCache *cache)
{
    const GomokuGeometry *geometry = &cache->geometry;
    cairo_surface_t *image = create_blank_like(cache->board);
    cairo_t *cr = cairo_create(image);
    int top = 0;
    for (int row = geometry->size - 1; row >= 0; row--) {
        const int next_line =
            (int)gomoku_geometry_get_y(geometry, gomoku_point_at(0, row)) + geometry->cell;
        const int bottom = row > 0 ? CLAMP(next_line, top, geometry->side) : geometry->side;
        copy_band(image, cache->background, top, bottom);
        stamp_row(cache, cr, row);
        top = bottom;
    }
    gomoku_paint_band_outlines(cr, geometry, cache->style, &cache->underlay);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}

/* True if the underlay is new. */
static bool update_background(GomokuBoardCache *cache, const GomokuUnderlay *underlay)
{
    if (memcmp(underlay, &cache->underlay, sizeof *underlay) == 0)
        return false;
    cache->underlay = *underlay;
    cairo_surface_destroy(cache->background);
    cache->background = create_blank_like(cache->board);
    copy_band(cache->background, cache->board, 0, cache->geometry.side);
    cairo_t *cr = cairo_create(cache->background);
    gomoku_paint_underlay(cr, &cache->geometry, cache->style, underlay);
    cairo_destroy(cr);
    cairo_surface_flush(cache->background);
    return true;
}

cairo_surface_t *gomoku_board_cache_redraw(GomokuBoardCache *cache, const GomokuScene *scene,
                                           GomokuPoint left_out)
{
    const int size = scene->size;
    if (g_hash_table_size(cache->marks) > MAX_MARKS) {
        g_hash_table_remove_all(cache->marks);
        cache->has_drawn = false;
    }
    bool same = !update_background(cache, &scene->underlay) && cache->has_drawn;
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        GomokuMark marks[GOMOKU_MAX_POINT_MARKS];
        const int count = point == left_out ? 0 : gomoku_scene_get_marks(scene, point, marks);
        for (int k = 0; k < GOMOKU_MAX_POINT_MARKS; k++) {
            cairo_surface_t *image =
                k < count ? gomoku_board_cache_get_mark(cache, marks[k]) : NULL;
            same = same && image == cache->drawn[point][k];
            cache->drawn[point][k] = image;
        }
    }
    cache->has_drawn = true;
    return same ? NULL : compose(cache);
}
