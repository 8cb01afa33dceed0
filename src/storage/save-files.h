/* The saved games' files in the data folder. Every call blocks, and none overwrites a game by
 * accident. */
#pragma once

#include "play/state.h"

#include <gio/gio.h>

/* Added to a stored game's name while its deletion can be undone. */
#define GOMOKU_DELETED_SUFFIX ".deleted"

/* Each running instance holds a slot, and keeps its game in that slot's file: current.sgf, then
 * current-2.sgf and so on. */
char *gomoku_save_files_dup_current_path(const char *folder, int slot);
/* The slots after the first that have a file, as ints. */
GArray *gomoku_save_files_list_extra_slots(const char *folder);
/* The paths of the past games whose names end in `suffix`, the newest last. Never NULL: the error
 * says why games/ could not be listed, and there may be games outside it. */
GPtrArray *gomoku_save_files_list_games(const char *folder, const char *suffix, GError **error);
GomokuState *gomoku_save_files_read(const char *path, GError **error);
bool gomoku_save_files_move(const char *from, const char *to, GFileCopyFlags flags, GError **error);
/* Moves a file into games/, under a free name made of the time the game started. */
bool gomoku_save_files_archive(const char *folder, const char *path, gint64 started,
                               GError **error);
/* Renames a file to a free name that starts with `reason`, and returns the new path. */
char *gomoku_save_files_set_aside(const char *folder, const char *path, const char *reason,
                                  GError **error);
