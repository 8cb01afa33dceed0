/* Wood and slate, the same slab at every size. Each fills the square from the origin to
 * (side, side). */
#pragma once

#include <cairo.h>

/* `light` is 1 for daylight, less in the dark. */
void gomoku_paint_wood(cairo_t *cr, int side, double light);
void gomoku_paint_slate(cairo_t *cr, int side);
