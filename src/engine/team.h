/* A search on several threads. They share nothing but the table. */
#pragma once

#include "engine/worker.h"

/* The memory of the threads that help, kept from one search to the next. */
typedef struct GomokuTeam GomokuTeam;

GomokuTeam *gomoku_team_new(void);
void gomoku_team_free(GomokuTeam *team);

/* `worker` runs on the calling thread; the others are started and ended here. */
GomokuAnswer gomoku_team_search(GomokuTeam *team, GomokuWorker *worker, const GomokuGame *game,
                                GomokuTable *table, const GomokuNetwork *network,
                                const GomokuRequest *request);
