/* A thread's own copy of the read-only tables. Where cores share no near cache, a cache line that
 * another core holds is slow to fetch, even if nobody writes to it. */
#pragma once

#include "engine/search/worker.h"

typedef struct GomokuLocalTables GomokuLocalTables;

GomokuLocalTables *gomoku_local_tables_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuLocalTables, g_aligned_free)

/* Points a newly started worker at the copies, and makes any that are missing. If the worker stops
 * meanwhile, it keeps the originals of the rest. */
void gomoku_local_tables_attach(GomokuLocalTables *local_tables, GomokuWorker *worker);
