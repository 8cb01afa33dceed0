/* SGF, the syntax. What the properties mean is in main-line.h. */
#pragma once

#include "record/record.h"

/* Every game in the file, as GomokuRecords: at least one. Any fault in the syntax is an error. */
GPtrArray *gomoku_sgf_read(const char *bytes, gsize length, GError **error);
/* As that, for decoded text, but it keeps what comes before a fault, with a warning. */
GPtrArray *gomoku_sgf_salvage(const char *text, GError **error);
/* Where the first game starts, or NULL. */
const char *gomoku_sgf_find_game(const char *text);

char *gomoku_sgf_write(const GomokuRecord *record);

/* "hh" is H8 on 15×15. A pass is "". */
GomokuPointName gomoku_sgf_format_point(GomokuPoint point, int size);
/* GOMOKU_NO_POINT for what is neither a pass nor a point of this board. */
GomokuPoint gomoku_sgf_parse_point(const char *value, int size);
