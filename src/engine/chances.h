/* What a search's score says about how the game will end. */
#pragma once

#include "engine/request.h"

/* The score that was worth one log-odd in self-play, with so many stones on the board. It grows,
 * because a lead is harder to turn into a win as the board fills. */
int gomoku_chances_get_scale(int n_stones, int size);
/* A search's score on this board, at GOMOKU_SCORE_PER_LOG_ODD. A decided one stays as it is. */
int gomoku_score_calibrate(int score, const GomokuBoard *board);
/* The points that the side with a calibrated score can expect, from 0 to 1. A draw is a half. */
double gomoku_score_get_chance(int score);
