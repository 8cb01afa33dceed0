#include "engine/fours.h"

#include "engine/tactics.h"

enum { MAX_FOURS = 14, MAX_NODES = 400 };

typedef struct {
    GomokuWorker *worker;
    GomokuColor attacker;
    bool can_trap; /* a bare four may win, by forcing Black onto a forbidden point */
    guint64 last_node;
} Chase;

static int try_four(const Chase *chase, GomokuCell cell, int fours_left);

/* A four that makes nothing on its other lines leads nowhere. */
static bool leads_on(const Chase *chase, GomokuCell cell)
{
    const GomokuCross cross = gomoku_patterns_cross(&chase->worker->board, cell, chase->attacker);
    int n_lines = 0;
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++)
        n_lines += gomoku_cross_line(cross, direction) >= GOMOKU_LINE_TWO;
    return n_lines >= 2 || chase->can_trap;
}

/* The attacker is to move, after its four and the block. */
static int follow_up(const Chase *chase, int fours_left)
{
    GomokuPatterns *board = &chase->worker->board;
    const int verdict = gomoku_tactics_verdict(board);
    if (verdict != 0 || fours_left == 0 || gomoku_patterns_count_fours(board, chase->attacker) == 0)
        return MAX(verdict, 0);

    if (gomoku_patterns_count_fives(board, gomoku_color_other(chase->attacker)) > 0) {
        const GomokuCell block = gomoku_tactics_find_block(board);
        return gomoku_patterns_threat(board, block, chase->attacker) >= GOMOKU_THREAT_FOUR
                   ? try_four(chase, block, fours_left)
                   : 0;
    }

    /* The four's own changes are the empty points on its lines. */
    const GomokuFrame *frame = gomoku_patterns_frame(board);
    for (int i = frame[-2].n_changes; i < frame[-1].n_changes; i++) {
        const GomokuCell cell = board->changes[i].cell;
        if (gomoku_patterns_threat(board, cell, chase->attacker) < GOMOKU_THREAT_FOUR ||
            board->changes[i].shapes[chase->attacker] == board->shapes[chase->attacker][cell] ||
            !leads_on(chase, cell))
            continue;
        const int plies = try_four(chase, cell, fours_left);
        if (plies > 0)
            return plies;
    }
    return 0;
}

static int try_four(const Chase *chase, GomokuCell cell, int fours_left)
{
    GomokuWorker *worker = chase->worker;
    GomokuPatterns *board = &worker->board;
    if (worker->nodes > chase->last_node ||
        gomoku_patterns_is_forbidden(board, cell, chase->attacker))
        return 0;

    gomoku_worker_play(worker, cell);
    int plies = 3;
    const GomokuCell block = gomoku_tactics_find_block(board);
    if (gomoku_patterns_count_fives(board, chase->attacker) == 1 &&
        !gomoku_patterns_is_forbidden(board, block, gomoku_color_other(chase->attacker))) {
        gomoku_worker_play(worker, block);
        plies = follow_up(chase, fours_left - 1);
        plies += plies > 0 ? 2 : 0;
        gomoku_worker_undo(worker);
    }
    gomoku_worker_undo(worker);
    return plies;
}

int gomoku_fours_search(GomokuWorker *worker, GomokuCell *first)
{
    const GomokuPatterns *board = &worker->board;
    const GomokuColor me = gomoku_patterns_turn(board);
    if (gomoku_patterns_count_fours(board, me) == 0)
        return 0;

    const Chase chase = {worker, me, me == GOMOKU_WHITE && board->rules.bans != GOMOKU_BAN_NONE,
                         worker->nodes + MAX_NODES};
    GomokuCell cells[GOMOKU_MAX_STONES];
    const int count = gomoku_patterns_collect(board, me, GOMOKU_THREAT_FOUR, cells);
    /* Four-threes first: they mostly win at once. */
    for (int round = gomoku_patterns_has_four_three(board, me) ? 0 : 1; round < 2; round++) {
        for (int i = 0; i < count; i++) {
            const bool is_plain = gomoku_patterns_threat(board, cells[i], me) == GOMOKU_THREAT_FOUR;
            const int plies = is_plain == (round == 1) && leads_on(&chase, cells[i])
                                  ? try_four(&chase, cells[i], MAX_FOURS)
                                  : 0;
            if (plies > 0) {
                *first = cells[i];
                return plies;
            }
        }
    }
    return 0;
}
