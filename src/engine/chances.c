#include "engine/chances.h"

#include <math.h>

/* A parabola through what `gomoku-lab calibrate` fits to each stage of a 15×15 game. */
enum { FITTED_POINTS = 15 * 15, SCALE_AT_START = 192, SCALE_PER_STONE = 2, SQUARE_DIVISOR = 150 };

int gomoku_chances_get_scale(int n_stones, int size)
{
    const int stones = n_stones * FITTED_POINTS / (size * size);
    return SCALE_AT_START + SCALE_PER_STONE * stones + stones * stones / SQUARE_DIVISOR;
}

int gomoku_score_calibrate(int score, const GomokuBoard *board)
{
    if (ABS(score) >= GOMOKU_SCORE_DECIDED)
        return score;
    return score * GOMOKU_SCORE_PER_LOG_ODD /
           gomoku_chances_get_scale(gomoku_board_count_stones(board), board->rules.size);
}

double gomoku_score_get_chance(int score)
{
    return 1 / (1 + exp(-(double)score / GOMOKU_SCORE_PER_LOG_ODD));
}
