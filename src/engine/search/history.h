/* What a search learns as it goes: which moves cut off, and where its evaluation errs. */
#pragma once

#include "engine/board/position.h"

enum { GOMOKU_PAIR_BITS = 12 };

/* All by the side to move. */
typedef struct {
    gint16 moves[2][GOMOKU_N_CELLS];         /* adds to the policy */
    gint16 counter_moves[2][GOMOKU_N_CELLS]; /* by the move that they last refuted */
    /* The correction history: by the last move, by the one before, and by a hash of the two. */
    gint16 after_last[2][GOMOKU_N_CELLS];
    gint16 after_own[2][GOMOKU_N_CELLS];
    gint16 after_pair[2][1 << GOMOKU_PAIR_BITS];
} GomokuMoveHistory;

/* Rewards the move that cut off, and penalises the others that were `tried`. */
void gomoku_move_history_add_cutoff(GomokuMoveHistory *history, const GomokuPosition *board,
                                    GomokuCell move, const GomokuCell *tried, int n_tried,
                                    int bonus);
/* `error` is the score of a search to `depth`, less the corrected evaluation. */
void gomoku_move_history_add_error(GomokuMoveHistory *history, const GomokuPosition *board,
                                   int error, int depth);

static inline GomokuCell gomoku_move_history_get_counter(const GomokuMoveHistory *history,
                                                         const GomokuPosition *board)
{
    return history
        ->counter_moves[gomoku_position_turn(board)][gomoku_position_move_before(board, 0)];
}

static inline guint32 gomoku_hash_last_moves(const GomokuPosition *board)
{
    const int both = gomoku_position_move_before(board, 0) * GOMOKU_N_CELLS +
                     gomoku_position_move_before(board, 1);
    return (guint32)both * 0x9e3779b9U >> (32 - GOMOKU_PAIR_BITS);
}

/* Positive where the search has found the mover better off than the evaluation says. */
static inline int gomoku_move_history_get_error(const GomokuMoveHistory *history,
                                                const GomokuPosition *board)
{
    const GomokuColor me = gomoku_position_turn(board);
    return history->after_last[me][gomoku_position_move_before(board, 0)] +
           history->after_own[me][gomoku_position_move_before(board, 1)] +
           history->after_pair[me][gomoku_hash_last_moves(board)];
}
