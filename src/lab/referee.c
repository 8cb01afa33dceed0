#include "lab/referee.h"

static bool makes_five(const GomokuGame *game, GomokuPoint point, GomokuColor color)
{
    return gomoku_board_holds(&game->board, point, GOMOKU_EMPTY) &&
           gomoku_board_find_winning_row(&game->board, point, color).length > 0;
}

/* The defender has no five, faces a four, and blocks it unless it may not or there are two. */
static bool is_forced(const GomokuGame *game, GomokuPoint reply)
{
    const int size = game->board.rules.size;
    int n_blocks = 0;
    GomokuPoint block = GOMOKU_NO_POINT;
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        if (makes_five(game, point, game->turn))
            return false;
        if (makes_five(game, point, gomoku_color_other(game->turn))) {
            n_blocks++;
            block = point;
        }
    }
    return n_blocks > 1 || (n_blocks == 1 && (reply == block ||
                                              gomoku_game_get_ban(game, block) != GOMOKU_BAN_NONE));
}

bool gomoku_referee_accepts(const GomokuGame *start, const GomokuLine *proof)
{
    GomokuGame game = *start;
    for (int i = 0; i < proof->length; i++) {
        if (proof->kind == GOMOKU_PROOF_FOURS && i % 2 == 1 && !is_forced(&game, proof->moves[i]))
            return false;
        if (!gomoku_game_play(&game, proof->moves[i], NULL))
            return false;
    }
    return gomoku_game_get_winner(&game) == start->turn;
}
