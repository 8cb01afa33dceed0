/* The one place where the bytes of a file become text. */
#pragma once

#include "gomoku.h"

/* Valid UTF-8 with no byte-order mark. Bytes that are not UTF-8 are read in the encoding that SGF's
 * CA names, or else in the one that uchardet detects. Fails for what is not text at all. */
char *gomoku_text_decode(const char *bytes, gsize length, GError **error);
