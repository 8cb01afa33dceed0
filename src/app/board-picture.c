#include "app/board-picture.h"

#include <math.h>

enum { NO_MARK = -1 };

struct GomokuPicture {
    GomokuGeometry geometry;
    GomokuStyle style;
    cairo_surface_t *board;
    GHashTable *marks; /* packed GomokuMark → image */
    bool has_drawn;
    int drawn[GOMOKU_POINT_LIMIT]; /* the packed marks of the last image */
};

static int pack_mark(GomokuMark mark)
{
    return mark.number << 8 | (int)mark.kind << 2 | (int)mark.color;
}

static GomokuMark unpack_mark(int packed)
{
    return (GomokuMark){.kind = packed >> 2 & 0x3f, .color = packed & 3, .number = packed >> 8};
}

GomokuPicture *gomoku_picture_new(const GomokuGeometry *geometry, GomokuStyle style)
{
    GomokuPicture *picture = g_new0(GomokuPicture, 1);
    picture->geometry = *geometry;
    picture->style = style;
    picture->marks = g_hash_table_new_full(g_int_hash, g_int_equal, g_free,
                                           (GDestroyNotify)cairo_surface_destroy);
    picture->board =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, geometry->side, geometry->side);
    cairo_t *cr = cairo_create(picture->board);
    gomoku_paint_board(cr, geometry, style);
    cairo_destroy(cr);
    cairo_surface_flush(picture->board);
    return picture;
}

void gomoku_picture_free(GomokuPicture *picture)
{
    cairo_surface_destroy(picture->board);
    g_hash_table_unref(picture->marks);
    g_free(picture);
}

bool gomoku_picture_fits(const GomokuPicture *picture, const GomokuGeometry *geometry,
                         GomokuStyle style)
{
    return picture->style == style && gomoku_geometry_equal(&picture->geometry, geometry);
}

cairo_surface_t *gomoku_picture_get_mark(GomokuPicture *picture, GomokuMark mark)
{
    const int key = pack_mark(mark);
    cairo_surface_t *image = g_hash_table_lookup(picture->marks, &key);
    if (image != NULL)
        return image;

    /* Odd or even with the line's width, so that a mark is centred and on whole pixels at once. */
    const GomokuGeometry *geometry = &picture->geometry;
    const int side = 2 * (int)ceil(GOMOKU_MARK_REACH * geometry->cell) + geometry->line % 2;
    image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    cairo_t *cr = cairo_create(image);
    cairo_translate(cr, side / 2.0, side / 2.0);
    gomoku_paint_mark(cr, mark, geometry->cell, picture->style);
    cairo_destroy(cr);
    g_hash_table_insert(picture->marks, g_memdup2(&key, sizeof key), image);
    return image;
}

GomokuMark gomoku_scene_get_stone_mark(const GomokuScene *scene, GomokuPoint point)
{
    const bool has_dot = point == scene->last_stone && scene->winning_row.length == 0;
    return (GomokuMark){
        .kind = has_dot ? GOMOKU_MARK_LAST_STONE : GOMOKU_MARK_STONE,
        .color = scene->stones[point],
        .number = scene->show_numbers ? scene->numbers[point] : 0,
    };
}

static int choose_mark(const GomokuScene *scene, GomokuPoint point)
{
    if (scene->stones[point] != GOMOKU_EMPTY)
        return pack_mark(gomoku_scene_get_stone_mark(scene, point));
    if (scene->bans[point] != GOMOKU_BAN_NONE)
        return pack_mark((GomokuMark){.kind = GOMOKU_MARK_FORBIDDEN});
    return NO_MARK;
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

static void stamp_row(GomokuPicture *picture, cairo_t *cr, int row)
{
    for (int column = 0; column < picture->geometry.size; column++) {
        const GomokuPoint point = gomoku_point_at(column, row);
        if (picture->drawn[point] == NO_MARK)
            continue;
        cairo_surface_t *mark =
            gomoku_picture_get_mark(picture, unpack_mark(picture->drawn[point]));
        const double half = cairo_image_surface_get_width(mark) / 2.0;
        cairo_set_source_surface(cr, mark, gomoku_geometry_get_x(&picture->geometry, point) - half,
                                 gomoku_geometry_get_y(&picture->geometry, point) - half);
        cairo_paint(cr);
    }
}

/* From the top, so that each shadow falls beneath the next stone. Copying the wood just ahead of
 * each row keeps it in the processor's cache. */
static cairo_surface_t *compose(GomokuPicture *picture)
{
    const GomokuGeometry *geometry = &picture->geometry;
    cairo_surface_t *image = create_blank_like(picture->board);
    cairo_t *cr = cairo_create(image);
    int top = 0;
    for (int row = geometry->size - 1; row >= 0; row--) {
        const int next_line =
            (int)gomoku_geometry_get_y(geometry, gomoku_point_at(0, row)) + geometry->cell;
        const int bottom = row > 0 ? CLAMP(next_line, top, geometry->side) : geometry->side;
        copy_band(image, picture->board, top, bottom);
        stamp_row(picture, cr, row);
        top = bottom;
    }
    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}

cairo_surface_t *gomoku_picture_redraw(GomokuPicture *picture, const GomokuScene *scene,
                                       GomokuPoint left_out)
{
    const int size = scene->size;
    bool same = picture->has_drawn;
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        const int mark = point == left_out ? NO_MARK : choose_mark(scene, point);
        same = same && mark == picture->drawn[point];
        picture->drawn[point] = mark;
    }
    picture->has_drawn = true;
    return same ? NULL : compose(picture);
}
