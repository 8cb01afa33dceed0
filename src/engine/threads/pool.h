/* A search on several threads, which share the transposition table and divide the work as
 * work-sharing.h describes. */
#pragma once

#include "engine/search/worker.h"

/* The helpers' memory, kept from one search to the next. Their threads last for one search. */
typedef struct GomokuThreadPool GomokuThreadPool;

GomokuThreadPool *gomoku_thread_pool_new(void);
void gomoku_thread_pool_free(GomokuThreadPool *pool);

/* `worker` runs on the calling thread; the others are started and ended here. */
GomokuAnswer gomoku_thread_pool_search(GomokuThreadPool *pool, GomokuWorker *worker,
                                       const GomokuGame *game, GomokuTranspositionTable *table,
                                       const GomokuNetwork *network, const GomokuRequest *request);
