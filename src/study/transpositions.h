/* The nodes at which a record has one position, in any move order and orientation. */
#pragma once

#include "record/markup.h"
#include "study/position-index.h"

typedef struct {
    GomokuNode *node;
    int symmetry; /* takes the node's points to those of the position that was asked for */
} GomokuTransposition;

/* Returns GomokuTranspositions: `own` first, and then the other nodes of `record` that have the
 * position. `index` is of a record that this one was copied from, so it knows no moves added since.
 * Both it and `own` may be NULL. */
GArray *gomoku_transpositions_find(const GomokuPositionIndex *index, const GomokuRecord *record,
                                   const GomokuGame *game, GomokuNode *own);

/* The first that has a comment, or else the first. NULL if there is none. */
GomokuNode *gomoku_transpositions_get_commented(const GArray *transpositions);
/* The labels and symbols of them all, under a further symmetry. */
void gomoku_transpositions_read_markup(const GArray *transpositions, int size, int symmetry,
                                       GomokuMarkup *markup);
/* The GomokuPoints with which they go on and that are legal in `game`, each once. */
GArray *gomoku_transpositions_list_moves(const GArray *transpositions, const GomokuGame *game);
