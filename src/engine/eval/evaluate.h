/* The classical evaluation, read from the pattern board's running totals. */
#pragma once

#include "engine/board/position.h"
#include "engine/request.h"

enum {
    GOMOKU_SCORE_INFINITE = GOMOKU_SCORE_WIN + 1,
    GOMOKU_MAX_EVAL = 8000,
};

/* A score, and how far a search may move it: in nine positions of ten it rises by less than `rise`,
 * and in nine it falls by less than `fall`. Only the network tells those two. */
typedef struct {
    gint16 score;
    gint16 rise;
    gint16 fall;
} GomokuStaticEval;

static inline bool gomoku_faces_three(const GomokuPosition *board)
{
    return gomoku_position_count_open_fours(board,
                                            gomoku_color_other(gomoku_position_turn(board))) > 0;
}

static inline GomokuRole gomoku_role_of_mover(const GomokuPosition *board)
{
    return gomoku_faces_three(board) ? GOMOKU_ROLE_DEFENDER : GOMOKU_ROLE_MOVER;
}

static inline int gomoku_context_of_color(const GomokuPosition *board, GomokuColor color)
{
    return (gomoku_position_count_fours(board, color) > 0) |
           gomoku_position_has_four_three(board, color) << 1 |
           gomoku_position_has_double_three(board, color) << 2;
}

static inline int gomoku_context(const GomokuPosition *board)
{
    const GomokuColor me = gomoku_position_turn(board);
    return gomoku_context_of_color(board, me) |
           gomoku_context_of_color(board, gomoku_color_other(me)) << 3 |
           gomoku_faces_three(board) << 6;
}

/* For positions in which neither side has a four. */
static inline int gomoku_evaluate_classical(const GomokuPosition *board)
{
    const GomokuFrame *frame = gomoku_position_frame(board);
    const GomokuColor me = frame->turn;
    const GomokuRole role = gomoku_role_of_mover(board);
    const gint16 sum =
        (gint16)(frame->totals[me][role] + frame->totals[gomoku_color_other(me)][role + 1]);
    const int score = sum / (GOMOKU_TOTALS_UNIT / GOMOKU_SCORE_PER_LOG_ODD) +
                      board->eval_tables->contexts[me][gomoku_context(board)];
    return CLAMP(score, -GOMOKU_MAX_EVAL, GOMOKU_MAX_EVAL);
}
