/* Makes a stored game the current one again. The current game is stored first, and then the file
 * is renamed to current.sgf, so a crash at any moment leaves each game in exactly one file. */
#pragma once

#include "storage/store.h"

void gomoku_resume_async(GomokuSession *session, GomokuStore *store, const char *path,
                         GAsyncReadyCallback callback, gpointer user_data);
bool gomoku_resume_finish(GAsyncResult *result, GError **error);
