/* Reads a game file whole, up to a size far above real use. */
#pragma once

#include "gomoku.h"

#include <stdio.h>

/* The errors are GFileErrors that name the cause and leave the path to the caller. */
GBytes *gomoku_file_read(const char *path, GError **error);
GBytes *gomoku_file_read_stream(FILE *stream, GError **error);

/* Sets `error` from errno, and returns false. */
bool gomoku_file_fail(GError **error);
