#include "draw/export.h"

#include "draw/painter.h"

#include <cairo-svg.h>

enum { PIXELS_PER_LINE = 72, SCALE = 2, CROP_MARGIN = 1, MIN_CROP = 5 };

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

/* The wood's corners are cut off with an operator that SVG lacks, for which cairo would turn the
 * whole scene into one huge image. So only the bare board is an image. */
static void paint_wood_as_image(cairo_t *cr, const GomokuGeometry *geometry)
{
    cairo_surface_t *board =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, geometry->side, geometry->side);
    cairo_t *board_cr = create_context(board);
    gomoku_paint_board(board_cr, geometry, GOMOKU_STYLE_WOOD);
    cairo_destroy(board_cr);
    cairo_set_source_surface(cr, board, 0, 0);
    cairo_paint(cr);
    cairo_surface_destroy(board);
}

static cairo_status_t paint(cairo_surface_t *surface, const GomokuGeometry *geometry,
                            GomokuScene scene, GomokuPictureOptions options)
{
    scene.show_numbers = true;
    for (GomokuPoint point = 0; point < GOMOKU_POINT_LIMIT; point++) {
        if (scene.stones[point] != GOMOKU_EMPTY)
            scene.numbers[point] = (guint16)MAX(0, scene.numbers[point] - options.unnumbered);
    }
    /* The red line would strike out the five's numbers, and a band goes under them. */
    if (scene.winning_row.length > 0) {
        gomoku_scene_add_band(&scene, scene.winning_row.first, scene.winning_row.last,
                              GOMOKU_BAND_PLAIN);
        scene.winning_row = (GomokuRow){0};
    }

    const GomokuStyle style = options.is_black_and_white ? GOMOKU_STYLE_PRINT : GOMOKU_STYLE_WOOD;
    cairo_t *cr = create_context(surface);
    if (style == GOMOKU_STYLE_WOOD)
        paint_wood_as_image(cr, geometry);
    else
        gomoku_paint_board(cr, geometry, style);
    gomoku_paint_scene(cr, geometry, style, &scene);
    const cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    return status;
}

GBytes *gomoku_export_picture(const GomokuScene *scene, GomokuPictureFormat format,
                              GomokuPictureOptions options, GError **error)
{
    const GomokuRegion region =
        gomoku_scene_find_region(scene, CROP_MARGIN, options.crops ? MIN_CROP : scene->size);
    const int side = PIXELS_PER_LINE * (region.span + 1);
    const GomokuGeometry geometry =
        gomoku_geometry_make_region(scene->size, region, side, SCALE, true);
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    cairo_surface_t *surface = NULL;
    if (format == GOMOKU_PICTURE_SVG) {
        surface = cairo_svg_surface_create_for_stream(append_bytes, bytes, side, side);
        cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    } else {
        surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    }

    cairo_status_t status = paint(surface, &geometry, *scene, options);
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
