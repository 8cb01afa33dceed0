/* Turns the bytes of a file, however it was saved, into UTF-8. */
#pragma once

#include "gomoku.h"

/* The plausible readings of `bytes`, likeliest first, with no byte-order mark. Unicode has one.
 * Other text has several, since a file may name the wrong encoding or none: `declared` is the one
 * it names, or NULL. Fails for what is not text at all. */
GPtrArray *gomoku_text_decode(const char *bytes, gsize length, const char *declared,
                              GError **error);

/* UTF-8 as one trimmed line with no control characters, cut with "…" after `max_length` characters.
 */
char *gomoku_text_dup_line(const char *text, int max_length);
/* Ends the line at `*cursor` in place, returns it, and moves on. NULL at the end of the text. */
char *gomoku_text_take_line(char **cursor);
