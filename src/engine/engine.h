/* The engine's facade. The other folders include no other header from this one. */
#pragma once

#include "rules/game.h"

enum { GOMOKU_N_LEVELS = GOMOKU_LEVEL_HARD + 1 };

/* "easy", "normal" and so on, as command lines, settings and saved games spell them. */
const char *gomoku_level_get_name(GomokuLevel level);
bool gomoku_level_parse(const char *text, GomokuLevel *level, GError **error);

/* The move Hard plays when it does not slip. The same position gives the same hint. */
GomokuPoint gomoku_engine_hint(GomokuEngine *engine, const GomokuGame *game);
