/* Keeps a session's games on disk. It writes on a worker thread, in order, newest state only.
 * Instances that share a folder each keep their game in a file of their own.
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
/* The games that a failed flush has left unwritten, as one SGF file. NULL if there are none. */
char *gomoku_store_dup_unsaved(GomokuStore *self);
void gomoku_store_forget_unsaved(GomokuStore *self);

/* Blocks. Moves a stored game over the current one's file, and returns it. */
GomokuState *gomoku_store_adopt(GomokuStore *self, const char *path, GError **error);
/* Blocks. Archives the games of further instances that have ended. */
void gomoku_store_archive_orphans(GomokuStore *self);
/* If not, drafts and deleted games may belong to another instance. */
bool gomoku_store_is_alone(GomokuStore *self);
