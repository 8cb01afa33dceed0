/* Points to pixels and back. All lengths are whole device pixels, which keeps the lines crisp. */
#pragma once

#include "rules/point.h"

/* A square part of a board. */
typedef struct {
    int left;   /* its first column */
    int bottom; /* and row */
    int span;   /* points along a side */
} GomokuRegion;

typedef struct {
    int size;            /* points along a side */
    GomokuRegion region; /* what shows of them */
    int side;            /* of the board */
    double scale;        /* device pixels in a logical one: 1.25 at 125% */
    int cell;            /* from one line to the next */
    int line;            /* a line's width */
    int origin;          /* from the edge of the board to the first line */
    bool has_coordinates;
} GomokuGeometry;

GomokuGeometry gomoku_geometry_make(int size, int side, double scale, bool has_coordinates);
GomokuGeometry gomoku_geometry_make_region(int size, GomokuRegion region, int side, double scale,
                                           bool has_coordinates);
bool gomoku_geometry_equal(const GomokuGeometry *a, const GomokuGeometry *b);
bool gomoku_geometry_shows(const GomokuGeometry *geometry, GomokuPoint point);
/* The centre of a point. */
double gomoku_geometry_get_x(const GomokuGeometry *geometry, GomokuPoint point);
double gomoku_geometry_get_y(const GomokuGeometry *geometry, GomokuPoint point);
/* The nearest point, or GOMOKU_NO_POINT more than half a cell outside the grid. */
GomokuPoint gomoku_geometry_find_point(const GomokuGeometry *geometry, double x, double y);
