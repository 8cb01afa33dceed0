/* The moves that were played from a document's position, and the games that have it. The
 * document's edits count a moment after they are made.
 *
 * Signals:
 *   changed     the moves and the games may differ
 *   progressed  the index has got further */
#pragma once

#include "study/document.h"

#define GOMOKU_TYPE_EXPLORER (gomoku_explorer_get_type())
G_DECLARE_FINAL_TYPE(GomokuExplorer, gomoku_explorer, GOMOKU, EXPLORER, GObject)

typedef enum { GOMOKU_EXPLORE_FILE, GOMOKU_EXPLORE_OWN_GAMES } GomokuExplorerSource;

/* `folder` is the data folder. It starts with the file if that has more than one line. */
GomokuExplorer *gomoku_explorer_new(GomokuDocument *document, const char *folder);
/* While it is not active it indexes nothing new, and has no moves or games. */
void gomoku_explorer_set_active(GomokuExplorer *self, bool is_active);
void gomoku_explorer_set_source(GomokuExplorer *self, GomokuExplorerSource source);
GomokuExplorerSource gomoku_explorer_get_source(GomokuExplorer *self);

bool gomoku_explorer_is_indexing(GomokuExplorer *self);
/* From 0 to 1, while it is indexing. */
double gomoku_explorer_get_progress(GomokuExplorer *self);
/* GomokuContinuations, the commonest first. */
const GArray *gomoku_explorer_get_moves(GomokuExplorer *self);
/* Whether one of them is on that point, or on its equivalent in a symmetrical position. */
bool gomoku_explorer_has_move(GomokuExplorer *self, GomokuPoint point);
/* The games that reach the position. A file's only game, which is open already, is not listed. */
guint gomoku_explorer_count_games(GomokuExplorer *self);
const GomokuRecord *gomoku_explorer_get_game(GomokuExplorer *self, guint index);
/* At this position, and lying as the board does. */
GomokuDocument *gomoku_explorer_open_game(GomokuExplorer *self, guint index);
