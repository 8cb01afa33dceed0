/* Judges the engine's games and proofs with the plain rules alone. */
#pragma once

#include "engine/request.h"

/* Whether the line is legal and ends in the attacker's five; and for a win by fours, whether each
 * reply was forced. */
bool gomoku_referee_accepts(const GomokuGame *start, const GomokuLine *proof);
/* The protocol has no pass, so an engines' game is drawn when a player must pass, or no five can
 * fit. */
bool gomoku_referee_plays_on(const GomokuGame *game);
/* A game that was stopped undecided is drawn. */
int gomoku_referee_count_half_points(const GomokuGame *game, GomokuColor color);
