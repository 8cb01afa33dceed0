/* Lines such as [Black "Ann"], which PlayOK and move text have from chess. */
#pragma once

#include "record/formats/reading.h"

bool gomoku_line_is_tag(const char *line);
/* The value of such a line if the tag has this name, in any case. Otherwise NULL. */
char *gomoku_tag_dup_value(const char *line, const char *name);
/* Sets the game's detail. A tag that SGF has no property for becomes a comment. */
void gomoku_tag_read(GomokuReading *reading, const char *line);
