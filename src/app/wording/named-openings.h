/* The 26 openings, and moves for an opening procedure, in translated words. */
#pragma once

#include "app/wording/names.h"
#include "coach/opening-moves.h"
#include "rules/named-openings.h"

/* "D4 Kagetsu". The code is always there, since two names are alike in Korean. */
char *gomoku_describe_named_opening(const GomokuNamedOpening *opening);
/* "D4 Kagetsu · Renju", so that a narrow window keeps the name. `opening` may be NULL. */
char *gomoku_describe_rules_and_opening(const char *rules, const GomokuNamedOpening *opening);
/* The engine's verdict on free play: "Level", "Black is ahead". */
const char *gomoku_get_named_opening_verdict(const GomokuNamedOpening *opening);

GomokuMessage gomoku_describe_fifth_moves(const GomokuRanking *ranking);
GomokuMessage gomoku_describe_level_moves(const GomokuRanking *ranking, GomokuColor mover);
