/* A search on several threads. They share nothing but the table. */
#pragma once

#include "engine/worker.h"

/* `worker` runs on the calling thread; the others are made and ended here. */
GomokuAnswer gomoku_team_search(GomokuWorker *worker, const GomokuGame *game, GomokuTable *table,
                                const GomokuNetwork *network, const GomokuRequest *request);
