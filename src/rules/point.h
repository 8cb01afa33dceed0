/* Points: a column from the left and a row from the bottom, both counted from 0. */
#pragma once

#include "gomoku.h"

enum {
    GOMOKU_MIN_SIZE = 5,
    GOMOKU_MAX_SIZE = 22,
    GOMOKU_MAX_STONES = GOMOKU_MAX_SIZE * GOMOKU_MAX_SIZE,
    /* Wider than any board, so that a step over the side never lands on the next row. */
    GOMOKU_STRIDE = 32,
    GOMOKU_POINT_LIMIT = GOMOKU_STRIDE * GOMOKU_MAX_SIZE,
    GOMOKU_N_DIRECTIONS = 4,
    GOMOKU_N_SYMMETRIES = 8,
};

static inline GomokuPoint gomoku_point_at(int column, int row)
{
    return row * GOMOKU_STRIDE + column;
}

static inline int gomoku_point_column(GomokuPoint point)
{
    return point % GOMOKU_STRIDE;
}

static inline int gomoku_point_row(GomokuPoint point)
{
    return point / GOMOKU_STRIDE;
}

static inline bool gomoku_point_is_on_board(GomokuPoint point, int size)
{
    return point >= 0 && gomoku_point_column(point) < size && gomoku_point_row(point) < size;
}

/* The board's points in one run, for an `index` below size × size. */
static inline GomokuPoint gomoku_point_nth(int index, int size)
{
    return gomoku_point_at(index % size, index / size);
}

/* The point under one of the board's reflections and rotations. Symmetry 0 is the identity. A pass
 * and GOMOKU_NO_POINT stay as they are. */
static inline GomokuPoint gomoku_point_transform(GomokuPoint point, int symmetry, int size)
{
    if (point < 0)
        return point;
    const int x = symmetry & 1 ? size - 1 - gomoku_point_column(point) : gomoku_point_column(point);
    const int y = symmetry & 2 ? size - 1 - gomoku_point_row(point) : gomoku_point_row(point);
    return symmetry & 4 ? gomoku_point_at(y, x) : gomoku_point_at(x, y);
}

/* The symmetry that does `first` and then `second`. */
static inline int gomoku_symmetry_compose(int first, int second)
{
    const int flips = first & 4 ? (second & 1) << 1 | (second & 2) >> 1 : second & 3;
    return first ^ flips ^ (second & 4);
}

static inline int gomoku_symmetry_invert(int symmetry)
{
    return symmetry == 5 || symmetry == 6 ? symmetry ^ 3 : symmetry;
}

/* What to add to a point to go across, up, up to the right and down to the right. */
static inline int gomoku_direction_step(int direction)
{
    static const int steps[GOMOKU_N_DIRECTIONS] = {1, GOMOKU_STRIDE, GOMOKU_STRIDE + 1,
                                                   1 - GOMOKU_STRIDE};
    return steps[direction];
}

static inline GomokuColor gomoku_color_other(GomokuColor color)
{
    return color == GOMOKU_BLACK ? GOMOKU_WHITE : GOMOKU_BLACK;
}

/* The name in capitals, as people read it: "H8". */
GomokuPointName gomoku_point_label(GomokuPoint point);
