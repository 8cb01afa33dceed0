/* Straight-grained wood, the same plank at every size. */
#pragma once

#include <cairo.h>

/* Fills the square from the origin to (side, side). `light` is 1 for daylight, less in the dark. */
void gomoku_paint_wood(cairo_t *cr, int side, double light);
