#include "engine/search/variation.h"

#include "engine/board/tactics.h"
#include "engine/search/root.h"

/* From the table, except for forced moves, which it lacks. GOMOKU_NO_CELL when the line ends. */
static GomokuCell get_expected_move(GomokuWorker *worker)
{
    GomokuPosition *board = &worker->board;
    const GomokuColor me = gomoku_position_turn(board);
    if (gomoku_position_count_fives(board, me) > 0)
        return gomoku_position_find(board, me, GOMOKU_THREAT_FIVE);

    GomokuCell move = gomoku_position_count_fives(board, gomoku_color_other(me)) > 0
                          ? gomoku_tactics_find_block(board)
                          : gomoku_position_find(board, me, GOMOKU_THREAT_OPEN_FOUR);
    if (move == GOMOKU_NO_CELL)
        move = gomoku_tt_probe(worker->table, gomoku_position_frame(board)->hash).move;
    return board->slots[move] == GOMOKU_SLOT_EMPTY && !gomoku_position_is_forbidden(board, move, me)
               ? move
               : GOMOKU_NO_CELL;
}

GomokuLine gomoku_variation_read(GomokuWorker *worker, GomokuAnswer answer)
{
    GomokuPosition *board = &worker->board;
    GomokuLine variation = {.score = answer.score};

    for (GomokuCell move = gomoku_cell_from_point(answer.move);
         move != GOMOKU_NO_CELL && variation.length < GOMOKU_MAX_VARIATION;
         move = get_expected_move(worker)) {
        variation.moves[variation.length++] = gomoku_cell_to_point(move);
        if (gomoku_position_threat(board, move, gomoku_position_turn(board)) == GOMOKU_THREAT_FIVE)
            break;
        gomoku_position_play(board, move);
    }
    return variation;
}

GomokuLine gomoku_variation_find(GomokuWorker *worker, const GomokuPoint *left_out, int n_left_out)
{
    const GomokuRootOptions options = {
        .wants_score = true, .left_out = left_out, .n_left_out = n_left_out};
    return gomoku_variation_read(worker, gomoku_root_search(worker, &options));
}
