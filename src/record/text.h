/* Turns the bytes of a file, however it was saved, into UTF-8. */
#pragma once

#include "gomoku.h"

/* Valid UTF-8 with no byte-order mark. Bytes that are not Unicode are read in the encoding that
 * SGF's CA names, or else in the one that uchardet detects. Fails for what is not text at all. */
char *gomoku_text_decode(const char *bytes, gsize length, GError **error);

/* UTF-8 as one trimmed line with no control characters, cut with "…" after `max_length` characters.
 */
char *gomoku_text_dup_line(const char *text, int max_length);
/* Ends the line at `*cursor` in place, returns it, and moves on. NULL at the end of the text. */
char *gomoku_text_take_line(char **cursor);
