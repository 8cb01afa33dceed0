#include "draw/export.h"
#include "support/support.h"

#include <cairo.h>

enum { WHOLE_SIDE = 1152, PIXELS_PER_LINE = 72 };

static GomokuScene make_scene(const char *moves)
{
    const GomokuGame game = game_from_moves("freestyle", moves);
    GomokuScene scene;
    gomoku_scene_init(&scene, &game);
    return scene;
}

static cairo_status_t read_bytes(void *cursor, unsigned char *data, unsigned length)
{
    const guint8 **at = cursor;
    memcpy(data, *at, length);
    *at += length;
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *draw(const GomokuScene *scene, GomokuPictureOptions options)
{
    g_autoptr(GBytes) png = gomoku_export_picture(scene, GOMOKU_PICTURE_PNG, options, NULL);
    const guint8 *cursor = g_bytes_get_data(png, NULL);
    return cairo_image_surface_create_from_png_stream(read_bytes, (void *)&cursor);
}

static guint32 get_pixel(cairo_surface_t *image, int x, int y)
{
    const guint32 *pixels = (void *)cairo_image_surface_get_data(image);
    return pixels[y * (cairo_image_surface_get_stride(image) / (int)sizeof *pixels) + x];
}

/* Nearly white pixels in the middle of the picture. */
static int count_white_pixels(const GomokuScene *scene, GomokuPictureOptions options)
{
    enum { REACH = 16 };
    cairo_surface_t *image = draw(scene, options);
    const int centre = cairo_image_surface_get_width(image) / 2;
    int count = 0;
    for (int y = centre - REACH; y < centre + REACH; y++) {
        for (int x = centre - REACH; x < centre + REACH; x++)
            count += (get_pixel(image, x, y) & 0xc0c0c0) == 0xc0c0c0;
    }
    cairo_surface_destroy(image);
    return count;
}

/* On the black stone on H8. */
static int count_number_pixels(const char *moves)
{
    const GomokuScene scene = make_scene(moves);
    return count_white_pixels(&scene, (GomokuPictureOptions){0});
}

START_TEST(numbers_start_from_the_chosen_move)
{
    const GomokuScene scene = make_scene("a2 a1 h8 a3");
    ck_assert_int_eq(count_white_pixels(&scene, (GomokuPictureOptions){.unnumbered = 2}),
                     count_number_pixels("h8 a1"));
    ck_assert_int_eq(count_white_pixels(&scene, (GomokuPictureOptions){.unnumbered = 3}), 0);
}
END_TEST

START_TEST(each_label_and_symbol_is_drawn_its_own_way)
{
    const GomokuPictureOptions options = {
        .crops = true, .unnumbered = 2, .is_black_and_white = true};
    const GomokuPoint centre = gomoku_point_parse("h8");
    GomokuScene scene = make_scene(_i == 0 ? "h8 g7 i9" : "i9 g7");
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (int i = 0; i < 2 * (GOMOKU_SYMBOL_CROSS + 1); i++) {
        scene.markup.symbols[centre] = (guint8)(i / 2);
        g_strlcpy(scene.markup.labels[centre], i % 2 ? "win" : "", GOMOKU_LABEL_BYTES);
        GBytes *png = gomoku_export_picture(&scene, GOMOKU_PICTURE_PNG, options, NULL);
        ck_assert_msg(g_hash_table_add(seen, png), "picture %d looks like an earlier one", i);
    }
}
END_TEST

START_TEST(a_crop_holds_stones_and_labels_and_print_has_no_colour)
{
    GomokuScene scene = make_scene("a1 a2 b1 b2 c1 c2 d1 d2 e1");
    g_strlcpy(scene.markup.labels[gomoku_point_parse("c7")], "A", GOMOKU_LABEL_BYTES);
    const GomokuRegion region = gomoku_scene_find_region(&scene, 1, 5);
    ck_assert(region.left == 0 && region.bottom == 0 && region.span == 9);

    cairo_surface_t *whole = draw(&scene, (GomokuPictureOptions){0});
    ck_assert_int_eq(cairo_image_surface_get_width(whole), WHOLE_SIDE);
    cairo_surface_destroy(whole);
    cairo_surface_t *image =
        draw(&scene, (GomokuPictureOptions){.crops = true, .is_black_and_white = true});
    const int side = PIXELS_PER_LINE * (region.span + 1);
    ck_assert_int_eq(cairo_image_surface_get_width(image), side);
    int n_coloured = 0;
    for (int i = 0; i < side * side; i++) {
        const guint32 pixel = get_pixel(image, i % side, i / side);
        n_coloured += (pixel & 0xffff) != (pixel >> 8 & 0xffff);
    }
    ck_assert_int_eq(n_coloured, 0);
    cairo_surface_destroy(image);
}
END_TEST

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
    const GomokuScene scene = make_scene("h8 i9");
    g_autoptr(GBytes) svg =
        gomoku_export_picture(&scene, GOMOKU_PICTURE_SVG, (GomokuPictureOptions){0}, NULL);
    g_autofree char *text = g_strndup(g_bytes_get_data(svg, NULL), g_bytes_get_size(svg));
    assert_contains(text, "<radialGradient");
    ck_assert(g_str_has_suffix(text, "</svg>\n"));
    ck_assert_uint_lt(strlen(text), 1 << 20);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_stone_shows_its_number_even_in_the_winning_row);
    tcase_add_test(tests, numbers_start_from_the_chosen_move);
    tcase_add_loop_test(tests, each_label_and_symbol_is_drawn_its_own_way, 0, 2);
    tcase_add_test(tests, a_crop_holds_stones_and_labels_and_print_has_no_colour);
    tcase_add_test(tests, an_svg_draws_its_stones_as_shapes);
}
