/* Move generation and ordering, where neither side has a four. The moves may be forbidden. */
#pragma once

#include "engine/board/position.h"

enum { GOMOKU_CELL_BITS = 10 };

typedef struct {
    int count;
    int next;
    bool is_complete;                   /* every move that is left out loses by force */
    gint32 keys[GOMOKU_MAX_STONES + 4]; /* a policy score in the high bits, a cell in the low */
} GomokuMovePicker;

/* `history` adds to each cell's score, and may be NULL. */
void gomoku_move_picker_generate(GomokuMovePicker *moves, const GomokuPosition *board,
                                 const gint16 *history);
/* Every empty point, unless an open three narrows them down. */
void gomoku_move_picker_generate_all(GomokuMovePicker *moves, const GomokuPosition *board);
/* GOMOKU_NO_CELL after the last. `policy` is in GOMOKU_POLICY_UNITs. */
GomokuCell gomoku_move_picker_next(GomokuMovePicker *moves, int *policy);

/* These two are valid only before the first gomoku_move_picker_next(). */
static inline GomokuCell gomoku_move_picker_cell(const GomokuMovePicker *moves, int index)
{
    return moves->keys[index] & ((1 << GOMOKU_CELL_BITS) - 1);
}

static inline void gomoku_move_picker_add_policy(GomokuMovePicker *moves, int index, int policy)
{
    moves->keys[index] += policy * (1 << GOMOKU_CELL_BITS);
}
