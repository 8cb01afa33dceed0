/* A thread's own copy of the tables that a search only reads. Where cores share no near cache, a
 * line that another core holds is slower to fetch than one's own, even if nobody writes to it. */
#pragma once

#include "engine/worker.h"

typedef struct GomokuReplica GomokuReplica;

GomokuReplica *gomoku_replica_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuReplica, g_aligned_free)

/* Turns a worker that has just been started to the copies, and makes those that are missing. If the
 * worker is stopped meanwhile, it keeps the originals of the rest. */
void gomoku_replica_serve(GomokuReplica *replica, GomokuWorker *worker);
