/* Finds a forced win to show: a short one, which later calls can follow to the five. */
#pragma once

#include "coach/evaluation.h"

/* Of the moves that win soonest, the first in Hard's order. After that move and any defence,
 * another call with as many nodes finds a shorter win. `limits` must have a budget of nodes. */
void gomoku_coach_find_win(GomokuEngine *engine, const GomokuGame *game, const GomokuLimits *limits,
                           GomokuLine *win);
