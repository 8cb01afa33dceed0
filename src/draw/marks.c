#include "draw/marks.h"

#include "draw/cairo-utils.h"

static void paint_shadow(cairo_t *cr, const GomokuPalette *palette)
{
    const double x = 0.025;
    const double y = 0.05;
    const double radius = GOMOKU_MARK_REACH - y;
    cairo_pattern_t *shadow = cairo_pattern_create_radial(x, y, 0.3, x, y, radius);
    add_stop(shadow, 0, palette->shadow, 0.62);
    add_stop(shadow, 0.55, palette->shadow, 0.42);
    add_stop(shadow, 0.82, palette->shadow, 0.12);
    add_stop(shadow, 1, palette->shadow, 0);
    add_circle(cr, x, y, radius);
    fill_with(cr, shadow);
}

static void paint_flat_stone(cairo_t *cr, GomokuColor color)
{
    const double rim = 0.055;
    add_circle(cr, 0, 0, STONE_RADIUS - rim / 2);
    set_color(cr, color == GOMOKU_BLACK ? BLACK : WHITE, 1);
    cairo_fill_preserve(cr);
    set_color(cr, BLACK, 1);
    cairo_set_line_width(cr, rim);
    cairo_stroke(cr);
}

/* Slate and shell, lit from the upper left, with the board's colour thrown back from below. */
static void paint_stone(cairo_t *cr, GomokuColor color, const GomokuPalette *palette)
{
    if (palette->is_flat) {
        paint_flat_stone(cr, color);
        return;
    }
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
    add_stop(bounce, 0, palette->ground, 0);
    add_stop(bounce, 1, palette->ground, 0.22);
    add_circle(cr, 0, 0, STONE_RADIUS);
    fill_with(cr, bounce);

    cairo_pattern_t *gleam = cairo_pattern_create_radial(-0.18, -0.21, 0, -0.16, -0.19, 0.17);
    add_stop(gleam, 0, WHITE, 0.22);
    add_stop(gleam, 1, WHITE, 0);
    add_circle(cr, 0, 0, STONE_RADIUS);
    fill_with(cr, gleam);

    const double rim = 0.02;
    set_color(cr, palette->shadow, 0.2);
    cairo_set_line_width(cr, rim);
    add_circle(cr, 0, 0, STONE_RADIUS - rim / 2);
    cairo_stroke(cr);
}

/* A halo lifts a mark off the lines and stones beneath it. */
static void stroke_with_halo(cairo_t *cr, guint32 rgb, guint32 halo, double width)
{
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    set_color(cr, halo, 0.6);
    cairo_set_line_width(cr, 1.55 * width);
    cairo_stroke_preserve(cr);
    set_color(cr, rgb, 1);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void paint_cross(cairo_t *cr, const GomokuPalette *palette)
{
    const double arm = 0.19;
    cairo_move_to(cr, -arm, -arm);
    cairo_line_to(cr, arm, arm);
    cairo_move_to(cr, arm, -arm);
    cairo_line_to(cr, -arm, arm);
    stroke_with_halo(cr, palette->red, palette->halo, 0.1);
}

static void paint_cursor(cairo_t *cr, const GomokuPalette *palette)
{
    for (int corner = 0; corner < 4; corner++) {
        cairo_move_to(cr, 0.26, 0.5);
        cairo_line_to(cr, 0.5, 0.5);
        cairo_line_to(cr, 0.5, 0.26);
        cairo_rotate(cr, G_PI_2);
    }
    stroke_with_halo(cr, palette->ink, palette->halo, 0.07);
}

static void paint_check(cairo_t *cr, const GomokuPalette *palette)
{
    cairo_move_to(cr, -0.2, 0.02);
    cairo_line_to(cr, -0.06, 0.17);
    cairo_line_to(cr, 0.21, -0.17);
    stroke_with_halo(cr, palette->green, palette->halo, 0.11);
}

static void paint_slash(cairo_t *cr, const GomokuPalette *palette)
{
    cairo_move_to(cr, -0.1, 0.1);
    cairo_line_to(cr, 0.1, -0.1);
    stroke_with_halo(cr, EMBER, palette->halo, 0.08);
}

static void paint_wrong(cairo_t *cr)
{
    cairo_move_to(cr, 0, -0.24);
    cairo_line_to(cr, 0.22, 0.15);
    cairo_line_to(cr, -0.22, 0.15);
    cairo_close_path(cr);
    stroke_with_halo(cr, EMBER, WHITE, 0.08);
}

static void paint_disc(cairo_t *cr, guint32 rgb, double radius)
{
    add_circle(cr, 0, 0, radius);
    set_color(cr, rgb, 1);
    cairo_fill_preserve(cr);
    set_color(cr, rgb == WHITE ? BLACK : WHITE, 0.7);
    cairo_set_line_width(cr, 0.04);
    cairo_stroke(cr);
}

/* Square and coloured, so that nobody takes it for a stone. */
static void paint_tile(cairo_t *cr, double opacity)
{
    const guint32 violet = 0x6b2f9e;
    const double radius = 0.1;
    const double half = 0.35 - radius;
    for (int corner = 0; corner < 4; corner++) {
        cairo_arc(cr, half, half, radius, 0, G_PI_2);
        cairo_rotate(cr, G_PI_2);
    }
    cairo_close_path(cr);
    set_color(cr, violet, opacity);
    cairo_fill_preserve(cr);
    set_color(cr, WHITE, 0.85 * opacity);
    cairo_set_line_width(cr, 0.04);
    cairo_stroke(cr);
}

static void paint_plate(cairo_t *cr, const GomokuPalette *palette)
{
    add_circle(cr, 0, 0, 0.41);
    set_color(cr, palette->plate, 1);
    cairo_fill(cr);
}

static bool has_text(GomokuMark mark)
{
    return mark.number > 0 || mark.label != NULL;
}

static bool has_markup(GomokuMark mark)
{
    return mark.label != NULL || mark.symbol != GOMOKU_SYMBOL_NONE;
}

static void paint_forbidden(cairo_t *cr, GomokuMark mark, const GomokuPalette *palette)
{
    cairo_save(cr);
    if (has_markup(mark)) {
        paint_plate(cr, palette);
        cairo_translate(cr, -0.33, -0.33);
        cairo_scale(cr, 0.55, 0.55);
    }
    paint_cross(cr, palette);
    cairo_restore(cr);
}

static void paint_shape(cairo_t *cr, GomokuMark mark, const GomokuPalette *palette)
{
    switch (mark.kind) {
    case GOMOKU_MARK_STONE:
    case GOMOKU_MARK_LAST_STONE:
        if (!palette->is_flat)
            paint_shadow(cr, palette);
        paint_stone(cr, mark.color, palette);
        break;
    case GOMOKU_MARK_FAINT_STONE:
        cairo_push_group(cr);
        paint_stone(cr, mark.color, palette);
        cairo_pop_group_to_source(cr);
        cairo_paint_with_alpha(cr, has_text(mark) ? 0.7 : mark.color == GOMOKU_BLACK ? 0.45 : 0.65);
        break;
    case GOMOKU_MARK_FORBIDDEN:
        paint_forbidden(cr, mark, palette);
        break;
    case GOMOKU_MARK_HINT:
        add_circle(cr, 0, 0, 0.39);
        stroke_with_halo(cr, palette->blue, palette->halo, 0.1);
        break;
    case GOMOKU_MARK_CURSOR:
        paint_cursor(cr, palette);
        break;
    case GOMOKU_MARK_CHECK:
        paint_check(cr, palette);
        break;
    case GOMOKU_MARK_SLASH:
        paint_slash(cr, palette);
        break;
    case GOMOKU_MARK_WRONG:
        paint_wrong(cr);
        break;
    case GOMOKU_MARK_VARIATION:
        paint_disc(cr, mark.color == GOMOKU_BLACK ? BLACK : WHITE, 0.15);
        break;
    case GOMOKU_MARK_CANDIDATE:
        paint_disc(cr, BLUE, mark.label != NULL ? 0.45 : 0.36);
        break;
    case GOMOKU_MARK_OFFER:
    case GOMOKU_MARK_FAINT_OFFER:
        paint_tile(cr, mark.kind == GOMOKU_MARK_OFFER ? 1 : 0.5);
        break;
    case GOMOKU_MARK_PLATE:
        paint_plate(cr, palette);
        break;
    }
}

static guint32 get_ink(GomokuMark mark, const GomokuPalette *palette)
{
    if (mark.kind == GOMOKU_MARK_PLATE || mark.kind == GOMOKU_MARK_FORBIDDEN)
        return palette->ink;
    return mark.color == GOMOKU_BLACK ? WHITE : BLACK;
}

static void add_symbol(cairo_t *cr, GomokuSymbol symbol)
{
    const double half = 0.19;
    if (symbol == GOMOKU_SYMBOL_TRIANGLE) {
        cairo_move_to(cr, 0, -0.27);
        cairo_line_to(cr, 0.24, 0.15);
        cairo_line_to(cr, -0.24, 0.15);
        cairo_close_path(cr);
    } else if (symbol == GOMOKU_SYMBOL_SQUARE) {
        cairo_rectangle(cr, -half, -half, 2 * half, 2 * half);
    } else if (symbol == GOMOKU_SYMBOL_CIRCLE) {
        add_circle(cr, 0, 0, 0.22);
    } else {
        cairo_move_to(cr, -half, -half);
        cairo_line_to(cr, half, half);
        cairo_move_to(cr, half, -half);
        cairo_line_to(cr, -half, half);
    }
}

static void paint_symbol(cairo_t *cr, GomokuMark mark, const GomokuPalette *palette)
{
    cairo_save(cr);
    if (has_text(mark)) {
        cairo_translate(cr, 0.33, -0.33);
        paint_disc(cr, WHITE, 0.19);
        cairo_scale(cr, 0.48, 0.48);
        set_color(cr, BLACK, 1);
    } else if (mark.kind == GOMOKU_MARK_LAST_STONE) {
        set_color(cr, palette->last_move[mark.color], 1);
    } else {
        set_color(cr, get_ink(mark, palette), 1);
    }
    add_symbol(cr, mark.symbol);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, has_text(mark) ? 0.1 : 0.065);
    cairo_stroke(cr);
    cairo_restore(cr);
}

/* The dot moves up out of a text's way, and leaves its colour to a symbol in the middle. */
static void paint_last_move(cairo_t *cr, GomokuMark mark, const GomokuPalette *palette)
{
    if (has_text(mark))
        add_circle(cr, 0, -0.31, 0.075);
    else if (mark.symbol == GOMOKU_SYMBOL_NONE)
        add_circle(cr, 0, 0, 0.115);
    set_color(cr, palette->last_move[mark.color], 1);
    cairo_fill(cr);
}

/* As large as fits a stone. What would be too small to read on one line goes on two. */
static void paint_label(cairo_t *cr, const char *label, double cell)
{
    const double room = 0.78 * cell;
    const double largest = 0.54 * cell;
    const double smallest = 0.27 * cell;
    g_autoptr(PangoLayout) measure = create_layout(cr, largest, PANGO_WEIGHT_BOLD);
    int width = 0;
    pango_layout_set_text(measure, label, -1);
    pango_layout_get_pixel_size(measure, &width, NULL);
    const double fitting = largest * MIN(1, room / MAX(width, 1));

    g_autoptr(PangoLayout) layout = create_layout(cr, MAX(fitting, smallest), PANGO_WEIGHT_BOLD);
    if (fitting >= smallest) {
        show_centred(cr, layout, label, 0, 0);
        return;
    }
    int height = 0;
    pango_layout_set_text(layout, label, -1);
    pango_layout_set_width(layout, pango_units_from_double(room));
    pango_layout_set_height(layout, -2);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    pango_layout_get_pixel_size(layout, NULL, &height);
    cairo_move_to(cr, -room / 2, -height / 2.0);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

static void paint_number(cairo_t *cr, int number, double cell)
{
    g_autofree char *text = g_strdup_printf("%d", number);
    g_autoptr(PangoLayout) layout =
        create_layout(cr, (number < 100 ? 0.44 : 0.37) * cell, PANGO_WEIGHT_BOLD);
    show_centred(cr, layout, text, 0, 0);
}

void gomoku_paint_mark(cairo_t *cr, GomokuMark mark, double cell, GomokuStyle style)
{
    const GomokuPalette *palette = gomoku_style_get_palette(style);
    cairo_save(cr);
    cairo_scale(cr, cell, cell);
    paint_shape(cr, mark, palette);
    if (mark.kind == GOMOKU_MARK_LAST_STONE)
        paint_last_move(cr, mark, palette);
    if (mark.symbol != GOMOKU_SYMBOL_NONE)
        paint_symbol(cr, mark, palette);
    cairo_restore(cr);

    set_color(cr, get_ink(mark, palette), palette->is_flat || mark.label != NULL ? 1 : 0.88);
    if (mark.label != NULL)
        paint_label(cr, mark.label, cell);
    else if (mark.number > 0)
        paint_number(cr, mark.number, cell);
}

/* About the origin. A stone flashes as `light` passes ½, and keeps a golden rim. */
static void paint_glow(cairo_t *cr, double light)
{
    const double flash = sin(G_PI * light);
    const double reach = GOMOKU_GLOW_REACH - 0.16 * (1 - flash);
    cairo_pattern_t *glow = cairo_pattern_create_radial(0, 0, 0, 0, 0, reach);
    add_stop(glow, 0, WHITE, 0.95 * flash);
    add_stop(glow, (STONE_RADIUS - 0.03) / reach, GOLD, 0.85 * flash);
    add_stop(glow, STONE_RADIUS / reach, GOLD, MIN(1, 2 * light));
    add_stop(glow, (STONE_RADIUS + 0.05) / reach, GOLD, 0.85 * MIN(1, 2 * light));
    add_stop(glow, 1, GOLD, 0);
    add_circle(cr, 0, 0, reach);
    fill_with(cr, glow);
}

void gomoku_paint_winning_glow(cairo_t *cr, const GomokuGeometry *geometry, const GomokuRow *row,
                               double progress)
{
    const double overlap = 2; /* so many stones are lighting up at any moment */
    const double x = gomoku_geometry_get_x(geometry, row->first);
    const double y = gomoku_geometry_get_y(geometry, row->first);
    const double step_x = (gomoku_geometry_get_x(geometry, row->last) - x) / (row->length - 1);
    const double step_y = (gomoku_geometry_get_y(geometry, row->last) - y) / (row->length - 1);
    for (int i = 0; i < row->length; i++) {
        const double light = (progress * (row->length - 1 + overlap) - i) / overlap;
        cairo_save(cr);
        cairo_translate(cr, x + i * step_x, y + i * step_y);
        cairo_scale(cr, geometry->cell, geometry->cell);
        paint_glow(cr, CLAMP(light, 0, 1));
        cairo_restore(cr);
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
    stroke_with_halo(cr, RED, WHITE, MAX(0.13 * geometry->cell, 1.8 * geometry->scale));
}
