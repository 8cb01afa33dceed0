/* How threads on one position share the work. They all walk the same tree. Each leaves a move that
 * another is on until later, and gives up a node as soon as another has settled it. */
#pragma once

#include "engine/worker.h"

/* Below this depth, sharing costs more than it saves. */
enum { GOMOKU_SHARED_DEPTH = 8 };

/* For a started worker. Every thread gets the same cleared `trails`, and has one to itself. */
void gomoku_company_join(GomokuWorker *worker, GomokuTrail *trails, int n_trails, int own);

static inline bool gomoku_company_shares(const GomokuWorker *worker, int depth)
{
    return worker->company.n_trails > 1 && depth >= GOMOKU_SHARED_DEPTH;
}

/* Tells the others that this thread is on `move`, until the step is released. */
GomokuStep *gomoku_company_claim(GomokuWorker *worker, GomokuCell move);
void gomoku_company_release(GomokuStep *step);
/* Whether another thread is searching this move now. */
bool gomoku_company_has_taken(const GomokuWorker *worker, GomokuCell move, int depth);

/* The board's position is about to be searched with this window. */
void gomoku_company_watch(GomokuWorker *worker, int alpha, int beta, int depth);
/* Ends the last watch. True, with its score, if that node stopped the worker, which then goes on.
 */
bool gomoku_company_unwatch(GomokuWorker *worker, int *score);
/* Tells the threads that watch the board's position that the table has its score. */
void gomoku_company_announce(const GomokuWorker *worker);

static inline bool gomoku_company_has_news(const GomokuWorker *worker)
{
    return worker->company.n_watches > 0 &&
           atomic_load_explicit(&worker->company.own->has_news, memory_order_relaxed);
}

/* Stops the worker if the table now settles a watched node. */
void gomoku_company_read_news(GomokuWorker *worker);
