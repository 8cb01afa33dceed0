/* One thread's share of a search. */
#pragma once

#include "engine/evaluate.h"
#include "engine/network/sight.h"
#include "engine/request.h"
#include "engine/table.h"
#include "engine/trail.h"
#include "engine/tuning.h"

typedef struct {
    guint64 hash;
    int ply;
    int alpha;
    int beta;
    int depth;
} GomokuWatch;

/* See company.h. */
typedef struct {
    GomokuTrail *trails;
    int n_trails;
    GomokuTrail *own;
    const GomokuWatch *settled;
    int settled_score;
    int n_watches;
    GomokuWatch watches[GOMOKU_MAX_PLY];
} GomokuCompany;

typedef struct {
    GomokuSight sight; /* in use only with a network */
    GomokuPatterns board;
    const GomokuNetwork *network;
    GomokuTuning tuning;
    GomokuTable *table;
    GomokuLimits limits;
    guint64 nodes;
    guint64 next_poll;
    bool stopped; /* from then on, scores mean nothing */

    GomokuCompany company;
    int root_frames;
    int root_depth;
    GomokuCell excluded[GOMOKU_MAX_PLY]; /* by ply: left out, to see if another move comes close */
    gint16 history[2][GOMOKU_N_CELLS];
} GomokuWorker;

GomokuWorker *gomoku_worker_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuWorker, g_aligned_free)

/* With no `network`, the pattern tables judge alone. */
void gomoku_worker_start(GomokuWorker *worker, const GomokuGame *game, GomokuTable *table,
                         const GomokuNetwork *network, const GomokuLimits *limits);
void gomoku_worker_poll(GomokuWorker *worker);

static inline int gomoku_worker_ply(const GomokuWorker *worker)
{
    return worker->board.n_frames - worker->root_frames;
}

/* A node is one move made on the board. */
static inline void gomoku_worker_play(GomokuWorker *worker, GomokuCell cell)
{
    gomoku_patterns_play(&worker->board, cell);
    if (++worker->nodes >= worker->next_poll)
        gomoku_worker_poll(worker);
}

static inline void gomoku_worker_undo(GomokuWorker *worker)
{
    gomoku_patterns_undo(&worker->board);
}

static inline int gomoku_worker_evaluate(GomokuWorker *worker)
{
    if (worker->network == NULL)
        return gomoku_evaluate(&worker->board);

    const guint64 hash = gomoku_patterns_frame(&worker->board)->hash;
    int estimate = 0;
    if (!gomoku_table_find_estimate(worker->table, hash, &estimate)) {
        estimate = gomoku_sight_evaluate(&worker->sight, &worker->board);
        gomoku_table_store_estimate(worker->table, hash, estimate);
    }
    return estimate;
}

static inline void gomoku_worker_list_moves(GomokuWorker *worker, GomokuMoves *moves,
                                            const gint16 *history)
{
    gomoku_moves_generate(moves, &worker->board, history);
    if (worker->network != NULL)
        gomoku_sight_advise(&worker->sight, &worker->board, moves);
}
