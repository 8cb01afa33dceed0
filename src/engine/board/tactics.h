/* What follows from the threats on the board, with no search. All of it is exact. */
#pragma once

#include "engine/board/position.h"

enum { GOMOKU_MAX_DEFENCES = 48 };

/* The plies in which the side to move wins, negative if it loses, or 0 if it takes a search. */
int gomoku_tactics_plies_to_end(GomokuPosition *board);
/* The point that blocks the opponent's four. */
GomokuCell gomoku_tactics_find_block(const GomokuPosition *board);
/* Every move, other than a four, that might keep the opponent from an open four. They may be
 * forbidden. -1 when no open four is certain to be coming, so that any move may do. */
int gomoku_tactics_list_defences(const GomokuPosition *board,
                                 GomokuCell cells[GOMOKU_MAX_DEFENCES]);

/* The first cell from `cell` along `step` that is not a stone of `color`. */
static inline GomokuCell gomoku_tactics_skip_stones(const GomokuPosition *board, GomokuCell cell,
                                                    GomokuColor color, int step)
{
    do
        cell += step;
    while (board->slots[cell] == GOMOKU_SLOT_BLACK + color);
    return cell;
}

static inline GomokuLineClass gomoku_tactics_line(const GomokuPosition *board, GomokuCell cell,
                                                  GomokuColor color, int direction)
{
    return gomoku_cross_line(gomoku_position_cross(board, cell, color), direction);
}
