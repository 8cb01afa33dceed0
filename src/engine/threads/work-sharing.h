/* How threads divide a search, in the manner of ABDADA. All walk the same tree. Each defers a move
 * that another has claimed, and aborts a node that another has finished. */
#pragma once

#include "engine/search/worker.h"

/* Below this depth, sharing costs more than it saves. */
enum { GOMOKU_MIN_SHARED_DEPTH = 8 };

/* For a started worker. Every thread gets the same cleared `stacks`, and writes to its `own`. */
void gomoku_sharing_join(GomokuWorker *worker, GomokuClaimStack *stacks, int n_stacks, int own);

static inline bool gomoku_sharing_applies(const GomokuWorker *worker, int depth)
{
    return worker->sharing.n_stacks > 1 && depth >= GOMOKU_MIN_SHARED_DEPTH;
}

/* Tells the others that this thread is searching `move`, until the claim is released. */
GomokuClaim *gomoku_sharing_claim(GomokuWorker *worker, GomokuCell move);
void gomoku_sharing_release(GomokuClaim *claim);
/* Whether another thread is searching this move now. */
bool gomoku_sharing_is_claimed(const GomokuWorker *worker, GomokuCell move, int depth);

/* The board's position is about to be searched with this window. */
void gomoku_sharing_watch(GomokuWorker *worker, int alpha, int beta, int depth);
/* Ends the last watch. If that node was cut off, returns true with its score, and the worker
 * resumes. */
bool gomoku_sharing_unwatch(GomokuWorker *worker, int *score);
/* Tells the threads that watch the board's position that the table has its score. */
void gomoku_sharing_notify(const GomokuWorker *worker);

static inline bool gomoku_sharing_is_notified(const GomokuWorker *worker)
{
    return worker->sharing.n_watches > 0 &&
           atomic_load_explicit(&worker->sharing.own->is_notified, memory_order_relaxed);
}

/* Stops the worker if the table now cuts off a watched node. */
void gomoku_sharing_check_cutoffs(GomokuWorker *worker);
