/* Lists of points. */
#pragma once

#include "rules/point.h"

typedef struct {
    int count;
    GomokuPoint items[GOMOKU_MAX_STONES];
} GomokuPoints;

static inline bool gomoku_point_is_among(GomokuPoint point, const GomokuPoint *points, int count)
{
    for (int i = 0; i < count; i++) {
        if (points[i] == point)
            return true;
    }
    return false;
}

static inline bool gomoku_points_contain(const GomokuPoints *points, GomokuPoint point)
{
    return gomoku_point_is_among(point, points->items, points->count);
}
