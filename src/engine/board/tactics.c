#include "engine/board/tactics.h"

static bool has_bans(const GomokuPosition *board, GomokuColor color)
{
    return gomoku_rules_bind(&board->rules, color);
}

int gomoku_tactics_plies_to_end(GomokuPosition *board)
{
    const GomokuColor me = gomoku_position_turn(board);
    const GomokuColor opponent = gomoku_color_other(me);
    if (gomoku_position_count_fives(board, me) > 0)
        return 1;

    const int n_blocks = gomoku_position_count_fives(board, opponent);
    if (n_blocks > 1 || (n_blocks == 1 && has_bans(board, me) &&
                         gomoku_position_is_forbidden(board, gomoku_tactics_find_block(board), me)))
        return -2;
    if (n_blocks == 1)
        return 0;

    if (gomoku_position_count_open_fours(board, me) > 0 &&
        (!has_bans(board, me) ||
         gomoku_position_find(board, me, GOMOKU_THREAT_OPEN_FOUR) != GOMOKU_NO_CELL))
        return 3;

    /* Two threats at once win when no four can answer, and no ban can spoil the second. */
    if (!has_bans(board, me) && gomoku_position_count_fours(board, opponent) == 0 &&
        (gomoku_position_has_four_three(board, me) || gomoku_position_has_double_three(board, me)))
        return 5;
    return 0;
}

GomokuCell gomoku_tactics_find_block(const GomokuPosition *board)
{
    const GomokuColor opponent = gomoku_color_other(gomoku_position_turn(board));
    const GomokuCell last = gomoku_position_frame(board)->move;
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS && last != GOMOKU_NO_CELL;
         direction++) {
        for (int sign = -1; sign <= 1; sign += 2) {
            const GomokuCell end = gomoku_tactics_skip_stones(
                board, last, opponent, sign * gomoku_direction_step(direction));
            if (gomoku_position_threat(board, end, opponent) == GOMOKU_THREAT_FIVE)
                return end;
        }
    }

    /* The four was there before the board was loaded. */
    GomokuCell cells[GOMOKU_MAX_STONES];
    return gomoku_position_collect(board, opponent, GOMOKU_THREAT_FIVE, cells) > 0 ? cells[0]
                                                                                   : GOMOKU_NO_CELL;
}

/* A stone stops an open four only on its point, or on a point that would complete it. */
static int list_stoppers(const GomokuPosition *board, GomokuCell four, GomokuColor attacker,
                         GomokuCell *cells)
{
    int count = 0;
    cells[count++] = four;
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
        if (gomoku_tactics_line(board, four, attacker, direction) < GOMOKU_LINE_FOUR)
            continue;
        for (int sign = -1; sign <= 1; sign += 2) {
            const GomokuCell end = gomoku_tactics_skip_stones(
                board, four, attacker, sign * gomoku_direction_step(direction));
            if (gomoku_tactics_line(board, end, attacker, direction) >= GOMOKU_LINE_FOUR)
                cells[count++] = end;
        }
    }
    return count;
}

static int keep_common(GomokuCell *cells, int count, const GomokuCell *others, int n_others)
{
    int n_kept = 0;
    for (int i = 0; i < count; i++) {
        bool common = false;
        for (int k = 0; k < n_others; k++)
            common |= cells[i] == others[k];
        cells[n_kept] = cells[i];
        n_kept += common;
    }
    return n_kept;
}

int gomoku_tactics_list_defences(const GomokuPosition *board, GomokuCell cells[GOMOKU_MAX_DEFENCES])
{
    const GomokuColor attacker = gomoku_color_other(gomoku_position_turn(board));
    if (gomoku_position_count_open_fours(board, attacker) == 0)
        return -1;

    GomokuCell fours[GOMOKU_MAX_STONES];
    const int n_fours = gomoku_position_collect(board, attacker, GOMOKU_THREAT_OPEN_FOUR, fours);
    int count = -1;
    for (int i = 0; i < n_fours; i++) {
        /* A distant stone can make such a point forbidden, so it rules out no defence. */
        if (board->patterns[attacker][fours[i]] & GOMOKU_PATTERN_MAYBE_FORBIDDEN)
            continue;
        GomokuCell stoppers[GOMOKU_MAX_DEFENCES];
        if (count < 0)
            count = list_stoppers(board, fours[i], attacker, cells);
        else
            count = keep_common(cells, count, stoppers,
                                list_stoppers(board, fours[i], attacker, stoppers));
    }
    return count;
}
