/* For a record that names no rules: which to assume, and whether its result depends on that. */
#pragma once

#include "record/record.h"

/* Changes the assumption to freestyle, exactly five or renju, if the format's default ends the game
 * before its last move or contradicts its stated result, and one of those does neither. */
void gomoku_record_infer_rules(GomokuRecord *record);

/* Translated sentences that name the assumed rules, and the result under others that fit the record
 * as well. NULL if the rules are stated, or the result is not in doubt. */
char *gomoku_record_dup_rules_doubt(const GomokuRecord *record);
