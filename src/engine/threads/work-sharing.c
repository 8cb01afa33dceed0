#include "engine/threads/work-sharing.h"

void gomoku_sharing_join(GomokuWorker *worker, GomokuClaimStack *stacks, int n_stacks, int own)
{
    worker->sharing.stacks = stacks;
    worker->sharing.n_stacks = n_stacks;
    worker->sharing.own = &stacks[own];
}

static GomokuClaim *get_claim(const GomokuWorker *worker, GomokuClaimStack *stack)
{
    return &stack->plies[gomoku_worker_ply(worker)];
}

GomokuClaim *gomoku_sharing_claim(GomokuWorker *worker, GomokuCell move)
{
    GomokuClaim *claim = get_claim(worker, worker->sharing.own);
    atomic_store_explicit(&claim->claimed, gomoku_position_hash_after(&worker->board, move),
                          memory_order_relaxed);
    return claim;
}

void gomoku_sharing_release(GomokuClaim *claim)
{
    atomic_store_explicit(&claim->claimed, 0, memory_order_relaxed);
}

/* Stones are never taken off, so every way to a position reaches it at the same ply. */
bool gomoku_sharing_is_claimed(const GomokuWorker *worker, GomokuCell move, int depth)
{
    if (!gomoku_sharing_applies(worker, depth))
        return false;
    const GomokuSharing *sharing = &worker->sharing;
    const guint64 hash = gomoku_position_hash_after(&worker->board, move);
    for (int i = 0; i < sharing->n_stacks; i++) {
        GomokuClaimStack *stack = &sharing->stacks[i];
        if (stack != sharing->own &&
            atomic_load_explicit(&get_claim(worker, stack)->claimed, memory_order_relaxed) == hash)
            return true;
    }
    return false;
}

void gomoku_sharing_watch(GomokuWorker *worker, int alpha, int beta, int depth)
{
    GomokuSharing *sharing = &worker->sharing;
    const guint64 hash = gomoku_position_frame(&worker->board)->hash;
    sharing->watches[sharing->n_watches++] =
        (GomokuWatch){hash, gomoku_worker_ply(worker), alpha, beta, depth};
    atomic_store_explicit(&get_claim(worker, sharing->own)->watched, hash, memory_order_relaxed);
    /* The search enters a PV node whatever the table says, so it may be finished already. */
    if (beta - alpha > 1)
        atomic_store_explicit(&sharing->own->is_notified, true, memory_order_relaxed);
}

bool gomoku_sharing_unwatch(GomokuWorker *worker, int *score)
{
    GomokuSharing *sharing = &worker->sharing;
    atomic_store_explicit(&get_claim(worker, sharing->own)->watched, 0, memory_order_relaxed);
    if (&sharing->watches[--sharing->n_watches] != sharing->cut_off)
        return false;
    *score = sharing->cut_off_score;
    sharing->cut_off = NULL;
    worker->stopped = false;
    gomoku_worker_poll(worker);
    return true;
}

void gomoku_sharing_notify(const GomokuWorker *worker)
{
    const GomokuSharing *sharing = &worker->sharing;
    const guint64 hash = gomoku_position_frame(&worker->board)->hash;
    for (int i = 0; i < sharing->n_stacks; i++) {
        GomokuClaimStack *stack = &sharing->stacks[i];
        if (atomic_load_explicit(&get_claim(worker, stack)->watched, memory_order_relaxed) == hash)
            atomic_store_explicit(&stack->is_notified, true, memory_order_release);
    }
}

void gomoku_sharing_check_cutoffs(GomokuWorker *worker)
{
    GomokuSharing *sharing = &worker->sharing;
    /* While the search unwinds to a node that was cut off, the notification stays pending. */
    if (worker->stopped ||
        !atomic_exchange_explicit(&sharing->own->is_notified, false, memory_order_acquire))
        return;
    for (int i = 0; i < sharing->n_watches && !worker->stopped; i++) {
        const GomokuWatch *watch = &sharing->watches[i];
        const GomokuTtEntry entry = gomoku_tt_probe_at(worker->table, watch->hash, watch->ply);
        const bool is_exact =
            entry.bound == GOMOKU_BOUND_EXACT && entry.depth + GOMOKU_TT_DEPTH_UNIT > watch->depth;
        if (is_exact || gomoku_tt_entry_cuts_off(&entry, watch->alpha, watch->beta, watch->depth)) {
            sharing->cut_off = watch;
            sharing->cut_off_score = entry.score;
            worker->stopped = true;
        }
    }
}
