/* Keeps a session's games on disk. It writes on a worker thread, in order, newest state only.
 *
 * Signal:
 *   failed (const char *cause)  saving has stopped working; emitted again only after it worked */
#pragma once

#include "play/session.h"

#define GOMOKU_TYPE_STORE (gomoku_store_get_type())
G_DECLARE_FINAL_TYPE(GomokuStore, gomoku_store, GOMOKU, STORE, GObject)

GomokuStore *gomoku_store_new(const char *folder);

/* The saved game, or NULL with no error if there is none. One that cannot be read is set aside,
 * and `kept_path` says where it now is. */
GomokuState *gomoku_store_load(GomokuStore *self, char **kept_path, GError **error);
/* From now on, saves every change and archives every game that is replaced. */
void gomoku_store_follow(GomokuStore *self, GomokuSession *session);
/* Blocks until all is written, trying once more what failed. */
bool gomoku_store_flush(GomokuStore *self, GError **error);
