/* Fives, fours and threes, and the forbidden points that follow from them, by the definitions in
 * docs/rules.md. Slow and obvious: the engine has its own detector, which is tested against this.
 */
#pragma once

#include "rules/board.h"

/* From the weakest. */
typedef enum {
    GOMOKU_SHAPE_LINE, /* stones with room to become five, and no threat yet */
    GOMOKU_SHAPE_SPLIT_THREE,
    GOMOKU_SHAPE_OPEN_THREE,
    GOMOKU_SHAPE_FOUR,
    GOMOKU_SHAPE_OPEN_FOUR,
    GOMOKU_SHAPE_OVERLINE, /* six or more that do not win */
    GOMOKU_SHAPE_FIVE,     /* or more, where that wins */
} GomokuShapeKind;

typedef struct {
    GomokuShapeKind kind;
    GomokuColor color;
    GomokuPoint first; /* its outermost stones */
    GomokuPoint last;
    int direction;
} GomokuShape;

enum { GOMOKU_MAX_SHAPES = 48 };

typedef struct {
    int count;
    GomokuShape items[GOMOKU_MAX_SHAPES];
} GomokuShapes;

/* Leaves out a shape that is there already, or that there is no room for. */
void gomoku_shapes_add(GomokuShapes *shapes, const GomokuShape *shape);
/* Adds those of `from` whose kinds lie between `least` and `most`, and returns how many do. */
int gomoku_shapes_add_kinds(GomokuShapes *shapes, const GomokuShapes *from, GomokuShapeKind least,
                            GomokuShapeKind most);
int gomoku_shapes_count(const GomokuShapes *shapes, GomokuShapeKind least, GomokuShapeKind most);

/* What a stone of `color` on `point` is part of, or would be. A line may be that stone alone. */
GomokuShapes gomoku_shapes_through(const GomokuBoard *board, GomokuPoint point, GomokuColor color);
/* Of the five-point windows through `point` that `color` could still fill and win with, the one
 * that holds most of its stones: from the first of them to the last, with their number as the
 * length. */
GomokuRow gomoku_board_find_fullest_window(const GomokuBoard *board, GomokuPoint point,
                                           GomokuColor color, int direction);

/* Why `color` may not play the empty `point`, or GOMOKU_BAN_NONE. */
GomokuBan gomoku_board_find_ban(const GomokuBoard *board, GomokuPoint point, GomokuColor color);
/* The shapes that make `point` forbidden to `color`: none, if it is not. */
GomokuShapes gomoku_shapes_of_ban(const GomokuBoard *board, GomokuPoint point, GomokuColor color);

static inline bool gomoku_shape_is_three(const GomokuShape *shape)
{
    return shape->kind == GOMOKU_SHAPE_SPLIT_THREE || shape->kind == GOMOKU_SHAPE_OPEN_THREE;
}
