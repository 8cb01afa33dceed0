/* The files in the data folder. Every call blocks, and none overwrites a game by accident. */
#pragma once

#include "gomoku.h"

char *gomoku_shelf_dup_current_path(const char *folder);
/* Replaces current.sgf atomically. */
bool gomoku_shelf_write_current(const char *folder, const char *text, GError **error);
/* Moves current.sgf into games/, under a free name made of the time the game started. */
bool gomoku_shelf_archive_current(const char *folder, gint64 started, GError **error);
/* Renames current.sgf to a free name that starts with `reason`, and returns the new path. */
char *gomoku_shelf_set_current_aside(const char *folder, const char *reason, GError **error);
