/* The stored games as a GListModel of GomokuSummary: the current game, then the rest, newest first.
 * A worker thread reads them in batches, so the first show at once however many there are.
 *
 * Signal:
 *   changed  the list may differ, or loading has ended */
#pragma once

#include "storage/store.h"
#include "storage/summary.h"

#define GOMOKU_TYPE_HISTORY (gomoku_history_get_type())
G_DECLARE_FINAL_TYPE(GomokuHistory, gomoku_history, GOMOKU, HISTORY, GObject)

/* The finished games between two friends, whichever seats they took, by their names in any case. */
typedef struct {
    GomokuSetup setup; /* of their latest game, whose seats the score follows */
    GomokuScore score;
} GomokuHeadToHead;

GomokuHistory *gomoku_history_new(const char *folder, GomokuSession *session, GomokuStore *store);
/* Stops loading, and removes the deleted games for good. */
void gomoku_history_close(GomokuHistory *self);

bool gomoku_history_is_loading(GomokuHistory *self);
/* Why games/ could not be listed, or NULL. */
const char *gomoku_history_get_problem(GomokuHistory *self);
/* A GomokuHeadToHead for each pair, the pair that played last first. */
GArray *gomoku_history_count_head_to_head(GomokuHistory *self);
/* An unfinished game, or the latest game of an unfinished match. */
bool gomoku_history_can_resume(GomokuHistory *self, const GomokuSummary *game);

/* Until the history is closed, deleted games can be brought back, the latest first. */
bool gomoku_history_delete(GomokuHistory *self, GomokuSummary *game, GError **error);
bool gomoku_history_can_undelete(GomokuHistory *self);
bool gomoku_history_undelete(GomokuHistory *self, GError **error);
