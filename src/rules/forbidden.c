#include "rules/forbidden.h"

enum { N_ENDS = 2 };

static GomokuBan find_ban(GomokuBoard *board, GomokuPoint point);

/* Only the points just past a row can lengthen it, so only they can complete or straighten it. */
static int get_row_and_ends(const GomokuBoard *board, GomokuPoint point, int direction,
                            GomokuPoint ends[N_ENDS])
{
    const GomokuRow row = gomoku_board_get_row(board, point, GOMOKU_BLACK, direction);
    ends[0] = row.first - gomoku_direction_step(direction);
    ends[1] = row.last + gomoku_direction_step(direction);
    return row.length;
}

static bool completes(const GomokuBoard *board, GomokuPoint point, int direction)
{
    return gomoku_board_holds(board, point, GOMOKU_EMPTY) &&
           gomoku_board_wins_along(board, point, GOMOKU_BLACK, direction);
}

static bool is_straight_four(const GomokuBoard *board, GomokuPoint point, int direction)
{
    GomokuPoint ends[N_ENDS];
    return get_row_and_ends(board, point, direction, ends) == 4 &&
           completes(board, ends[0], direction) && completes(board, ends[1], direction);
}

static int count_fours(const GomokuBoard *board, GomokuPoint point, int direction)
{
    if (is_straight_four(board, point, direction))
        return 1;
    GomokuPoint ends[N_ENDS];
    get_row_and_ends(board, point, direction, ends);
    return completes(board, ends[0], direction) + completes(board, ends[1], direction);
}

static bool wins(const GomokuBoard *board, GomokuPoint point)
{
    return gomoku_board_find_winning_row(board, point, GOMOKU_BLACK).length > 0;
}

/* Without `check_legality` this finds what merely looks like a three, which is much cheaper. */
static bool is_three(GomokuBoard *board, GomokuPoint point, int direction, bool check_legality)
{
    if (count_fours(board, point, direction) > 0)
        return false;

    GomokuPoint ends[N_ENDS];
    get_row_and_ends(board, point, direction, ends);
    for (int i = 0; i < N_ENDS; i++) {
        if (!gomoku_board_holds(board, ends[i], GOMOKU_EMPTY))
            continue;
        board->stones[ends[i]] = GOMOKU_BLACK;
        const bool straightens = is_straight_four(board, point, direction);
        board->stones[ends[i]] = GOMOKU_EMPTY;
        if (straightens && !wins(board, ends[i]) &&
            (!check_legality || find_ban(board, ends[i]) == GOMOKU_BAN_NONE))
            return true;
    }
    return false;
}

static bool has_two_threes(GomokuBoard *board, GomokuPoint point, bool check_legality)
{
    int threes = 0;
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++)
        threes += is_three(board, point, direction, check_legality);
    return threes >= 2;
}

static GomokuBan judge_placed_stone(GomokuBoard *board, GomokuPoint point)
{
    if (wins(board, point))
        return GOMOKU_BAN_NONE;

    bool overline = false;
    int fours = 0;
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
        overline |= gomoku_board_get_row(board, point, GOMOKU_BLACK, direction).length > 5;
        fours += count_fours(board, point, direction);
    }

    const unsigned bans = board->rules.bans;
    if ((bans & GOMOKU_BAN_OVERLINE) && overline)
        return GOMOKU_BAN_OVERLINE;
    if ((bans & GOMOKU_BAN_DOUBLE_FOUR) && fours >= 2)
        return GOMOKU_BAN_DOUBLE_FOUR;
    if ((bans & GOMOKU_BAN_DOUBLE_THREE) && has_two_threes(board, point, false) &&
        has_two_threes(board, point, true))
        return GOMOKU_BAN_DOUBLE_THREE;
    return GOMOKU_BAN_NONE;
}

static GomokuBan find_ban(GomokuBoard *board, GomokuPoint point)
{
    board->stones[point] = GOMOKU_BLACK;
    const GomokuBan ban = judge_placed_stone(board, point);
    board->stones[point] = GOMOKU_EMPTY;
    return ban;
}

GomokuBan gomoku_board_find_ban(const GomokuBoard *board, GomokuPoint point)
{
    if (board->rules.bans == GOMOKU_BAN_NONE || !gomoku_board_holds(board, point, GOMOKU_EMPTY))
        return GOMOKU_BAN_NONE;
    GomokuBoard scratch = *board;
    return find_ban(&scratch, point);
}
