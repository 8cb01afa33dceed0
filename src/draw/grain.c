#include "draw/grain.h"

#include <glib.h>
#include <math.h>

/* The grain changes slowly along its length, so a few rows, blended, make the whole slab. */
enum { N_ROWS = 25 };

static double lattice(int x, int y)
{
    guint32 hash = (guint32)x * 0x27d4eb2dU + (guint32)y * 0x165667b1U;
    hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
    hash = (hash ^ hash >> 13) * 0x297a2d39U;
    return (hash >> 8) / (double)(1 << 23) - 1;
}

static double blend(double from, double to, double t)
{
    return from + (to - from) * t * t * (3 - 2 * t);
}

/* Smooth noise between -1 and 1, for positive coordinates. */
static double noise(double x, double y)
{
    const int left = (int)x;
    const int top = (int)y;
    return blend(blend(lattice(left, top), lattice(left + 1, top), x - left),
                 blend(lattice(left, top + 1), lattice(left + 1, top + 1), x - left), y - top);
}

/* How dark the wood is, about 0, at a place in the unit square. */
static double darkness(double x, double y)
{
    const double across = 1 + x + 0.007 * noise(x * 4 + 9, y * 2.5);
    const double rings = across * 58 + 2.6 * noise(across * 9, 3.5);
    const double season = rings - floor(rings);
    /* Each year's ring darkens slowly, and ends sharply. */
    const double late_wood = season < 0.82 ? pow(season / 0.82, 3) : (1 - season) / 0.18;
    return 0.42 * late_wood * (0.65 + 0.35 * noise(across * 21, y * 2)) +
           0.26 * noise(across * 6, y * 0.9 + 7) + 0.15 * noise(across * 290, y * 9) +
           0.55 * (x + y - 1);
}

static guint32 pack(double red, double green, double blue)
{
    return 0xff000000U | (guint32)red << 16 | (guint32)green << 8 | (guint32)blue;
}

static guint32 shade_wood(double x, double y, double light)
{
    /* Dim light is warm: blue fades first. */
    const double dark = darkness(x, y);
    return pack((229 - 13 * dark) * light, (187 - 20 * dark) * light * (0.5 + 0.5 * light),
                (117 - 25 * dark) * light * light);
}

/* Honed stone: faint clouds and finer streaks, a little brighter towards the upper left. */
static guint32 shade_slate(double x, double y, double light)
{
    const double dark = 4.5 * (x + y - 1) + 1.6 * noise(x * 5 + y * 2, y * 4) +
                        0.9 * noise(x * 23 + y * 3, y * 7) + 0.7 * noise(x * 260, y * 11);
    return pack((83 - dark) * light, (96 - 1.1 * dark) * light, (105 - 1.1 * dark) * light);
}

static void paint_grain(cairo_t *cr, int side, guint32 (*shade)(double, double, double),
                        double light)
{
    cairo_surface_t *slab = cairo_image_surface_create(CAIRO_FORMAT_RGB24, side, N_ROWS);
    guint32 *pixels = (void *)cairo_image_surface_get_data(slab);
    const size_t stride = cairo_image_surface_get_stride(slab) / sizeof *pixels;
    for (int row = 0; row < N_ROWS && pixels != NULL; row++) {
        for (int x = 0; x < side; x++)
            pixels[row * stride + x] = shade((double)x / side, row / (N_ROWS - 1.0), light);
    }
    cairo_surface_mark_dirty(slab);

    cairo_save(cr);
    cairo_scale(cr, 1, side / (N_ROWS - 1.0));
    cairo_set_source_surface(cr, slab, 0, -0.5);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_rectangle(cr, 0, 0, side, N_ROWS - 1);
    cairo_fill(cr);
    cairo_restore(cr);
    cairo_surface_destroy(slab);
}

void gomoku_paint_wood(cairo_t *cr, int side, double light)
{
    paint_grain(cr, side, shade_wood, light);
}

void gomoku_paint_slate(cairo_t *cr, int side)
{
    paint_grain(cr, side, shade_slate, 1);
}
