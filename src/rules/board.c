#include "rules/board.h"

void gomoku_board_init(GomokuBoard *board, const GomokuRules *rules)
{
    board->rules = *rules;
    memset(board->stones, GOMOKU_EMPTY, sizeof board->stones);
}

bool gomoku_board_holds(const GomokuBoard *board, GomokuPoint point, GomokuColor color)
{
    return gomoku_point_is_on_board(point, board->rules.size) && board->stones[point] == color;
}

int gomoku_board_count(const GomokuBoard *board, GomokuColor color)
{
    const int size = board->rules.size;
    int count = 0;
    for (int i = 0; i < size * size; i++)
        count += board->stones[gomoku_point_nth(i, size)] == color;
    return count;
}

int gomoku_board_count_stones(const GomokuBoard *board)
{
    return board->rules.size * board->rules.size - gomoku_board_count(board, GOMOKU_EMPTY);
}

GomokuColor gomoku_board_guess_turn(const GomokuBoard *board)
{
    return gomoku_board_count(board, GOMOKU_BLACK) > gomoku_board_count(board, GOMOKU_WHITE)
               ? GOMOKU_WHITE
               : GOMOKU_BLACK;
}

bool gomoku_board_has_symmetry(const GomokuBoard *board, int symmetry)
{
    const int size = board->rules.size;
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        if (board->stones[point] != board->stones[gomoku_point_transform(point, symmetry, size)])
            return false;
    }
    return true;
}

GomokuRow gomoku_board_get_row(const GomokuBoard *board, GomokuPoint point, GomokuColor color,
                               int direction)
{
    const int step = gomoku_direction_step(direction);
    GomokuRow row = {point, point, 1};
    for (; gomoku_board_holds(board, row.first - step, color); row.length++)
        row.first -= step;
    for (; gomoku_board_holds(board, row.last + step, color); row.length++)
        row.last += step;
    return row;
}

bool gomoku_board_wins_along(const GomokuBoard *board, GomokuPoint point, GomokuColor color,
                             int direction)
{
    const int length = gomoku_board_get_row(board, point, color, direction).length;
    return length == 5 || (length > 5 && !gomoku_rules_need_exact_five(&board->rules, color));
}

GomokuRow gomoku_board_find_winning_row(const GomokuBoard *board, GomokuPoint point,
                                        GomokuColor color)
{
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
        if (gomoku_board_wins_along(board, point, color, direction))
            return gomoku_board_get_row(board, point, color, direction);
    }
    return (GomokuRow){0};
}

bool gomoku_board_has_room(const GomokuBoard *board, GomokuColor color)
{
    const int size = board->rules.size;
    for (int i = 0; i < size * size * GOMOKU_N_DIRECTIONS; i++) {
        const int step = gomoku_direction_step(i % GOMOKU_N_DIRECTIONS);
        GomokuPoint point = gomoku_point_nth(i / GOMOKU_N_DIRECTIONS, size);
        int length = 0;
        for (; gomoku_board_holds(board, point, color) ||
               gomoku_board_holds(board, point, GOMOKU_EMPTY);
             point += step)
            length++;
        if (length >= 5)
            return true;
    }
    return false;
}
