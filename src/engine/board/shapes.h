/* What a stone would make along its four lines together. */
#pragma once

#include "engine/board/lines.h"

typedef enum {
    GOMOKU_THREAT_NONE,
    GOMOKU_THREAT_BUILD, /* a two, or a closed three */
    GOMOKU_THREAT_OPEN_THREE,
    GOMOKU_THREAT_DOUBLE_THREE,
    GOMOKU_THREAT_FOUR,
    GOMOKU_THREAT_FOUR_THREE,
    GOMOKU_THREAT_OPEN_FOUR, /* or two fours: either way, two points that make five */
    GOMOKU_THREAT_FIVE,
    GOMOKU_N_THREATS,
} GomokuThreat;

/* A point's four line classes, four bits each, by direction. */
typedef guint16 GomokuCross;

/* A cross summed up. From the top: its GomokuThreat, a bit for "may be forbidden", and the index
 * of its four lines taken in no order. A greater threat is thus a greater shape. */
typedef guint16 GomokuShape;

enum {
    GOMOKU_N_CROSSES = 1 << 16,
    GOMOKU_N_SHAPES = 3876, /* ways to pick four of sixteen lines, with repeats */
    GOMOKU_SHAPE_MAYBE_FORBIDDEN = 1 << 12,
    GOMOKU_SHAPE_THREAT_SHIFT = 13,
};

/* The shape of every cross, for a colour bound by `bans`. Built on first use and shared. */
const GomokuShape *gomoku_shape_table_get(unsigned bans);

static inline GomokuLineClass gomoku_cross_line(GomokuCross cross, int direction)
{
    return cross >> (4 * direction) & 0xf;
}

/* None where the shape alone makes the point forbidden. */
static inline GomokuThreat gomoku_shape_threat(GomokuShape shape)
{
    return shape >> GOMOKU_SHAPE_THREAT_SHIFT;
}

static inline int gomoku_shape_index(GomokuShape shape)
{
    return shape & (GOMOKU_SHAPE_MAYBE_FORBIDDEN - 1);
}
