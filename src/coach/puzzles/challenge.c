#include "coach/puzzles/challenge.h"

#include "coach/threats.h"

void gomoku_challenge_init(GomokuChallenge *challenge, const GomokuGame *game, GomokuGoal goal,
                           GomokuPoint answer)
{
    *challenge = (GomokuChallenge){*game, goal, .n_answers = 1, .answers = {answer}};
}

GomokuColor gomoku_challenge_get_player(const GomokuChallenge *challenge)
{
    const GomokuColor actor = gomoku_procedure_get_step(&challenge->procedure)->actor;
    return actor != GOMOKU_EMPTY ? actor : challenge->game.turn;
}

bool gomoku_challenge_has_answer(const GomokuChallenge *challenge, GomokuPoint point)
{
    return gomoku_point_is_among(point, challenge->answers, challenge->n_answers);
}

bool gomoku_line_parse(GomokuLine *list, const char *text)
{
    g_auto(GStrv) names = g_strsplit(text, " ", -1);
    for (int i = 0; names[i] != NULL; i++) {
        const GomokuPoint point = gomoku_point_parse(names[i]);
        if (point < 0 || list->length == GOMOKU_MAX_MOVES)
            return false;
        gomoku_line_append(list, &point, 1);
    }
    return true;
}

bool gomoku_board_put_stones(GomokuBoard *board, const char *points, GomokuColor color)
{
    GomokuLine list = {0};
    if (!gomoku_line_parse(&list, points))
        return false;
    for (int i = 0; i < list.length; i++) {
        if (!gomoku_board_holds(board, list.moves[i], GOMOKU_EMPTY))
            return false;
        board->stones[list.moves[i]] = (guint8)color;
    }
    return true;
}

int gomoku_find_joined_rows(const GomokuGame *game, GomokuPoint point,
                            GomokuRow rows[GOMOKU_N_DIRECTIONS])
{
    int count = 0;
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
        const GomokuRow best =
            gomoku_board_find_fullest_window(&game->board, point, game->turn, direction);
        if (best.length >= 2)
            rows[count++] = best;
    }
    return count;
}

GomokuPoint gomoku_find_trap(const GomokuGame *game)
{
    const GomokuPoints fives =
        gomoku_threats_find_fives(&game->board, gomoku_color_other(game->turn));
    for (int i = 0; i < fives.count; i++) {
        if (gomoku_game_get_ban(game, fives.items[i]) != GOMOKU_BAN_NONE)
            return fives.items[i];
    }
    return GOMOKU_NO_POINT;
}

bool gomoku_proof_ends_in_trap(const GomokuGame *game, const GomokuLine *proof)
{
    GomokuGame end = *game;
    for (int i = 0; i < proof->length - 2; i++)
        gomoku_game_play(&end, proof->moves[i], NULL);
    return proof->length > 2 && gomoku_find_trap(&end) != GOMOKU_NO_POINT;
}
