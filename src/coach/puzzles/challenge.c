#include "coach/puzzles/challenge.h"

enum { FIVE = 5 };

void gomoku_challenge_init(GomokuChallenge *challenge, const GomokuGame *game, GomokuGoal goal,
                           GomokuPoint answer)
{
    *challenge = (GomokuChallenge){*game, goal, .n_answers = 1, .answers = {answer}};
}

bool gomoku_challenge_has_answer(const GomokuChallenge *challenge, GomokuPoint point)
{
    for (int i = 0; i < challenge->n_answers; i++) {
        if (challenge->answers[i] == point)
            return true;
    }
    return false;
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

/* The mover's stones on five points, with their number as the length; none if the five is spoilt.
 */
static GomokuRow scan_five(const GomokuGame *game, GomokuPoint start, int step)
{
    GomokuRow row = {0};
    for (int i = 0; i < FIVE; i++) {
        const GomokuPoint point = start + i * step;
        if (gomoku_board_holds(&game->board, point, game->turn))
            row = (GomokuRow){row.length == 0 ? point : row.first, point, row.length + 1};
        else if (!gomoku_board_holds(&game->board, point, GOMOKU_EMPTY))
            return (GomokuRow){0};
    }
    return row;
}

int gomoku_find_joined_rows(const GomokuGame *game, GomokuPoint point,
                            GomokuRow rows[GOMOKU_N_DIRECTIONS])
{
    int count = 0;
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
        const int step = gomoku_direction_step(direction);
        GomokuRow best = {0};
        for (int back = 0; back < FIVE; back++) {
            const GomokuRow row = scan_five(game, point - back * step, step);
            best = row.length > best.length ? row : best;
        }
        if (best.length >= 2)
            rows[count++] = best;
    }
    return count;
}

GomokuPoint gomoku_find_trap(const GomokuGame *game)
{
    const GomokuBoard *board = &game->board;
    for (int i = 0; i < board->rules.size * board->rules.size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, board->rules.size);
        if (board->stones[point] == GOMOKU_EMPTY &&
            gomoku_board_find_winning_row(board, point, GOMOKU_WHITE).length > 0 &&
            gomoku_game_get_ban(game, point) != GOMOKU_BAN_NONE)
            return point;
    }
    return GOMOKU_NO_POINT;
}
