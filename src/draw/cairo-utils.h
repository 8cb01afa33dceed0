/* The colours and small cairo steps that the files of this folder share. */
#pragma once

#include <math.h>
#include <pango/pangocairo.h>

#define STONE_RADIUS 0.47 /* in cells, as are the other bare lengths in this folder */

enum {
    BLACK = 0x000000,
    WHITE = 0xffffff,
    RED = 0xd6191f,
    BLUE = 0x1263d2,
    EMBER = 0xe8500a,
    AMBER = 0xffa04d,
    GOLD = 0xffe14d,
    GREEN = 0x15803d,
};

static inline double channel(guint32 rgb, int shift)
{
    return (rgb >> shift & 0xff) / 255.0;
}

static inline void set_color(cairo_t *cr, guint32 rgb, double alpha)
{
    cairo_set_source_rgba(cr, channel(rgb, 16), channel(rgb, 8), channel(rgb, 0), alpha);
}

static inline void add_stop(cairo_pattern_t *gradient, double offset, guint32 rgb, double alpha)
{
    cairo_pattern_add_color_stop_rgba(gradient, offset, channel(rgb, 16), channel(rgb, 8),
                                      channel(rgb, 0), alpha);
}

static inline void add_circle(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
}

static inline void fill_with(cairo_t *cr, cairo_pattern_t *gradient)
{
    cairo_set_source(cr, gradient);
    cairo_fill(cr);
    cairo_pattern_destroy(gradient);
}

static inline PangoLayout *create_layout(cairo_t *cr, double pixels, PangoWeight weight)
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
static inline void show_centred(cairo_t *cr, PangoLayout *layout, const char *text, double x,
                                double y)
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
