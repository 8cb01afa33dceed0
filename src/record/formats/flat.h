/* A record as the plain formats hold it: moves in turn from an empty board, Black first. */
#pragma once

#include "record/record.h"

/* The main line as far as it is legal. Set-up stones become moves, with passes where one side has
 * more. Returns whether the game began with Black on an empty board anyway. */
bool gomoku_record_flatten(const GomokuRecord *record, GomokuGame *flat);
