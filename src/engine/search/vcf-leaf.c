#include "engine/search/vcf-leaf.h"

#include "engine/board/tactics.h"

enum { MAX_FOURS = 14, MAX_NODES = 400 };

typedef struct {
    GomokuWorker *worker;
    GomokuColor attacker;
    bool can_trap; /* a bare four may win, by forcing the defender onto a forbidden point */
    guint64 last_node;
} LeafSearch;

static int try_four(const LeafSearch *search, GomokuCell cell, int fours_left);

/* A four that makes nothing on its other lines leads nowhere. */
static bool has_follow_up(const LeafSearch *search, GomokuCell cell)
{
    const GomokuCross cross = gomoku_position_cross(&search->worker->board, cell, search->attacker);
    int n_lines = 0;
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++)
        n_lines += gomoku_cross_line(cross, direction) >= GOMOKU_LINE_TWO;
    return n_lines >= 2 || search->can_trap;
}

/* The attacker is to move, after its four and the block. */
static int search_follow_ups(const LeafSearch *search, int fours_left)
{
    GomokuPosition *board = &search->worker->board;
    const int to_end = gomoku_tactics_plies_to_end(board);
    if (to_end != 0 || fours_left == 0 || gomoku_position_count_fours(board, search->attacker) == 0)
        return MAX(to_end, 0);

    if (gomoku_position_count_fives(board, gomoku_color_other(search->attacker)) > 0) {
        const GomokuCell block = gomoku_tactics_find_block(board);
        return gomoku_position_threat(board, block, search->attacker) >= GOMOKU_THREAT_FOUR
                   ? try_four(search, block, fours_left)
                   : 0;
    }

    /* Only the points that the last four changed can build on it. */
    const GomokuFrame *frame = gomoku_position_frame(board);
    for (int i = frame[-2].n_changes; i < frame[-1].n_changes; i++) {
        const GomokuCell cell = board->changes[i].cell;
        if (gomoku_position_threat(board, cell, search->attacker) < GOMOKU_THREAT_FOUR ||
            board->changes[i].patterns[search->attacker] ==
                board->patterns[search->attacker][cell] ||
            !has_follow_up(search, cell))
            continue;
        const int plies = try_four(search, cell, fours_left);
        if (plies > 0)
            return plies;
    }
    return 0;
}

static int try_four(const LeafSearch *search, GomokuCell cell, int fours_left)
{
    GomokuWorker *worker = search->worker;
    GomokuPosition *board = &worker->board;
    if (worker->nodes > search->last_node ||
        gomoku_position_is_forbidden(board, cell, search->attacker))
        return 0;

    gomoku_worker_play(worker, cell);
    int plies = 3;
    const GomokuCell block = gomoku_tactics_find_block(board);
    if (gomoku_position_count_fives(board, search->attacker) == 1 &&
        !gomoku_position_is_forbidden(board, block, gomoku_color_other(search->attacker))) {
        gomoku_worker_play(worker, block);
        plies = search_follow_ups(search, fours_left - 1);
        plies += plies > 0 ? 2 : 0;
        gomoku_worker_undo(worker);
    }
    gomoku_worker_undo(worker);
    return plies;
}

int gomoku_vcf_leaf_search(GomokuWorker *worker, GomokuCell *first)
{
    const GomokuPosition *board = &worker->board;
    const GomokuColor me = gomoku_position_turn(board);
    if (gomoku_position_count_fours(board, me) == 0)
        return 0;

    const LeafSearch search = {worker, me, gomoku_rules_bind(&board->rules, gomoku_color_other(me)),
                               worker->nodes + MAX_NODES};
    GomokuCell cells[GOMOKU_MAX_STONES];
    const int count = gomoku_position_collect(board, me, GOMOKU_THREAT_FOUR, cells);
    /* Four-threes first: they mostly win at once. */
    for (int round = gomoku_position_has_four_three(board, me) ? 0 : 1; round < 2; round++) {
        for (int i = 0; i < count; i++) {
            const bool is_plain = gomoku_position_threat(board, cells[i], me) == GOMOKU_THREAT_FOUR;
            const int plies = is_plain == (round == 1) && has_follow_up(&search, cells[i])
                                  ? try_four(&search, cells[i], MAX_FOURS)
                                  : 0;
            if (plies > 0) {
                *first = cells[i];
                return plies;
            }
        }
    }
    return 0;
}
