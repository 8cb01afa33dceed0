#include "play/assess.h"

#include "engine/chances.h"

enum {
    /* The search adds random bonuses, for variety, while there are fewer stones than this. */
    STEADY_STONES = 4,
    VERDICT_NODES = 400000,
    DRAW_NODES = 60000,
    /* As chances of winning, these are 58%, 70% and 88%. */
    SLIGHT = 80,
    CLEAR = 220,
    DECISIVE = 512,
    /* The fewest stones at which a draw is accepted in a bad position, and in a level one. */
    EARLY_STONES = 12,
    LATE_STONES = 60,
};

int gomoku_assess_position(GomokuEngine *engine, const GomokuGame *game, const GomokuLimits *limits,
                           guint64 nodes)
{
    GomokuGame line = *game;
    GomokuRequest request = {.limits = *limits, .n_threads = 1};
    request.limits.soft_deadline = 0;
    request.limits.max_nodes =
        MAX(gomoku_board_count_stones(&game->board) < STEADY_STONES ? nodes / 2 : nodes, 1);
    while (line.result == GOMOKU_RESULT_NONE) {
        const GomokuAnswer answer = gomoku_engine_search(engine, &line, &request);
        /* An only move is played without a search, so the score is that of what follows. */
        const bool is_searched = answer.depth > 0 || answer.nodes > 0;
        if (ABS(answer.score) >= GOMOKU_SCORE_DECIDED ||
            (is_searched && gomoku_board_count_stones(&line.board) >= STEADY_STONES))
            return gomoku_score_calibrate(line.turn == GOMOKU_BLACK ? answer.score : -answer.score,
                                          &line.board);
        gomoku_game_replay(&line, answer.move, NULL);
    }
    if (line.result == GOMOKU_RESULT_DRAW)
        return 0;
    return line.result == GOMOKU_RESULT_BLACK ? GOMOKU_SCORE_WIN : -GOMOKU_SCORE_WIN;
}

GomokuVerdict gomoku_verdict_of_score(int score)
{
    const GomokuAdvantage advantage =
        (ABS(score) >= SLIGHT) + (ABS(score) >= CLEAR) + (ABS(score) >= DECISIVE);
    if (advantage == GOMOKU_ADVANTAGE_NONE)
        return (GomokuVerdict){advantage, GOMOKU_EMPTY};
    return (GomokuVerdict){advantage, score > 0 ? GOMOKU_BLACK : GOMOKU_WHITE};
}

GomokuVerdict gomoku_assess_opening(GomokuEngine *engine, const GomokuGame *game,
                                    const GomokuLimits *limits)
{
    return gomoku_verdict_of_score(gomoku_assess_position(engine, game, limits, VERDICT_NODES));
}

bool gomoku_assess_accepts_draw(GomokuEngine *engine, const GomokuGame *game, GomokuColor color,
                                const GomokuLimits *limits)
{
    const int n_stones = gomoku_board_count_stones(&game->board);
    if (!gomoku_board_has_room(&game->board, color))
        return true;
    if (n_stones < STEADY_STONES)
        return false;
    const int for_black = gomoku_assess_position(engine, game, limits, DRAW_NODES);
    const int score = color == GOMOKU_BLACK ? for_black : -for_black;
    return score <= -GOMOKU_SCORE_DECIDED || (n_stones >= EARLY_STONES && score <= -DECISIVE) ||
           (n_stones >= LATE_STONES && score < SLIGHT);
}
