/* Builds a position index on a thread. Finalising it cancels the work.
 *
 * Signals:
 *   progressed  some ten times a second, until the index is there
 *   finished    the index is there */
#pragma once

#include "study/position-index.h"

#define GOMOKU_TYPE_INDEXER (gomoku_indexer_get_type())
G_DECLARE_FINAL_TYPE(GomokuIndexer, gomoku_indexer, GOMOKU, INDEXER, GObject)

/* Keeps a reference to the array of GomokuRecords, and to `owners`, which keeps them alive if that
 * array does not, and may be NULL. The thread may outlast the indexer for a moment, so they must
 * never change again: index a copy of a record that can be edited. */
GomokuIndexer *gomoku_indexer_new(GPtrArray *records, GPtrArray *owners);
/* For the games in the data folder: the current one, then the rest, newest first. Files that cannot
 * be read are left out, since the list of games reports them. */
GomokuIndexer *gomoku_indexer_new_for_stored_games(const char *folder);

/* From 0 to 1. */
double gomoku_indexer_get_progress(GomokuIndexer *self);
/* NULL until it has finished. */
const GomokuPositionIndex *gomoku_indexer_get_index(GomokuIndexer *self);
/* The file of a stored game, by its place among the index's records. NULL for other records. */
const char *gomoku_indexer_get_path(GomokuIndexer *self, guint record);
