#include "draw/marks.h"

#include "draw/cairo-utils.h"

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

static void paint_check(cairo_t *cr)
{
    cairo_move_to(cr, -0.2, 0.02);
    cairo_line_to(cr, -0.06, 0.17);
    cairo_line_to(cr, 0.21, -0.17);
    stroke_with_halo(cr, GREEN, 0.11);
}

static void paint_wrong(cairo_t *cr)
{
    cairo_move_to(cr, 0, -0.24);
    cairo_line_to(cr, 0.22, 0.15);
    cairo_line_to(cr, -0.22, 0.15);
    cairo_close_path(cr);
    stroke_with_halo(cr, EMBER, 0.08);
}

static void paint_disc(cairo_t *cr, guint32 rgb, double radius)
{
    add_circle(cr, 0, 0, radius);
    set_color(cr, rgb, 1);
    cairo_fill_preserve(cr);
    set_color(cr, rgb == WHITE ? INK : WHITE, 0.7);
    cairo_set_line_width(cr, 0.04);
    cairo_stroke(cr);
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
        cairo_paint_with_alpha(cr, mark.number > 0              ? 0.7
                                   : mark.color == GOMOKU_BLACK ? 0.45
                                                                : 0.65);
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
    case GOMOKU_MARK_CHECK:
        paint_check(cr);
        break;
    case GOMOKU_MARK_WRONG:
        paint_wrong(cr);
        break;
    case GOMOKU_MARK_VARIATION:
        paint_disc(cr, mark.color == GOMOKU_BLACK ? BLACK : WHITE, 0.15);
        break;
    case GOMOKU_MARK_CANDIDATE:
        paint_disc(cr, BLUE, 0.36);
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
