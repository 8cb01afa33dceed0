/* How threads on one position share the work. They all walk the same tree. Each leaves a move that
 * another is on until last, and gives up a node as soon as another has settled it. */
#pragma once

#include "engine/worker.h"

/* Below this depth, sharing costs more than it saves. */
enum { GOMOKU_SHARED_DEPTH = 8, GOMOKU_LOOK_INTERVAL = 8 };

static inline bool gomoku_company_shares(const GomokuWorker *worker, int depth)
{
    return worker->company.is_present && depth >= GOMOKU_SHARED_DEPTH;
}

/* Whether another thread is searching this move now. */
bool gomoku_company_has_taken(const GomokuWorker *worker, GomokuCell move, int depth);

/* The board's position is about to be searched with this window. */
void gomoku_company_watch(GomokuWorker *worker, int alpha, int beta, int depth);
/* Stops the worker if the table now settles a watched node. */
void gomoku_company_look(GomokuWorker *worker);
/* Ends the last watch. True, with its score, if that node stopped the worker, which then goes on.
 */
bool gomoku_company_unwatch(GomokuWorker *worker, int *score);
