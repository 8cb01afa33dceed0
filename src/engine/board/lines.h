/* Line classes: what a stone would make along one line, looked up from the points around it. The
 * idea and most of the classes are Rapfi's. */
#pragma once

#include "rules/rule-set.h"

/* In the diagrams * is the new stone, X its own colour, O the other colour or the edge. */
typedef enum {
    GOMOKU_LINE_DEAD,            /* O _ * _ _ O      no room for five */
    GOMOKU_LINE_OVERLINE,        /* X X X * X X      where six does not win */
    GOMOKU_LINE_ONE,             /* O * _ _ _ _ */
    GOMOKU_LINE_OPEN_ONE,        /* _ _ * _ _ _ */
    GOMOKU_LINE_TWO,             /* O X * _ _ _ */
    GOMOKU_LINE_OPEN_TWO_NARROW, /* _ X _ _ * _      two points make an open three */
    GOMOKU_LINE_OPEN_TWO,        /* _ _ X _ * _ _    three do */
    GOMOKU_LINE_OPEN_TWO_WIDE,   /* _ _ _ X * _ _ _  four do */
    GOMOKU_LINE_THREE,           /* O X X * _ _ */
    GOMOKU_LINE_THREE_RICH,      /* X _ _ X * _ _ X  closed, with more than two ways to a four */
    GOMOKU_LINE_OPEN_THREE,      /* _ X X _ * _      one point makes an open four */
    GOMOKU_LINE_OPEN_THREE_WIDE, /* _ _ X X * _ _    two do */
    GOMOKU_LINE_FOUR,            /* O X X X * _ */
    GOMOKU_LINE_TWO_FOURS,       /* X _ X * X _ X */
    GOMOKU_LINE_OPEN_FOUR,       /* _ X X X * _ */
    GOMOKU_LINE_FIVE,            /* X X X X * */
    GOMOKU_N_LINES,
} GomokuLineClass;

/* A window spends two bits on each point. */
typedef enum {
    GOMOKU_SLOT_EMPTY,
    GOMOKU_SLOT_BLACK,
    GOMOKU_SLOT_WHITE,
    GOMOKU_SLOT_EDGE,
} GomokuSlot;

enum { GOMOKU_NEAR_REACH = 4, GOMOKU_FAR_REACH = 5 };

#define GOMOKU_N_LINE_WINDOWS(reach) ((gsize)1 << 4 * (reach))

typedef struct {
    /* Points seen on each side: four, or five where a sixth stone spoils a row. */
    int reach;
    /* By window, less its centre: Black's GomokuLineClass in the low four bits, White's in the
     * high. */
    const guint8 *lines;
} GomokuLineTable;

/* Built on first use and shared, from any thread. */
const GomokuLineTable *gomoku_line_table_get(const GomokuRules *rules);

static inline bool gomoku_line_is_open_three(GomokuLineClass line)
{
    return line == GOMOKU_LINE_OPEN_THREE || line == GOMOKU_LINE_OPEN_THREE_WIDE;
}
