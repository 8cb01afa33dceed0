/* Patterns: what a stone would make along its four lines together. */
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

/* A cross without its directions. From the top bit: its GomokuThreat, a bit for "may be forbidden",
 * and the index of its four lines taken in no order. A greater threat is thus a greater pattern. */
typedef guint16 GomokuPattern;

enum {
    GOMOKU_N_CROSSES = 1 << 16,
    GOMOKU_N_PATTERNS = 3876, /* ways to pick four of sixteen lines, with repeats */
    GOMOKU_PATTERN_MAYBE_FORBIDDEN = 1 << 12,
    GOMOKU_PATTERN_THREAT_SHIFT = 13,
};

/* The pattern of every cross, for a colour bound by `bans`. Built on first use and shared. */
const GomokuPattern *gomoku_pattern_table_get(unsigned bans);

static inline GomokuLineClass gomoku_cross_line(GomokuCross cross, int direction)
{
    return cross >> (4 * direction) & 0xf;
}

/* None where the pattern alone makes the point forbidden. */
static inline GomokuThreat gomoku_pattern_threat(GomokuPattern pattern)
{
    return pattern >> GOMOKU_PATTERN_THREAT_SHIFT;
}

static inline int gomoku_pattern_index(GomokuPattern pattern)
{
    return pattern & (GOMOKU_PATTERN_MAYBE_FORBIDDEN - 1);
}
