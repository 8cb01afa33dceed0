#include "engine/search/worker.h"

enum { POLL_INTERVAL = 256, POLL_GROWTH = 32 };

/* Not cleared: a search touches only a small part of it. */
GomokuWorker *gomoku_worker_new(void)
{
    GomokuWorker *worker = g_aligned_alloc(1, sizeof(GomokuWorker), _Alignof(GomokuWorker));
    worker->nodes = 0;
    return worker;
}

void gomoku_worker_start(GomokuWorker *worker, const GomokuGame *game,
                         GomokuTranspositionTable *table, const GomokuNetwork *network,
                         const GomokuLimits *limits)
{
    gomoku_position_load(&worker->board, game);
    if (network != NULL)
        gomoku_accumulator_load(&worker->accumulator, network, gomoku_kernels_get_fastest(),
                                &worker->board);
    worker->network = network;
    worker->tuning = network != NULL ? gomoku_tuning_network : gomoku_tuning_classical;
    worker->table = table;
    worker->limits = *limits;
    worker->nodes = 0;
    worker->next_poll = 0;
    worker->sharing = (GomokuSharing){0};
    worker->stopped = false;
    memset(worker->plies, 0, sizeof worker->plies);
    memset(&worker->history, 0, sizeof worker->history);
}

void gomoku_worker_poll(GomokuWorker *worker)
{
    const GomokuLimits *limits = &worker->limits;
    /* Often at first: each new page of a fresh table can take milliseconds to arrive. */
    worker->next_poll = worker->nodes + MIN(1 + worker->nodes / POLL_GROWTH, POLL_INTERVAL);
    if (limits->max_nodes > 0)
        worker->next_poll = MIN(worker->next_poll, limits->max_nodes);
    worker->stopped = worker->stopped ||
                      (limits->max_nodes > 0 && worker->nodes >= limits->max_nodes) ||
                      (limits->deadline > 0 && g_get_monotonic_time() >= limits->deadline) ||
                      (limits->is_cancelled != NULL && limits->is_cancelled(limits->data));
}
