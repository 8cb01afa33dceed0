#include "lab/referee.h"

#include "coach/threats.h"

/* The defender has no five, faces a four, and blocks it unless it may not or there are two. */
static bool is_forced(const GomokuGame *game, GomokuPoint reply)
{
    if (gomoku_threats_find_fives(&game->board, game->turn).count > 0)
        return false;
    const GomokuPoints blocks =
        gomoku_threats_find_fives(&game->board, gomoku_color_other(game->turn));
    return blocks.count > 1 ||
           (blocks.count == 1 && (reply == blocks.items[0] ||
                                  gomoku_game_get_ban(game, blocks.items[0]) != GOMOKU_BAN_NONE));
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

bool gomoku_referee_plays_on(const GomokuGame *game)
{
    return game->result == GOMOKU_RESULT_NONE && !gomoku_game_must_pass(game) &&
           (gomoku_board_has_room(&game->board, GOMOKU_BLACK) ||
            gomoku_board_has_room(&game->board, GOMOKU_WHITE));
}

int gomoku_referee_count_half_points(const GomokuGame *game, GomokuColor color)
{
    const GomokuColor winner = gomoku_game_get_winner(game);
    return winner == GOMOKU_EMPTY ? 1 : 2 * (winner == color);
}
