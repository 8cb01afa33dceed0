/* Stones on a board, and the rows they form. Slow and obvious: this judges the engine. */
#pragma once

#include "rules/rule-set.h"

typedef struct {
    GomokuRules rules;
    guint8 stones[GOMOKU_POINT_LIMIT]; /* a GomokuColor each */
} GomokuBoard;

/* An unbroken line of one colour. A length of 0 means no row. */
typedef struct {
    GomokuPoint first;
    GomokuPoint last;
    int length;
} GomokuRow;

void gomoku_board_init(GomokuBoard *board, const GomokuRules *rules);
/* False off the board, also when asked for GOMOKU_EMPTY. */
bool gomoku_board_holds(const GomokuBoard *board, GomokuPoint point, GomokuColor color);
int gomoku_board_count(const GomokuBoard *board, GomokuColor color);
int gomoku_board_count_stones(const GomokuBoard *board);
/* Whose turn a position that was set up is likely to be, from the stones alone. */
GomokuColor gomoku_board_guess_turn(const GomokuBoard *board);
/* Whether one of gomoku_point_transform()'s symmetries leaves the stones as they are. */
bool gomoku_board_has_symmetry(const GomokuBoard *board, int symmetry);
/* Whether five points in a row are free of the other colour's stones. */
bool gomoku_board_has_room(const GomokuBoard *board, GomokuColor color);

/* These take `point` as holding a stone of `color`, whatever is there. */
GomokuRow gomoku_board_get_row(const GomokuBoard *board, GomokuPoint point, GomokuColor color,
                               int direction);
bool gomoku_board_wins_along(const GomokuBoard *board, GomokuPoint point, GomokuColor color,
                             int direction);
GomokuRow gomoku_board_find_winning_row(const GomokuBoard *board, GomokuPoint point,
                                        GomokuColor color);

static inline bool gomoku_board_makes_five(const GomokuBoard *board, GomokuPoint point,
                                           GomokuColor color)
{
    return gomoku_board_find_winning_row(board, point, color).length > 0;
}
