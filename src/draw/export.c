#include "draw/export.h"

#include "draw/painter.h"

#include <cairo-svg.h>

enum { PIXELS_PER_LINE = 72, SCALE = 2 };

static cairo_status_t append_bytes(void *array, const unsigned char *data, unsigned length)
{
    g_byte_array_append(array, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_t *create_context(cairo_surface_t *surface)
{
    cairo_t *cr = cairo_create(surface);
    /* Coloured fringes suit one screen only. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(cr, options);
    cairo_font_options_destroy(options);
    return cr;
}

/* The board's corners are cut off with an operator that SVG lacks, for which cairo would turn the
 * whole scene into one huge image. So only the bare board is an image. */
static void paint_shapes(cairo_t *cr, const GomokuGeometry *geometry, const GomokuScene *scene)
{
    cairo_surface_t *board =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, geometry->side, geometry->side);
    cairo_t *board_cr = create_context(board);
    gomoku_paint_board(board_cr, geometry, GOMOKU_STYLE_LIGHT);
    cairo_destroy(board_cr);
    cairo_set_source_surface(cr, board, 0, 0);
    cairo_paint(cr);
    cairo_surface_destroy(board);

    gomoku_paint_underlay(cr, geometry, &scene->underlay);
    for (GomokuPoint point = GOMOKU_POINT_LIMIT; point-- > 0;) {
        GomokuMark marks[GOMOKU_MAX_POINT_MARKS];
        if (!gomoku_point_is_on_board(point, scene->size) ||
            gomoku_scene_get_marks(scene, point, marks) == 0)
            continue;
        cairo_save(cr);
        cairo_translate(cr, gomoku_geometry_get_x(geometry, point),
                        gomoku_geometry_get_y(geometry, point));
        gomoku_paint_mark(cr, marks[0], geometry->cell, GOMOKU_STYLE_LIGHT);
        cairo_restore(cr);
    }
}

static cairo_status_t paint(cairo_surface_t *surface, const GomokuGame *game, int side)
{
    const GomokuGeometry geometry = gomoku_geometry_make(game->board.rules.size, side, SCALE, true);
    GomokuScene scene;
    gomoku_scene_init(&scene, game);
    scene.show_coordinates = true;
    scene.show_numbers = true;
    /* The red line would strike out the five's numbers, and a band goes under them. */
    if (scene.winning_row.length > 0)
        gomoku_scene_add_band(&scene, scene.winning_row.first, scene.winning_row.last,
                              GOMOKU_TONE_PLAIN);
    scene.winning_row = (GomokuRow){0};

    cairo_t *cr = create_context(surface);
    if (cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE)
        gomoku_paint_scene(cr, &geometry, GOMOKU_STYLE_LIGHT, &scene);
    else
        paint_shapes(cr, &geometry, &scene);
    const cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    return status;
}

GBytes *gomoku_export_picture(const GomokuGame *game, GomokuPictureFormat format, GError **error)
{
    const int side = PIXELS_PER_LINE * (game->board.rules.size + 1);
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    cairo_surface_t *surface = NULL;
    if (format == GOMOKU_PICTURE_SVG) {
        surface = cairo_svg_surface_create_for_stream(append_bytes, bytes, side, side);
        cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    } else {
        surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    }

    cairo_status_t status = paint(surface, game, side);
    if (status == CAIRO_STATUS_SUCCESS && format == GOMOKU_PICTURE_PNG)
        status = cairo_surface_write_to_png_stream(surface, append_bytes, bytes);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);

    if (status != CAIRO_STATUS_SUCCESS) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                            cairo_status_to_string(status));
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

bool gomoku_picture_format_from_file_name(const char *name, GomokuPictureFormat *format)
{
    const char *extension = strrchr(name, '.');
    const bool is_svg = extension != NULL && g_ascii_strcasecmp(extension, ".svg") == 0;
    if (!is_svg && (extension == NULL || g_ascii_strcasecmp(extension, ".png") != 0))
        return false;
    *format = is_svg ? GOMOKU_PICTURE_SVG : GOMOKU_PICTURE_PNG;
    return true;
}
