#include "engine/company.h"

bool gomoku_company_has_taken(const GomokuWorker *worker, GomokuCell move, int depth)
{
    return gomoku_company_shares(worker, depth) &&
           gomoku_table_is_claimed(worker->table, gomoku_patterns_hash_after(&worker->board, move));
}

void gomoku_company_watch(GomokuWorker *worker, int alpha, int beta, int depth)
{
    GomokuCompany *company = &worker->company;
    company->watches[company->n_watches++] = (GomokuWatch){
        gomoku_patterns_frame(&worker->board)->hash, gomoku_worker_ply(worker), alpha, beta, depth};
}

void gomoku_company_look(GomokuWorker *worker)
{
    GomokuCompany *company = &worker->company;
    company->next_look = worker->nodes + GOMOKU_LOOK_INTERVAL;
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

bool gomoku_company_unwatch(GomokuWorker *worker, int *score)
{
    GomokuCompany *company = &worker->company;
    if (&company->watches[--company->n_watches] != company->settled)
        return false;
    *score = company->settled_score;
    company->settled = NULL;
    worker->stopped = false;
    gomoku_worker_poll(worker);
    return true;
}
