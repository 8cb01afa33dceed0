#include "record/formats/flat.h"

#include "record/main-line.h"

/* A stone of the side to move that is still missing, and that does not end the game early. */
static GomokuPoint find_next_stone(const GomokuGame *flat, const GomokuBoard *goal)
{
    const int size = goal->rules.size;
    GomokuPoint last_resort = GOMOKU_PASS;
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        if (goal->stones[point] != flat->turn || flat->board.stones[point] != GOMOKU_EMPTY)
            continue;
        if (gomoku_game_get_ban(flat, point) == GOMOKU_BAN_NONE &&
            !gomoku_board_makes_five(&flat->board, point, flat->turn))
            return point;
        last_resort = point;
    }
    return last_resort;
}

bool gomoku_record_flatten(const GomokuRecord *record, GomokuGame *flat)
{
    GomokuGame game;
    gomoku_record_play_to_end(record, record->root, &game, NULL);
    GomokuGame start = game;
    gomoku_game_rewind(&start, 0);

    gomoku_game_init(flat, &game.board.rules);
    while (flat->result == GOMOKU_RESULT_NONE &&
           memcmp(flat->board.stones, start.board.stones, sizeof start.board.stones) != 0)
        gomoku_game_replay(flat, find_next_stone(flat, &start.board), NULL);
    if (flat->turn != start.turn)
        gomoku_game_replay(flat, GOMOKU_PASS, NULL);

    const bool was_flat = flat->n_moves == 0;
    for (int i = 0; i < game.n_moves; i++)
        gomoku_game_replay(flat, game.moves[i], NULL);
    return was_flat;
}
