/* The moves worth trying where neither side has a four, likeliest first. They may be forbidden. */
#pragma once

#include "engine/patterns.h"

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
