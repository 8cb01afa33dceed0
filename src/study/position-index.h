/* Every position of a set of records, variations included: the moves played from it, and the nodes
 * that reach it. Positions match when they have the same board size, stones and side to move, in
 * any move order and any of the eight orientations. A built index may be read from any thread. */
#pragma once

#include "record/record.h"

#include <gio/gio.h>

typedef struct GomokuPositionIndex GomokuPositionIndex;

/* A move from a position, as the board lies. A record counts once, however many of its lines have
 * the move. Its result counts only if its main line has it, and a library has no result. */
typedef struct {
    GomokuPoint move; /* or GOMOKU_PASS */
    /* In a symmetrical position, equivalent moves count as one. These are all of them, and `move`
     * is the one played most in games that lie as the board does. */
    int n_points;
    GomokuPoint points[GOMOKU_N_SYMMETRIES];
    guint n_games;
    guint n_black_wins;
    guint n_draws;
    guint n_white_wins;
} GomokuContinuation;

/* A node at which a record has the position. */
typedef struct {
    const GomokuNode *node;
    guint record; /* its place among the records */
    /* For gomoku_point_transform(): takes the node's points, such as its labels and its children's
     * moves, to the board as it lies. 0 whenever that will do. */
    int symmetry;
} GomokuOccurrence;

/* Called now and then on the building thread, with a fraction from 0 to 1. */
typedef void (*GomokuIndexProgressFunc)(double fraction, gpointer data);

/* Blocks: indexer.h builds one on a thread. Keeps a reference to the array of GomokuRecords, which
 * must not change while the index lasts, so edit a copy. NULL if it is cancelled. All but
 * `records` may be NULL. */
GomokuPositionIndex *gomoku_position_index_new(GPtrArray *records, GCancellable *cancellable,
                                               GomokuIndexProgressFunc progress, gpointer data);
void gomoku_position_index_free(GomokuPositionIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuPositionIndex, gomoku_position_index_free)

GPtrArray *gomoku_position_index_get_records(const GomokuPositionIndex *index);

/* A newer version of one record, which counts in its place. So an edit does not make all the others
 * be indexed again. Wherever one is asked for, it may be NULL. */
typedef struct {
    guint place;                      /* among the records */
    const GomokuPositionIndex *index; /* of that version alone */
} GomokuAmendment;

/* GomokuContinuations: the commonest first, and otherwise in the records' order. */
GArray *gomoku_position_index_list_moves(const GomokuPositionIndex *index,
                                         const GomokuAmendment *amendment, const GomokuGame *game);
/* GomokuOccurrences, one for each record that goes on with `move` or its equivalent, in order.
 * With GOMOKU_NO_POINT, one for each record that reaches the position. The node is on the
 * main line if it can be. */
GArray *gomoku_position_index_list_games(const GomokuPositionIndex *index,
                                         const GomokuAmendment *amendment, const GomokuGame *game,
                                         GomokuPoint move);
/* GomokuOccurrences for all the position's nodes, in order. A library may have several, each with
 * comments, labels and children of its own. */
GArray *gomoku_position_index_list_nodes(const GomokuPositionIndex *index, const GomokuGame *game);
