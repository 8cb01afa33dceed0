#include "draw/painter.h"

#include "draw/cairo-utils.h"
#include "draw/wood.h"

enum { CORNER_RADIUS = 12 }; /* logical pixels, as in style.css */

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

static void paint_closed_area(cairo_t *cr, const GomokuGeometry *geometry, const bool *closed)
{
    const int cell = geometry->cell;
    for (int i = 0; i < geometry->size * geometry->size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, geometry->size);
        if (closed[point])
            cairo_rectangle(cr, floor(gomoku_geometry_get_x(geometry, point) - cell / 2.0),
                            floor(gomoku_geometry_get_y(geometry, point) - cell / 2.0), cell, cell);
    }
    set_color(cr, SHADOW, 0.26);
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

/* The tones differ in their outlines too, for those who cannot tell the colours apart. */
static void outline_bands(cairo_t *cr, const GomokuGeometry *geometry,
                          const GomokuUnderlay *underlay, double opacity)
{
    const double dashes[] = {0.17 * geometry->cell, 0.11 * geometry->cell};
    cairo_save(cr);
    cairo_set_line_width(cr, MAX(0.05 * geometry->cell, 1.3 * geometry->scale));
    for (int i = 0; i < underlay->n_bands; i++) {
        const bool warns = underlay->bands[i].tone == GOMOKU_TONE_WARNING;
        add_band(cr, geometry, &underlay->bands[i]);
        cairo_set_dash(cr, dashes, warns ? G_N_ELEMENTS(dashes) : 0, 0);
        set_color(cr, warns ? 0xe8262b : 0x2a7be6, opacity);
        cairo_stroke(cr);
    }
    cairo_restore(cr);
}

void gomoku_paint_underlay(cairo_t *cr, const GomokuGeometry *geometry,
                           const GomokuUnderlay *underlay)
{
    paint_closed_area(cr, geometry, underlay->closed);
    for (int i = 0; i < underlay->n_bands; i++) {
        const bool warns = underlay->bands[i].tone == GOMOKU_TONE_WARNING;
        add_band(cr, geometry, &underlay->bands[i]);
        set_color(cr, warns ? 0xff4a3d : 0x7db9ff, warns ? 0.26 : 0.55);
        cairo_fill(cr);
    }
    outline_bands(cr, geometry, underlay, 0.95);
}

/* Faintly, so that a band can be followed through a crowd without scoring its stones. */
void gomoku_paint_band_outlines(cairo_t *cr, const GomokuGeometry *geometry,
                                const GomokuUnderlay *underlay)
{
    outline_bands(cr, geometry, underlay, 0.22);
}

static GomokuMark get_sign_mark(GomokuSign sign, int number)
{
    switch (sign) {
    case GOMOKU_SIGN_FUTURE_BLACK:
        return (GomokuMark){GOMOKU_MARK_FAINT_STONE, GOMOKU_BLACK, number};
    case GOMOKU_SIGN_FUTURE_WHITE:
        return (GomokuMark){GOMOKU_MARK_FAINT_STONE, GOMOKU_WHITE, number};
    case GOMOKU_SIGN_VARIATION_BLACK:
        return (GomokuMark){GOMOKU_MARK_VARIATION, GOMOKU_BLACK, 0};
    case GOMOKU_SIGN_VARIATION_WHITE:
        return (GomokuMark){GOMOKU_MARK_VARIATION, GOMOKU_WHITE, 0};
    case GOMOKU_SIGN_CANDIDATE:
        return (GomokuMark){GOMOKU_MARK_CANDIDATE, GOMOKU_BLACK, number};
    default:
        return (GomokuMark){.kind =
                                sign == GOMOKU_SIGN_CHECK ? GOMOKU_MARK_CHECK : GOMOKU_MARK_WRONG};
    }
}

int gomoku_scene_get_marks(const GomokuScene *scene, GomokuPoint point,
                           GomokuMark marks[GOMOKU_MAX_POINT_MARKS])
{
    const GomokuSign sign = scene->signs[point];
    int count = 0;
    if (scene->stones[point] != GOMOKU_EMPTY) {
        const bool is_bare = sign == GOMOKU_SIGN_NONE;
        const bool has_dot =
            is_bare && point == scene->last_stone && scene->winning_row.length == 0;
        marks[count++] = (GomokuMark){
            .kind = has_dot ? GOMOKU_MARK_LAST_STONE : GOMOKU_MARK_STONE,
            .color = scene->stones[point],
            .number = is_bare && scene->show_numbers ? scene->numbers[point] : 0,
        };
    } else if (scene->bans[point] != GOMOKU_BAN_NONE && sign == GOMOKU_SIGN_NONE) {
        marks[count++] = (GomokuMark){.kind = GOMOKU_MARK_FORBIDDEN};
    }
    if (sign != GOMOKU_SIGN_NONE)
        marks[count++] = get_sign_mark(sign, scene->numbers[point]);
    return count;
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
    gomoku_paint_board(cr, geometry, style);
    gomoku_paint_underlay(cr, geometry, &scene->underlay);
    /* From the top, so that each shadow falls beneath the next stone. */
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_at(i % size, size - 1 - i / size);
        GomokuMark marks[GOMOKU_MAX_POINT_MARKS];
        const int count = gomoku_scene_get_marks(scene, point, marks);
        for (int k = 0; k < count; k++)
            paint_mark_at(cr, geometry, style, point, marks[k]);
    }
    gomoku_paint_band_outlines(cr, geometry, &scene->underlay);
    if (scene->hint != GOMOKU_NO_POINT)
        paint_mark_at(cr, geometry, style, scene->hint, (GomokuMark){.kind = GOMOKU_MARK_HINT});
    if (scene->winning_row.length > 0)
        gomoku_paint_winning_line(cr, geometry, scene->winning_row.first, scene->winning_row.last,
                                  1);
}
