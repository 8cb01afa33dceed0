/* Lines of text. */
#pragma once

#include "gomoku.h"

/* One trimmed line with no control characters, cut with "…" after `max_length` characters. */
char *gomoku_text_dup_line(const char *text, int max_length);
/* With ASCII for the wide letters, digits and signs that East Asian keyboards type. */
char *gomoku_text_dup_narrowed(const char *text);
/* Whether a pattern, in any case, is found in the first few thousand bytes. */
bool gomoku_text_opens_with(const char *text, const char *pattern);
/* Ends the line at `*cursor` in place, returns it, and moves on. NULL at the end of the text. */
char *gomoku_text_take_line(char **cursor);
