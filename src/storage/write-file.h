/* The one way in which a file is written. */
#pragma once

#include "gomoku.h"

/* Makes or replaces the file that `path` names or links to, in one step, and keeps its permissions.
 * After any failure or crash the old file is whole. `length` is -1 for a string. Blocks; any thread
 * may call it. The error names the cause, and leaves the path to the caller. */
bool gomoku_write_file(const char *path, const void *contents, gssize length, GError **error);

/* Makes the folder and its parents, readable only by their owner. */
bool gomoku_make_private_folder(const char *folder, GError **error);
