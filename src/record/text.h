/* Lines of text. */
#pragma once

#include "gomoku.h"

/* One trimmed line with no control characters, cut with "…" after `max_length` characters. */
char *gomoku_text_dup_line(const char *text, int max_length);
/* Ends the line at `*cursor` in place, returns it, and moves on. NULL at the end of the text. */
char *gomoku_text_take_line(char **cursor);
