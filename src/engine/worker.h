/* One thread's share of a search. */
#pragma once

#include "engine/evaluate.h"
#include "engine/request.h"
#include "engine/table.h"

enum { GOMOKU_MAX_PLY = 160, GOMOKU_POLL_INTERVAL = 256 };

typedef struct {
    GomokuPatterns board;
    GomokuTable *table;
    GomokuLimits limits;
    guint64 nodes;
    guint64 next_poll;
    bool stopped; /* from then on, scores mean nothing */

    int root_frames;
    int root_depth;
    GomokuCell excluded[GOMOKU_MAX_PLY]; /* by ply: left out, to see if another move comes close */
    gint16 history[2][GOMOKU_N_CELLS];
} GomokuWorker;

void gomoku_worker_start(GomokuWorker *worker, const GomokuGame *game, GomokuTable *table,
                         const GomokuLimits *limits);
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
