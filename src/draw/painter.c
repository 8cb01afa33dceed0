#include "draw/painter.h"

#include "draw/cairo-utils.h"
#include "draw/grain.h"

enum { CORNER_RADIUS = 12 }; /* logical pixels, as in style.css */

static double get_corner_radius(const GomokuGeometry *geometry)
{
    return MIN(CORNER_RADIUS * geometry->scale, geometry->side / 10.0);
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

static void paint_paper(cairo_t *cr, const GomokuGeometry *geometry, GomokuStyle style)
{
    set_color(cr, gomoku_style_get_palette(style)->ground, 1);
    if (style == GOMOKU_STYLE_PRINT) {
        cairo_paint(cr);
        return;
    }
    /* The edge keeps it apart from a light window. */
    cairo_save(cr);
    cairo_translate(cr, geometry->scale / 2.0, geometry->scale / 2.0);
    add_rounded_square(cr, geometry->side - geometry->scale, get_corner_radius(geometry));
    cairo_fill_preserve(cr);
    set_color(cr, 0xbdb5a2, 1);
    cairo_set_line_width(cr, geometry->scale);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void paint_slab(cairo_t *cr, const GomokuGeometry *geometry, GomokuStyle style)
{
    const guint32 shadow = gomoku_style_get_palette(style)->shadow;
    const double side = geometry->side;
    const double radius = get_corner_radius(geometry);
    if (style == GOMOKU_STYLE_SLATE)
        gomoku_paint_slate(cr, geometry->side);
    else
        gomoku_paint_wood(cr, geometry->side, style == GOMOKU_STYLE_DIM_WOOD ? 0.92 : 1);

    /* A bevelled edge, lit from above. */
    cairo_save(cr);
    cairo_pattern_t *edge = cairo_pattern_create_linear(0, 0, 0, side);
    add_stop(edge, 0, WHITE, style == GOMOKU_STYLE_SLATE ? 0.16 : 0.4);
    add_stop(edge, radius / side, shadow, 0.08);
    add_stop(edge, 1 - radius / side, shadow, 0.12);
    add_stop(edge, 1, shadow, 0.3);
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

/* The board's outer lines are doubled, outwards. Where it goes on, the lines run out a little. */
static void add_grid(cairo_t *cr, const GomokuGeometry *geometry)
{
    const GomokuRegion *region = &geometry->region;
    const int line = geometry->line;
    const int last = region->span - 1;
    const int run = geometry->has_coordinates ? geometry->cell * 2 / 5 : geometry->origin;
    const int before[2] = {region->left, geometry->size - region->bottom - region->span};
    for (int axis = 0; axis < 2; axis++) {
        const int start = geometry->origin - (before[!axis] > 0 ? run : line);
        const int end = geometry->origin + last * geometry->cell + line +
                        (before[!axis] + region->span < geometry->size ? run : line);
        for (int i = 0; i <= last; i++) {
            const int index = before[axis] + i;
            const int at = geometry->origin + i * geometry->cell - (index == 0 ? line : 0);
            const int width = index == 0 || index == geometry->size - 1 ? 2 * line : line;
            if (axis == 0)
                cairo_rectangle(cr, at, start, width, end - start);
            else
                cairo_rectangle(cr, start, at, end - start, width);
        }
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
        if (gomoku_geometry_shows(geometry, point))
            add_circle(cr, gomoku_geometry_get_x(geometry, point),
                       gomoku_geometry_get_y(geometry, point),
                       0.075 * geometry->cell + 0.6 * geometry->line);
    }
}

static void paint_coordinates(cairo_t *cr, const GomokuGeometry *geometry)
{
    const double pixels =
        MAX(0.31 * geometry->cell, MIN(9.0 * geometry->scale, 0.5 * geometry->cell));
    /* Midway between the edge of the board and a stone on the first line. */
    const double inset =
        (geometry->origin - STONE_RADIUS * geometry->cell) / 2 + 0.04 * geometry->cell;
    g_autoptr(PangoLayout) layout = create_layout(cr, pixels, PANGO_WEIGHT_NORMAL);
    const GomokuRegion *region = &geometry->region;
    for (int i = 0; i < region->span; i++) {
        const GomokuPoint point = gomoku_point_at(region->left + i, region->bottom + i);
        const GomokuPointName label = gomoku_point_label(point);
        const char letter[] = {label.text[0], '\0'};
        show_centred(cr, layout, letter, gomoku_geometry_get_x(geometry, point),
                     geometry->side - inset - geometry->scale);
        show_centred(cr, layout, label.text + 1, inset, gomoku_geometry_get_y(geometry, point));
    }
}

void gomoku_paint_board(cairo_t *cr, const GomokuGeometry *geometry, GomokuStyle style)
{
    const GomokuPalette *palette = gomoku_style_get_palette(style);
    if (palette->is_flat)
        paint_paper(cr, geometry, style);
    else
        paint_slab(cr, geometry, style);
    set_color(cr, palette->ink, palette->line_opacity);
    add_grid(cr, geometry);
    cairo_fill(cr);
    set_color(cr, palette->ink, 1);
    add_star_points(cr, geometry);
    cairo_fill(cr);
    if (geometry->has_coordinates)
        paint_coordinates(cr, geometry);
}

static void paint_closed_area(cairo_t *cr, const GomokuGeometry *geometry,
                              const GomokuPalette *palette, const bool *closed)
{
    const int cell = geometry->cell;
    for (int i = 0; i < geometry->size * geometry->size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, geometry->size);
        if (closed[point])
            cairo_rectangle(cr, floor(gomoku_geometry_get_x(geometry, point) - cell / 2.0),
                            floor(gomoku_geometry_get_y(geometry, point) - cell / 2.0), cell, cell);
    }
    set_color(cr, palette->shadow, 0.26);
    cairo_fill(cr);
}

static void add_band(cairo_t *cr, const GomokuGeometry *geometry, const GomokuBand *band)
{
    const double x = gomoku_geometry_get_x(geometry, band->first);
    const double y = gomoku_geometry_get_y(geometry, band->first);
    const double to_x = gomoku_geometry_get_x(geometry, band->last);
    const double to_y = gomoku_geometry_get_y(geometry, band->last);
    const double angle = atan2(to_y - y, to_x - x);
    const double radius = 0.54 * geometry->cell;
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, angle + G_PI_2, angle + 3 * G_PI_2);
    cairo_arc(cr, to_x, to_y, radius, angle - G_PI_2, angle + G_PI_2);
    cairo_close_path(cr);
}

/* The styles differ in their outlines too, for those who cannot tell the colours apart. */
static void outline_bands(cairo_t *cr, const GomokuGeometry *geometry, const GomokuPalette *palette,
                          const GomokuUnderlay *underlay, double opacity)
{
    const double dashes[] = {0.17 * geometry->cell, 0.11 * geometry->cell};
    cairo_save(cr);
    cairo_set_line_width(cr, MAX(0.05 * geometry->cell, 1.3 * geometry->scale));
    for (int i = 0; i < underlay->n_bands; i++) {
        const bool warns = underlay->bands[i].style == GOMOKU_BAND_WARNING;
        add_band(cr, geometry, &underlay->bands[i]);
        cairo_set_dash(cr, dashes, warns ? G_N_ELEMENTS(dashes) : 0, 0);
        set_color(cr, warns ? palette->red : palette->ink, (warns ? 1 : 0.55) * opacity);
        cairo_stroke(cr);
    }
    cairo_restore(cr);
}

void gomoku_paint_underlay(cairo_t *cr, const GomokuGeometry *geometry, GomokuStyle style,
                           const GomokuUnderlay *underlay)
{
    const GomokuPalette *palette = gomoku_style_get_palette(style);
    paint_closed_area(cr, geometry, palette, underlay->closed);
    for (int i = 0; i < underlay->n_bands; i++) {
        const bool warns = underlay->bands[i].style == GOMOKU_BAND_WARNING;
        add_band(cr, geometry, &underlay->bands[i]);
        set_color(cr, warns ? 0xff4a3d : palette->band, (warns ? 0.5 : 1) * palette->band_opacity);
        cairo_fill(cr);
    }
    outline_bands(cr, geometry, palette, underlay, 0.95);
}

/* Faint, so that the stones under them stay readable. */
void gomoku_paint_band_outlines(cairo_t *cr, const GomokuGeometry *geometry, GomokuStyle style,
                                const GomokuUnderlay *underlay)
{
    outline_bands(cr, geometry, gomoku_style_get_palette(style), underlay, 0.22);
}

static GomokuMark get_sign_mark(GomokuSign sign, int number)
{
    static const GomokuMark marks[] = {
        [GOMOKU_SIGN_CHECK] = {.kind = GOMOKU_MARK_CHECK},
        [GOMOKU_SIGN_HOLDS] = {.kind = GOMOKU_MARK_CHECK},
        [GOMOKU_SIGN_LOSES] = {.kind = GOMOKU_MARK_SLASH},
        [GOMOKU_SIGN_WRONG] = {.kind = GOMOKU_MARK_WRONG},
        [GOMOKU_SIGN_FUTURE_BLACK] = {.kind = GOMOKU_MARK_FAINT_STONE, .color = GOMOKU_BLACK},
        [GOMOKU_SIGN_FUTURE_WHITE] = {.kind = GOMOKU_MARK_FAINT_STONE, .color = GOMOKU_WHITE},
        [GOMOKU_SIGN_VARIATION_BLACK] = {.kind = GOMOKU_MARK_VARIATION, .color = GOMOKU_BLACK},
        [GOMOKU_SIGN_VARIATION_WHITE] = {.kind = GOMOKU_MARK_VARIATION, .color = GOMOKU_WHITE},
        [GOMOKU_SIGN_CANDIDATE] = {.kind = GOMOKU_MARK_CANDIDATE, .color = GOMOKU_BLACK},
        [GOMOKU_SIGN_OFFER] = {.kind = GOMOKU_MARK_OFFER, .color = GOMOKU_BLACK},
    };
    GomokuMark mark = marks[sign];
    if (mark.kind == GOMOKU_MARK_FAINT_STONE || mark.kind == GOMOKU_MARK_CANDIDATE)
        mark.number = number;
    if (mark.kind == GOMOKU_MARK_OFFER)
        mark.label = gomoku_offer_get_letter(number - 1);
    return mark;
}

static GomokuMark add_markup(GomokuMark mark, const GomokuScene *scene, GomokuPoint point)
{
    const char *label = scene->markup.labels[point];
    mark.label = label[0] != '\0' ? label : NULL;
    mark.symbol = scene->markup.symbols[point];
    return mark;
}

/* Markup takes the place of a variation's dot, and gives way to the other signs. */
static int get_empty_point_marks(const GomokuScene *scene, GomokuPoint point, GomokuMark *mark)
{
    const GomokuSign sign = scene->signs[point];
    const bool is_dot = sign == GOMOKU_SIGN_VARIATION_BLACK || sign == GOMOKU_SIGN_VARIATION_WHITE;
    const bool is_banned = scene->bans[point] != GOMOKU_BAN_NONE;
    *mark = add_markup((GomokuMark){.kind = is_banned ? GOMOKU_MARK_FORBIDDEN : GOMOKU_MARK_PLATE},
                       scene, point);
    const bool has_markup = mark->label != NULL || mark->symbol != GOMOKU_SYMBOL_NONE;
    if (sign == GOMOKU_SIGN_NONE || (is_dot && has_markup))
        return is_banned || has_markup;

    *mark = get_sign_mark(sign, scene->numbers[point]);
    if (sign == GOMOKU_SIGN_CANDIDATE)
        *mark = add_markup(*mark, scene, point);
    return 1;
}

int gomoku_scene_get_marks(const GomokuScene *scene, GomokuPoint point,
                           GomokuMark marks[GOMOKU_MAX_POINT_MARKS])
{
    if (scene->stones[point] == GOMOKU_EMPTY)
        return get_empty_point_marks(scene, point, marks);

    marks[0] = (GomokuMark){.kind = GOMOKU_MARK_STONE, .color = scene->stones[point]};
    if (scene->signs[point] != GOMOKU_SIGN_NONE) {
        marks[1] = get_sign_mark(scene->signs[point], scene->numbers[point]);
        return 2;
    }
    if (point == scene->last_stone && scene->winning_row.length == 0)
        marks[0].kind = GOMOKU_MARK_LAST_STONE;
    marks[0].number = scene->show_numbers ? scene->numbers[point] : 0;
    marks[0] = add_markup(marks[0], scene, point);
    return 1;
}

static void paint_mark_at(cairo_t *cr, const GomokuGeometry *geometry, GomokuStyle style,
                          GomokuPoint point, GomokuMark mark)
{
    cairo_save(cr);
    cairo_translate(cr, gomoku_geometry_get_x(geometry, point),
                    gomoku_geometry_get_y(geometry, point));
    gomoku_paint_mark(cr, mark, geometry->cell, style);
    cairo_restore(cr);
}

void gomoku_paint_scene(cairo_t *cr, const GomokuGeometry *geometry, GomokuStyle style,
                        const GomokuScene *scene)
{
    const int size = scene->size;
    gomoku_paint_underlay(cr, geometry, style, &scene->underlay);
    /* From the top, so that each shadow falls beneath the next stone. */
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_at(i % size, size - 1 - i / size);
        GomokuMark marks[GOMOKU_MAX_POINT_MARKS];
        const int count = gomoku_geometry_shows(geometry, point)
                              ? gomoku_scene_get_marks(scene, point, marks)
                              : 0;
        for (int k = 0; k < count; k++)
            paint_mark_at(cr, geometry, style, point, marks[k]);
    }
    gomoku_paint_band_outlines(cr, geometry, style, &scene->underlay);
    if (scene->hint != GOMOKU_NO_POINT)
        paint_mark_at(cr, geometry, style, scene->hint, (GomokuMark){.kind = GOMOKU_MARK_HINT});
    if (scene->winning_row.length > 0)
        gomoku_paint_winning_line(cr, geometry, scene->winning_row.first, scene->winning_row.last,
                                  1);
}

void gomoku_paint_miniature(cairo_t *cr, const GomokuGeometry *geometry, GomokuStyle style,
                            const GomokuScene *scene)
{
    const GomokuPalette *palette = gomoku_style_get_palette(style);
    add_rounded_square(cr, geometry->side, get_corner_radius(geometry));
    set_color(cr, palette->ground, 1);
    cairo_fill(cr);
    add_grid(cr, geometry);
    set_color(cr, palette->ink, 0.36 * palette->line_opacity);
    cairo_fill(cr);

    cairo_set_line_width(cr, 0.7 * geometry->scale);
    for (GomokuColor color = GOMOKU_BLACK; color <= GOMOKU_WHITE; color++) {
        for (int i = 0; i < scene->size * scene->size; i++) {
            const GomokuPoint point = gomoku_point_nth(i, scene->size);
            if (scene->stones[point] == color)
                add_circle(cr, gomoku_geometry_get_x(geometry, point),
                           gomoku_geometry_get_y(geometry, point), STONE_RADIUS * geometry->cell);
        }
        set_color(cr, color == GOMOKU_BLACK ? 0x141518 : WHITE, 1);
        cairo_fill_preserve(cr);
        /* Only on paper would a white stone be lost without a rim. */
        set_color(cr, BLACK, 1);
        if (palette->is_flat)
            cairo_stroke(cr);
        cairo_new_path(cr);
    }
    if (scene->winning_row.length > 0)
        gomoku_paint_winning_line(cr, geometry, scene->winning_row.first, scene->winning_row.last,
                                  1);
}
