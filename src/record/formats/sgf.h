/* SGF, the syntax. What the properties mean is in main-line.h. */
#pragma once

#include "record/record.h"
#include "rules/opening.h"

/* Every game in the file, as GomokuRecords: at least one. Any fault in the syntax is an error. */
GPtrArray *gomoku_sgf_read(const char *bytes, gsize length, GError **error);
/* Where the first game starts, or NULL. */
const char *gomoku_sgf_find_game(const char *text);

char *gomoku_sgf_write(const GomokuRecord *record);

/* "hh" is H8 on 15×15. A pass is "". */
GomokuPointName gomoku_sgf_format_point(GomokuPoint point, int size);
/* An act of an opening as XD has it: a point, a declared number, or a word such as "white". */
GomokuPointName gomoku_sgf_format_act(GomokuAct act, int size);
/* GOMOKU_NO_POINT for what is no act. */
GomokuAct gomoku_sgf_parse_act(const char *value, int size);
/* GOMOKU_NO_POINT for what is neither a pass nor a point of this board. */
GomokuPoint gomoku_sgf_parse_point(const char *value, int size);
