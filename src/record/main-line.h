/* Between a record's main line and a game. */
#pragma once

#include "record/record.h"

/* Plays the set-up (AB, AW, AE, PL) and the moves into `game`. Moves that the record has after
 * the game's end are counted in `n_ignored`. An error names the move and the cause. */
bool gomoku_record_replay(const GomokuRecord *record, const GomokuRules *rules, GomokuGame *game,
                          int *n_ignored, GError **error);

/* A record of the rules, result and moves of a game that began on an empty board. */
GomokuRecord *gomoku_record_new_from_game(const GomokuGame *game);
