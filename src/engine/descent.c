/* How one move is searched: how much less deeply at first, and when again in full. */
#include "engine/company.h"
#include "engine/search.h"

/* Sixteen times the base-two logarithm, near enough, in integers so that every machine agrees. */
static int log_16ths(int value)
{
    const int whole = 31 - __builtin_clz((unsigned)value);
    return 16 * whole + (16 * value >> whole) - 16;
}

int gomoku_search_reduction(const GomokuTuning *tuning, int depth, int index, int gap)
{
    const int late = (log_16ths(depth + GOMOKU_PLY) - log_16ths(GOMOKU_PLY)) * log_16ths(index + 1);
    return late * tuning->reduce_late / 1024 + gap * tuning->reduce_gap / 256;
}

int gomoku_search_move(GomokuWorker *worker, GomokuCell move, int alpha, int beta, int depth,
                       int reduction, int index)
{
    __builtin_prefetch(
        gomoku_table_bucket(worker->table, gomoku_patterns_hash_after(&worker->board, move)));
    GomokuStep *claim = index > 0 && gomoku_company_shares(worker, depth)
                            ? gomoku_company_claim(worker, move)
                            : NULL;
    gomoku_worker_play(worker, move);
    int score = alpha + 1;
    const bool is_reduced = reduction > 0 && depth > 0;
    if (index > 0)
        score = -gomoku_search(worker, -alpha - 1, -alpha, is_reduced ? depth - reduction : depth);
    /* A move that may be the best is worth every thread's help. */
    if (claim != NULL)
        gomoku_company_release(claim);
    if (index > 0 && is_reduced && score > alpha)
        score = -gomoku_search(worker, -alpha - 1, -alpha, depth);
    if (index == 0 || (score > alpha && score < beta))
        score = -gomoku_search(worker, -beta, -alpha, depth);
    gomoku_worker_undo(worker);
    return score;
}
