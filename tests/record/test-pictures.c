#include "draw/export.h"
#include "support/support.h"

#include <cairo.h>

static cairo_surface_t *draw(const char *moves)
{
    const GomokuGame game = game_from_moves("freestyle", moves);
    g_autoptr(GBytes) png = gomoku_export_picture(&game, GOMOKU_PICTURE_PNG, NULL);
    g_autofree char *folder = make_scratch_folder();
    g_autofree char *path = g_build_filename(folder, "picture.png", NULL);
    ck_assert(g_file_set_contents(path, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png),
                                  NULL));
    cairo_surface_t *image = cairo_image_surface_create_from_png(path);
    ck_assert_int_eq(cairo_image_surface_get_width(image), 1152);
    return image;
}

/* Nearly white pixels in the middle of the stone on H8. */
static int count_number_pixels(const char *moves)
{
    enum { CENTRE = 576, REACH = 16 };
    cairo_surface_t *image = draw(moves);
    const guint32 *pixels = (void *)cairo_image_surface_get_data(image);
    const int stride = cairo_image_surface_get_stride(image) / (int)sizeof *pixels;
    int count = 0;
    for (int y = CENTRE - REACH; y < CENTRE + REACH; y++) {
        for (int x = CENTRE - REACH; x < CENTRE + REACH; x++)
            count += (pixels[y * stride + x] & 0xc0c0c0) == 0xc0c0c0;
    }
    cairo_surface_destroy(image);
    return count;
}

START_TEST(a_stone_shows_its_number_even_in_the_winning_row)
{
    const int one = count_number_pixels("h8 a1");
    ck_assert_int_gt(one, 0);
    ck_assert_int_eq(count_number_pixels("h8 a1 g8 a2 i8 a3 f8 a4 j8"), one);
    ck_assert_int_ne(count_number_pixels("a2 a1 h8 a3"), one);
}
END_TEST

START_TEST(an_svg_draws_its_stones_as_shapes)
{
    const GomokuGame game = game_from_moves("freestyle", "h8 i9");
    g_autoptr(GBytes) svg = gomoku_export_picture(&game, GOMOKU_PICTURE_SVG, NULL);
    g_autofree char *text = g_strndup(g_bytes_get_data(svg, NULL), g_bytes_get_size(svg));
    assert_contains(text, "<radialGradient");
    ck_assert(g_str_has_suffix(text, "</svg>\n"));
    ck_assert_uint_lt(strlen(text), 1 << 20);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_stone_shows_its_number_even_in_the_winning_row);
    tcase_add_test(tests, an_svg_draws_its_stones_as_shapes);
}
