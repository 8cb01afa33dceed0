#include "engine/search/move-picker.h"

#include "engine/board/tactics.h"
#include "engine/clones.h"
#include "engine/eval/evaluate.h"

GOMOKU_AVX2_CLONE static void score_cells(GomokuMovePicker *moves, const GomokuPosition *board,
                                          const gint16 *history, const GomokuCell *cells, int count)
{
    static const gint16 no_history[GOMOKU_N_CELLS];
    const GomokuColor me = gomoku_position_turn(board);
    const GomokuColor opponent = gomoku_color_other(me);
    const GomokuRole role = gomoku_role_of_mover(board);
    const gint16 *mine = board->eval_tables->policy[me][role];
    const gint16 *theirs = board->eval_tables->policy[opponent][role + 1];
    const gint16 *near_last = board->eval_tables->proximity[me][0] + GOMOKU_N_CELLS -
                              gomoku_position_move_before(board, 0);
    const gint16 *near_own = board->eval_tables->proximity[me][1] + GOMOKU_N_CELLS -
                             gomoku_position_move_before(board, 1);
    if (history == NULL)
        history = no_history;

    for (int i = 0; i < count; i++) {
        const GomokuCell cell = cells[i];
        const int score = mine[gomoku_pattern_index(board->patterns[me][cell])] +
                          theirs[gomoku_pattern_index(board->patterns[opponent][cell])] +
                          near_last[cell] + near_own[cell] + history[cell];
        moves->keys[i] = score * (1 << GOMOKU_CELL_BITS) + cell;
    }
    moves->count = count;
    moves->next = 0;
}

/* Own fours and the defences, or -1 when no open three forces a choice among them. */
static int list_three_defences(const GomokuPosition *board, GomokuCell *cells)
{
    const GomokuColor me = gomoku_position_turn(board);
    GomokuCell defences[GOMOKU_MAX_DEFENCES];
    const int n_defences = gomoku_tactics_list_defences(board, defences);
    if (n_defences < 0)
        return -1;

    int count = 0;
    if (gomoku_position_count_fours(board, me) > 0)
        count = gomoku_position_collect(board, me, GOMOKU_THREAT_FOUR, cells);
    for (int i = 0; i < n_defences; i++) {
        if (gomoku_position_threat(board, defences[i], me) < GOMOKU_THREAT_FOUR)
            cells[count++] = defences[i];
    }
    return count;
}

/* Marks the points that could spoil a four-three: on its lines, or making the forced block a four.
 * False if that block already is one, so that the four-three may come to nothing. */
static bool mark_four_three_defences(const GomokuPosition *board, GomokuCell fork,
                                     guint32 rows[GOMOKU_STRIDE])
{
    const GomokuColor me = gomoku_position_turn(board);
    const GomokuColor attacker = gomoku_color_other(me);
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
        const GomokuLineClass line = gomoku_tactics_line(board, fork, attacker, direction);
        const int step = gomoku_direction_step(direction);
        if (line < GOMOKU_LINE_OPEN_THREE)
            continue;
        for (int i = -GOMOKU_NEAR_REACH; i <= GOMOKU_NEAR_REACH; i++)
            gomoku_rows_add(rows, fork + i * step);

        for (int sign = -1; sign <= 1 && line == GOMOKU_LINE_FOUR; sign += 2) {
            const GomokuCell block = gomoku_tactics_skip_stones(board, fork, attacker, sign * step);
            if (gomoku_tactics_line(board, block, attacker, direction) < GOMOKU_LINE_FOUR)
                continue;
            if (gomoku_position_threat(board, block, me) >= GOMOKU_THREAT_FOUR)
                return false;
            for (int across = 0; across < GOMOKU_N_DIRECTIONS; across++) {
                if (gomoku_tactics_line(board, block, me, across) < GOMOKU_LINE_THREE)
                    continue;
                for (int i = -GOMOKU_NEAR_REACH; i <= GOMOKU_NEAR_REACH; i++)
                    gomoku_rows_add(rows, block + i * gomoku_direction_step(across));
            }
        }
    }
    return true;
}

/* Own fours and the defences to the opponent's four-three, or -1 when it has no sure one. */
static int list_four_three_defences(const GomokuPosition *board, GomokuCell *cells)
{
    const GomokuColor me = gomoku_position_turn(board);
    const GomokuColor attacker = gomoku_color_other(me);
    if (!gomoku_position_has_four_three(board, attacker))
        return -1;

    gomoku_position_collect(board, attacker, GOMOKU_THREAT_FOUR_THREE, cells);
    guint32 rows[GOMOKU_STRIDE] = {0};
    if ((board->patterns[attacker][cells[0]] & GOMOKU_PATTERN_MAYBE_FORBIDDEN) ||
        !mark_four_three_defences(board, cells[0], rows))
        return -1;
    gomoku_position_mark(board, me, GOMOKU_THREAT_FOUR, rows);
    return gomoku_position_list_marked(board, rows, cells);
}

/* The points where a stone of either side would make a two or better. */
static int list_active_points(const GomokuPosition *board, GomokuCell *cells)
{
    guint32 rows[GOMOKU_STRIDE] = {0};
    gomoku_position_mark(board, GOMOKU_BLACK, GOMOKU_THREAT_BUILD, rows);
    gomoku_position_mark(board, GOMOKU_WHITE, GOMOKU_THREAT_BUILD, rows);
    const int count = gomoku_position_list_marked(board, rows, cells);
    return count > 0 ? count
                     : gomoku_position_collect(board, GOMOKU_BLACK, GOMOKU_THREAT_NONE, cells);
}

void gomoku_move_picker_generate(GomokuMovePicker *moves, const GomokuPosition *board,
                                 const gint16 *history)
{
    GomokuCell cells[GOMOKU_MAX_STONES];
    int count = list_three_defences(board, cells);
    if (count < 0)
        count = list_four_three_defences(board, cells);
    moves->is_complete = count >= 0;
    if (count < 0)
        count = list_active_points(board, cells);
    score_cells(moves, board, history, cells, count);
}

void gomoku_move_picker_generate_all(GomokuMovePicker *moves, const GomokuPosition *board)
{
    GomokuCell cells[GOMOKU_MAX_STONES];
    int count = list_three_defences(board, cells);
    if (count < 0)
        count = gomoku_position_collect(board, GOMOKU_BLACK, GOMOKU_THREAT_NONE, cells);
    moves->is_complete = true;
    score_cells(moves, board, NULL, cells, count);
}

GOMOKU_AVX2_CLONE GomokuCell gomoku_move_picker_next(GomokuMovePicker *moves, int *policy)
{
    if (moves->next == moves->count)
        return GOMOKU_NO_CELL;

    /* Few moves are ever picked, so nothing is sorted. These loops have no branch to mispredict. */
    gint32 *keys = moves->keys;
    const int first = moves->next++;
    const int count = moves->count;
    const gint32 displaced = keys[first];
    gint32 best = displaced;
    for (int i = first + 1; i < count; i++)
        best = MAX(best, keys[i]);
    for (int i = first + 1; i < count; i++)
        keys[i] = keys[i] == best ? displaced : keys[i];

    *policy = best >> GOMOKU_CELL_BITS;
    return best & ((1 << GOMOKU_CELL_BITS) - 1);
}
