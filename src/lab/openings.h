/* Random openings that leave neither side far ahead. */
#pragma once

#include "engine/engine.h"

/* Scatters a few stones until a search within `request` scores them at most `max_score` either
 * way, and returns that search's answer. */
GomokuAnswer gomoku_open_at_random(GomokuEngine *engine, GomokuGame *game, const GomokuRules *rules,
                                   const GomokuRequest *request, int max_score, GRand *dice);
