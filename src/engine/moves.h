/* The moves worth trying where neither side has a four, likeliest first. They may be forbidden. */
#pragma once

#include "engine/patterns.h"

enum { GOMOKU_CELL_BITS = 10 };

typedef struct {
    int count;
    int next;
    bool is_complete;                   /* every move that is left out loses by force */
    gint32 keys[GOMOKU_MAX_STONES + 4]; /* a policy score above a cell */
} GomokuMoves;

/* `history` adds to each cell's score, and may be NULL. */
void gomoku_moves_generate(GomokuMoves *moves, const GomokuPatterns *board, const gint16 *history);
/* Every empty point, unless an open three narrows them down. */
void gomoku_moves_generate_all(GomokuMoves *moves, const GomokuPatterns *board);
/* GOMOKU_NO_CELL after the last. `policy` is in GOMOKU_POLICY_UNITs. */
GomokuCell gomoku_moves_pick(GomokuMoves *moves, int *policy);

/* These two are for the time before the first pick. */
static inline GomokuCell gomoku_moves_cell(const GomokuMoves *moves, int index)
{
    return moves->keys[index] & ((1 << GOMOKU_CELL_BITS) - 1);
}

static inline void gomoku_moves_add(GomokuMoves *moves, int index, int policy)
{
    moves->keys[index] += policy * (1 << GOMOKU_CELL_BITS);
}
