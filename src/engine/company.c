#include "engine/company.h"

void gomoku_company_join(GomokuWorker *worker, GomokuTrail *trails, int n_trails, int own)
{
    worker->company.trails = trails;
    worker->company.n_trails = n_trails;
    worker->company.own = &trails[own];
}

static GomokuStep *get_step(const GomokuWorker *worker, GomokuTrail *trail)
{
    return &trail->steps[gomoku_worker_ply(worker)];
}

GomokuStep *gomoku_company_claim(GomokuWorker *worker, GomokuCell move)
{
    GomokuStep *step = get_step(worker, worker->company.own);
    atomic_store_explicit(&step->claimed, gomoku_patterns_hash_after(&worker->board, move),
                          memory_order_relaxed);
    return step;
}

void gomoku_company_release(GomokuStep *step)
{
    atomic_store_explicit(&step->claimed, 0, memory_order_relaxed);
}

/* Stones are never taken off, so every way to a position reaches it at the same ply. */
bool gomoku_company_has_taken(const GomokuWorker *worker, GomokuCell move, int depth)
{
    if (!gomoku_company_shares(worker, depth))
        return false;
    const GomokuCompany *company = &worker->company;
    const guint64 hash = gomoku_patterns_hash_after(&worker->board, move);
    for (int i = 0; i < company->n_trails; i++) {
        GomokuTrail *trail = &company->trails[i];
        if (trail != company->own &&
            atomic_load_explicit(&get_step(worker, trail)->claimed, memory_order_relaxed) == hash)
            return true;
    }
    return false;
}

void gomoku_company_watch(GomokuWorker *worker, int alpha, int beta, int depth)
{
    GomokuCompany *company = &worker->company;
    const guint64 hash = gomoku_patterns_frame(&worker->board)->hash;
    company->watches[company->n_watches++] =
        (GomokuWatch){hash, gomoku_worker_ply(worker), alpha, beta, depth};
    atomic_store_explicit(&get_step(worker, company->own)->watched, hash, memory_order_relaxed);
    /* The search enters a principal node whatever the table says, so it may be settled already. */
    if (beta - alpha > 1)
        atomic_store_explicit(&company->own->has_news, true, memory_order_relaxed);
}

bool gomoku_company_unwatch(GomokuWorker *worker, int *score)
{
    GomokuCompany *company = &worker->company;
    atomic_store_explicit(&get_step(worker, company->own)->watched, 0, memory_order_relaxed);
    if (&company->watches[--company->n_watches] != company->settled)
        return false;
    *score = company->settled_score;
    company->settled = NULL;
    worker->stopped = false;
    gomoku_worker_poll(worker);
    return true;
}

void gomoku_company_announce(const GomokuWorker *worker)
{
    const GomokuCompany *company = &worker->company;
    const guint64 hash = gomoku_patterns_frame(&worker->board)->hash;
    for (int i = 0; i < company->n_trails; i++) {
        GomokuTrail *trail = &company->trails[i];
        if (atomic_load_explicit(&get_step(worker, trail)->watched, memory_order_relaxed) == hash)
            atomic_store_explicit(&trail->has_news, true, memory_order_release);
    }
}

void gomoku_company_read_news(GomokuWorker *worker)
{
    GomokuCompany *company = &worker->company;
    /* On the way back to a settled node, the news keeps until it is there. */
    if (worker->stopped ||
        !atomic_exchange_explicit(&company->own->has_news, false, memory_order_acquire))
        return;
    for (int i = 0; i < company->n_watches && !worker->stopped; i++) {
        const GomokuWatch *watch = &company->watches[i];
        const GomokuEntry entry = gomoku_table_find_at(worker->table, watch->hash, watch->ply);
        const bool is_exact = entry.bound == GOMOKU_BOUND_EXACT &&
                              entry.depth + GOMOKU_TABLE_DEPTH_UNIT > watch->depth;
        if (is_exact || gomoku_entry_settles(&entry, watch->alpha, watch->beta, watch->depth)) {
            company->settled = watch;
            company->settled_score = entry.score;
            worker->stopped = true;
        }
    }
}
