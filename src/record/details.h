/* What a record's first node says about the whole game. */
#pragma once

#include "record/record.h"

/* Freestyle is assumed where the record names no rules, and where it names rules unknown to us:
 * `unknown_rules` then borrows their name, and is NULL otherwise. Fails for other games. */
bool gomoku_record_read_rules(const GomokuRecord *record, GomokuRules *rules,
                              const char **unknown_rules, GError **error);
/* The result the record states, which may be a resignation that the board does not show. */
GomokuResult gomoku_record_read_result(const GomokuRecord *record);
