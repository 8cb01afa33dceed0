/* Checks a solver's line with the plain rules alone. */
#pragma once

#include "engine/request.h"

/* Whether the line is legal and ends in the attacker's five; and for a win by fours, whether each
 * reply was forced. */
bool gomoku_referee_accepts(const GomokuGame *start, const GomokuLine *proof);
