#include "app/board-painter.h"

#include "app/wood.h"

#include <math.h>
#include <pango/pangocairo.h>

#define STONE_RADIUS 0.47 /* in cells, as are the other bare lengths here */

enum { CORNER_RADIUS = 12 }; /* logical pixels, as in style.css */

enum {
    INK = 0x4a3014,
    BLACK = 0x000000,
    WHITE = 0xffffff,
    SHADOW = 0x2b1704,
    RED = 0xd6191f,
    BLUE = 0x1263d2,
    EMBER = 0xe8500a,
    AMBER = 0xffa04d,
    PLAIN_WOOD = 0xf2cf8e,
};

static double channel(guint32 rgb, int shift)
{
    return (rgb >> shift & 0xff) / 255.0;
}

static void set_color(cairo_t *cr, guint32 rgb, double alpha)
{
    cairo_set_source_rgba(cr, channel(rgb, 16), channel(rgb, 8), channel(rgb, 0), alpha);
}

static void add_stop(cairo_pattern_t *gradient, double offset, guint32 rgb, double alpha)
{
    cairo_pattern_add_color_stop_rgba(gradient, offset, channel(rgb, 16), channel(rgb, 8),
                                      channel(rgb, 0), alpha);
}

static void add_circle(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
}

static void fill_with(cairo_t *cr, cairo_pattern_t *gradient)
{
    cairo_set_source(cr, gradient);
    cairo_fill(cr);
    cairo_pattern_destroy(gradient);
}

static PangoLayout *create_layout(cairo_t *cr, double pixels, PangoWeight weight)
{
    PangoLayout *layout = pango_cairo_create_layout(cr);
    PangoFontDescription *font = pango_font_description_from_string("Adwaita Sans,Cantarell,Sans");
    pango_font_description_set_absolute_size(font, pixels * PANGO_SCALE);
    pango_font_description_set_weight(font, weight);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    return layout;
}

/* Centres capitals and digits on (x, y), all on one baseline. */
static void show_centred(cairo_t *cr, PangoLayout *layout, const char *text, double x, double y)
{
    const double pixels = pango_units_to_double(
        pango_font_description_get_size(pango_layout_get_font_description(layout)));
    PangoRectangle ink;
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_extents(layout, &ink, NULL);
    cairo_move_to(cr, x - pango_units_to_double(ink.x + ink.width / 2),
                  round(y + 0.35 * pixels) -
                      pango_units_to_double(pango_layout_get_baseline(layout)));
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

static void add_rounded_square(cairo_t *cr, double side, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, side - radius, radius, radius, -G_PI_2, 0);
    cairo_arc(cr, side - radius, side - radius, radius, 0, G_PI_2);
    cairo_arc(cr, radius, side - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, radius, radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

static void paint_plank(cairo_t *cr, const GomokuGeometry *geometry, GomokuStyle style)
{
    const double side = geometry->side;
    const double radius = CORNER_RADIUS * geometry->scale;
    if (style == GOMOKU_STYLE_HIGH_CONTRAST) {
        set_color(cr, PLAIN_WOOD, 1);
        cairo_rectangle(cr, 0, 0, side, side);
        cairo_fill(cr);
    } else {
        gomoku_paint_wood(cr, geometry->side, style == GOMOKU_STYLE_DARK ? 0.92 : 1);
    }

    /* An eased edge, lit from above. */
    cairo_save(cr);
    cairo_pattern_t *edge = cairo_pattern_create_linear(0, 0, 0, side);
    add_stop(edge, 0, WHITE, 0.4);
    add_stop(edge, radius / side, INK, 0.1);
    add_stop(edge, 1 - radius / side, INK, 0.14);
    add_stop(edge, 1, INK, 0.36);
    cairo_set_source(cr, edge);
    cairo_set_line_width(cr, 3 * geometry->scale);
    add_rounded_square(cr, side, radius);
    cairo_stroke(cr);
    cairo_pattern_destroy(edge);

    /* Cutting the corners off afterwards is much cheaper than painting through a clip. */
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_rectangle(cr, 0, 0, side, side);
    add_rounded_square(cr, side, radius);
    cairo_fill(cr);
    cairo_restore(cr);
}

static void add_grid(cairo_t *cr, const GomokuGeometry *geometry)
{
    const int origin = geometry->origin;
    const int line = geometry->line;
    const int length = geometry->cell * (geometry->size - 1) + line;
    for (int i = 0; i < geometry->size; i++) {
        /* The outer lines are doubled, outwards. */
        const bool outer = i == 0 || i == geometry->size - 1;
        const int at = origin + i * geometry->cell - (i == 0 ? line : 0);
        const int overhang = outer ? line : 0;
        cairo_rectangle(cr, at, origin - overhang, line + overhang, length + 2 * overhang);
        cairo_rectangle(cr, origin - overhang, at, length + 2 * overhang, line + overhang);
    }
}

static void add_star_points(cairo_t *cr, const GomokuGeometry *geometry)
{
    const int size = geometry->size;
    const int inset = size >= 13 ? 3 : 2;
    const int lines[] = {inset, size / 2, size - 1 - inset};
    for (int i = 0; i < 9; i++) {
        const int n_middles = (i / 3 == 1) + (i % 3 == 1);
        if ((n_middles > 0 && size % 2 == 0) || (n_middles == 1 && size < 19))
            continue;
        const GomokuPoint point = gomoku_point_at(lines[i % 3], lines[i / 3]);
        add_circle(cr, gomoku_geometry_get_x(geometry, point),
                   gomoku_geometry_get_y(geometry, point),
                   0.075 * geometry->cell + 0.6 * geometry->line);
    }
}

static void paint_coordinates(cairo_t *cr, const GomokuGeometry *geometry)
{
    const double pixels =
        MAX(0.31 * geometry->cell, MIN(9.0 * geometry->scale, 0.5 * geometry->cell));
    /* Midway between the edge of the wood and a stone on the first line. */
    const double inset =
        (geometry->origin - STONE_RADIUS * geometry->cell) / 2 + 0.04 * geometry->cell;
    g_autoptr(PangoLayout) layout = create_layout(cr, pixels, PANGO_WEIGHT_NORMAL);
    for (int i = 0; i < geometry->size; i++) {
        const GomokuPoint point = gomoku_point_at(i, i);
        const GomokuPointName label = gomoku_point_label(point);
        const char letter[] = {label.text[0], '\0'};
        show_centred(cr, layout, letter, gomoku_geometry_get_x(geometry, point),
                     geometry->side - inset - geometry->scale);
        show_centred(cr, layout, label.text + 1, inset, gomoku_geometry_get_y(geometry, point));
    }
}

void gomoku_paint_board(cairo_t *cr, const GomokuGeometry *geometry, GomokuStyle style)
{
    const bool stark = style == GOMOKU_STYLE_HIGH_CONTRAST;
    paint_plank(cr, geometry, style);
    set_color(cr, stark ? BLACK : INK, stark ? 1 : 0.78);
    add_grid(cr, geometry);
    cairo_fill(cr);
    set_color(cr, stark ? BLACK : INK, 1);
    add_star_points(cr, geometry);
    cairo_fill(cr);
    if (geometry->has_coordinates)
        paint_coordinates(cr, geometry);
}

static void paint_shadow(cairo_t *cr)
{
    const double x = 0.025;
    const double y = 0.05;
    const double radius = GOMOKU_MARK_REACH - y;
    cairo_pattern_t *shadow = cairo_pattern_create_radial(x, y, 0.3, x, y, radius);
    add_stop(shadow, 0, SHADOW, 0.62);
    add_stop(shadow, 0.55, SHADOW, 0.42);
    add_stop(shadow, 0.82, SHADOW, 0.12);
    add_stop(shadow, 1, SHADOW, 0);
    add_circle(cr, x, y, radius);
    fill_with(cr, shadow);
}

/* Slate and shell, lit from the upper left, with the wood's warmth thrown back from below. */
static void paint_stone(cairo_t *cr, GomokuColor color, GomokuStyle style)
{
    static const guint32 shades[2][4] = {
        [GOMOKU_BLACK] = {0x5c5f66, 0x2b2d32, 0x111215, 0x060607},
        [GOMOKU_WHITE] = {0xffffff, 0xfaf9f5, 0xe6e3da, 0xbfbaad},
    };
    static const double offsets[4] = {0, 0.35, 0.75, 1};
    cairo_pattern_t *body = cairo_pattern_create_radial(-0.16, -0.19, 0.01, -0.04, -0.05, 0.55);
    for (size_t i = 0; i < G_N_ELEMENTS(offsets); i++)
        add_stop(body, offsets[i], shades[color][i], 1);
    add_circle(cr, 0, 0, STONE_RADIUS);
    fill_with(cr, body);

    cairo_pattern_t *bounce = cairo_pattern_create_radial(-0.08, -0.11, 0.5, -0.08, -0.11, 0.62);
    add_stop(bounce, 0, PLAIN_WOOD, 0);
    add_stop(bounce, 1, PLAIN_WOOD, 0.2);
    add_circle(cr, 0, 0, STONE_RADIUS);
    fill_with(cr, bounce);

    cairo_pattern_t *gleam = cairo_pattern_create_radial(-0.18, -0.21, 0, -0.16, -0.19, 0.17);
    add_stop(gleam, 0, WHITE, 0.22);
    add_stop(gleam, 1, WHITE, 0);
    add_circle(cr, 0, 0, STONE_RADIUS);
    fill_with(cr, gleam);

    const bool stark = style == GOMOKU_STYLE_HIGH_CONTRAST;
    const double rim = stark ? 0.05 : 0.02;
    set_color(cr, stark ? BLACK : SHADOW, stark ? 1 : 0.2);
    cairo_set_line_width(cr, rim);
    add_circle(cr, 0, 0, STONE_RADIUS - rim / 2);
    cairo_stroke(cr);
}

/* A pale halo lifts a mark off the lines and stones beneath it. */
static void stroke_with_halo(cairo_t *cr, guint32 rgb, double width)
{
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    set_color(cr, WHITE, 0.6);
    cairo_set_line_width(cr, 1.55 * width);
    cairo_stroke_preserve(cr);
    set_color(cr, rgb, 1);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void paint_cross(cairo_t *cr)
{
    const double arm = 0.19;
    cairo_move_to(cr, -arm, -arm);
    cairo_line_to(cr, arm, arm);
    cairo_move_to(cr, arm, -arm);
    cairo_line_to(cr, -arm, arm);
    stroke_with_halo(cr, RED, 0.1);
}

static void paint_cursor(cairo_t *cr)
{
    for (int corner = 0; corner < 4; corner++) {
        cairo_move_to(cr, 0.26, 0.5);
        cairo_line_to(cr, 0.5, 0.5);
        cairo_line_to(cr, 0.5, 0.26);
        cairo_rotate(cr, G_PI_2);
    }
    stroke_with_halo(cr, BLUE, 0.07);
}

static void paint_shape(cairo_t *cr, GomokuMark mark, GomokuStyle style)
{
    switch (mark.kind) {
    case GOMOKU_MARK_STONE:
    case GOMOKU_MARK_LAST_STONE:
        paint_shadow(cr);
        paint_stone(cr, mark.color, style);
        break;
    case GOMOKU_MARK_FAINT_STONE:
        cairo_push_group(cr);
        paint_stone(cr, mark.color, style);
        cairo_pop_group_to_source(cr);
        cairo_paint_with_alpha(cr, mark.color == GOMOKU_BLACK ? 0.45 : 0.65);
        break;
    case GOMOKU_MARK_FORBIDDEN:
        paint_cross(cr);
        break;
    case GOMOKU_MARK_HINT:
        add_circle(cr, 0, 0, 0.39);
        stroke_with_halo(cr, BLUE, 0.1);
        break;
    case GOMOKU_MARK_CURSOR:
        paint_cursor(cr);
        break;
    }

    if (mark.kind == GOMOKU_MARK_LAST_STONE) {
        /* The dot moves up, out of a number's way. */
        set_color(cr, mark.color == GOMOKU_BLACK ? AMBER : EMBER, 1);
        add_circle(cr, 0, mark.number > 0 ? -0.31 : 0, mark.number > 0 ? 0.075 : 0.115);
        cairo_fill(cr);
    }
}

void gomoku_paint_mark(cairo_t *cr, GomokuMark mark, double cell, GomokuStyle style)
{
    cairo_save(cr);
    cairo_scale(cr, cell, cell);
    paint_shape(cr, mark, style);
    cairo_restore(cr);

    if (mark.number > 0) {
        g_autofree char *text = g_strdup_printf("%d", mark.number);
        g_autoptr(PangoLayout) layout =
            create_layout(cr, (mark.number < 100 ? 0.44 : 0.37) * cell, PANGO_WEIGHT_BOLD);
        set_color(cr, mark.color == GOMOKU_BLACK ? WHITE : BLACK, 0.88);
        show_centred(cr, layout, text, 0, 0);
    }
}

void gomoku_paint_winning_line(cairo_t *cr, const GomokuGeometry *geometry, GomokuPoint first,
                               GomokuPoint last, double progress)
{
    const double x = gomoku_geometry_get_x(geometry, first);
    const double y = gomoku_geometry_get_y(geometry, first);
    cairo_move_to(cr, x, y);
    cairo_rel_line_to(cr, (gomoku_geometry_get_x(geometry, last) - x) * progress,
                      (gomoku_geometry_get_y(geometry, last) - y) * progress);
    stroke_with_halo(cr, RED, 0.13 * geometry->cell);
}
