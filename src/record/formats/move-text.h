/* Moves as people type and paste them: "h8 i9", "h8i9", "1. H8, 2. I9". */
#pragma once

#include "record/record.h"

/* As GomokuRecords: at least one. */
GPtrArray *gomoku_move_text_read(const char *text, GError **error);
/* One line of points with spaces between them, after any tags that the game needs. */
char *gomoku_move_text_write(const GomokuRecord *record);
