/* Renju's 26 openings: the ways to put stone 1 on H8, stone 2 beside it and stone 3 in the central
 * 5×5, counting those that a rotation or a reflection makes alike as one. */
#pragma once

#include "rules/game.h"

enum {
    GOMOKU_N_DIRECT_OPENINGS = 13, /* these come first; in the rest, stone 2 is diagonal to H8 */
    GOMOKU_N_NAMED_OPENINGS = 26,
    GOMOKU_NAMED_OPENING_STONES = 3,
};

typedef struct {
    const char *code; /* "D4" */
    const char *name; /* "Kagetsu"; its translations have the context "opening" */
    GomokuPoint stones[GOMOKU_NAMED_OPENING_STONES]; /* as books draw it */
} GomokuNamedOpening;

/* D1 to D13, then I1 to I13. */
const GomokuNamedOpening *gomoku_named_opening_get(int index);
int gomoku_named_opening_get_index(const GomokuNamedOpening *opening);
/* The opening that three moves on a 15×15 board make, in any orientation, or NULL. */
const GomokuNamedOpening *
gomoku_named_opening_match(const GomokuPoint moves[GOMOKU_NAMED_OPENING_STONES]);
/* The opening of a Renju game that began on an empty board, or NULL. */
const GomokuNamedOpening *gomoku_named_opening_find(const GomokuGame *game);
/* A Renju game of the opening's three moves. */
void gomoku_named_opening_play(const GomokuNamedOpening *opening, GomokuGame *game);
