/* Random openings that leave neither side far ahead. */
#pragma once

#include "engine/engine.h"

/* Places a few random stones, again and again until a search within `request` scores them at most
 * `max_score` either way. Returns that search's answer. */
GomokuAnswer gomoku_random_opening(GomokuEngine *engine, GomokuGame *game, const GomokuRules *rules,
                                   const GomokuRequest *request, int max_score, GRand *rng);
