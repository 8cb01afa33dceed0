#include "draw/geometry.h"

#include <math.h>

GomokuGeometry gomoku_geometry_make(int size, int side, double scale, bool has_coordinates)
{
    return gomoku_geometry_make_region(size, (GomokuRegion){0, 0, size}, side, scale,
                                       has_coordinates);
}

GomokuGeometry gomoku_geometry_make_region(int size, GomokuRegion region, int side, double scale,
                                           bool has_coordinates)
{
    const double margin_in_cells = has_coordinates ? 1.12 : 0.7;
    const int cell = MAX(1, (int)(side / (region.span - 1 + 2 * margin_in_cells)));
    const int line = MAX((int)lround(scale), (cell + 20) / 50);
    return (GomokuGeometry){
        .size = size,
        .region = region,
        .side = side,
        .scale = scale,
        .cell = cell,
        .line = line,
        .origin = (side - cell * (region.span - 1) - line) / 2,
        .has_coordinates = has_coordinates,
    };
}

bool gomoku_geometry_equal(const GomokuGeometry *a, const GomokuGeometry *b)
{
    return a->size == b->size && memcmp(&a->region, &b->region, sizeof a->region) == 0 &&
           a->side == b->side && a->scale == b->scale && a->has_coordinates == b->has_coordinates;
}

bool gomoku_geometry_shows(const GomokuGeometry *geometry, GomokuPoint point)
{
    const GomokuRegion *region = &geometry->region;
    const int column = gomoku_point_column(point) - region->left;
    const int row = gomoku_point_row(point) - region->bottom;
    return column >= 0 && column < region->span && row >= 0 && row < region->span;
}

static double centre_of_line(const GomokuGeometry *geometry, int index)
{
    return geometry->origin + index * geometry->cell + geometry->line / 2.0;
}

double gomoku_geometry_get_x(const GomokuGeometry *geometry, GomokuPoint point)
{
    return centre_of_line(geometry, gomoku_point_column(point) - geometry->region.left);
}

double gomoku_geometry_get_y(const GomokuGeometry *geometry, GomokuPoint point)
{
    const GomokuRegion *region = &geometry->region;
    return centre_of_line(geometry, region->bottom + region->span - 1 - gomoku_point_row(point));
}

GomokuPoint gomoku_geometry_find_point(const GomokuGeometry *geometry, double x, double y)
{
    const GomokuRegion *region = &geometry->region;
    const int column = (int)lround((x - centre_of_line(geometry, 0)) / geometry->cell);
    const int from_top = (int)lround((y - centre_of_line(geometry, 0)) / geometry->cell);
    if (column < 0 || column >= region->span || from_top < 0 || from_top >= region->span)
        return GOMOKU_NO_POINT;
    return gomoku_point_at(region->left + column, region->bottom + region->span - 1 - from_top);
}
