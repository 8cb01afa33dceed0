#include "engine/search/history.h"

#include "engine/search/tuning.h"

enum {
    MAX_HISTORY = 128,
    MAX_CORRECTION = 1024,
    MAX_ERROR = 400,                /* that the correction learns from */
    TRUSTED_DEPTH = 8 * GOMOKU_PLY, /* at which an error counts in full */
};

/* The nearer an entry is to the limit, the less it moves towards it. */
static void pull(gint16 *entry, int bonus, int limit)
{
    *entry = (gint16)(*entry + bonus - *entry * ABS(bonus) / limit);
}

void gomoku_move_history_add_cutoff(GomokuMoveHistory *history, const GomokuPosition *board,
                                    GomokuCell move, const GomokuCell *tried, int n_tried,
                                    int bonus)
{
    const GomokuColor me = gomoku_position_turn(board);
    bonus = MIN(bonus, MAX_HISTORY / 2);
    for (int i = 0; i < n_tried; i++)
        pull(&history->moves[me][tried[i]], tried[i] == move ? bonus : -bonus, MAX_HISTORY);
    history->counter_moves[me][gomoku_position_move_before(board, 0)] = (gint16)move;
}

void gomoku_move_history_add_error(GomokuMoveHistory *history, const GomokuPosition *board,
                                   int error, int depth)
{
    const GomokuColor me = gomoku_position_turn(board);
    const int weighed = CLAMP(error, -MAX_ERROR, MAX_ERROR) * depth / TRUSTED_DEPTH;
    const int bonus = CLAMP(weighed, -MAX_CORRECTION / 4, MAX_CORRECTION / 4);
    pull(&history->after_last[me][gomoku_position_move_before(board, 0)], bonus, MAX_CORRECTION);
    pull(&history->after_own[me][gomoku_position_move_before(board, 1)], bonus, MAX_CORRECTION);
    pull(&history->after_pair[me][gomoku_hash_last_moves(board)], bonus, MAX_CORRECTION);
}
