/* How the rungs below Master play. The low ones look one move ahead and err by overlooking things;
 * the high ones search a fixed number of nodes. */
#pragma once

#include "engine/ladder.h"
#include "engine/threads/pool.h"

/* In a game that is not over. The request is for one thread; the rung sets its nodes. */
GomokuPoint gomoku_levels_choose(GomokuThreadPool *pool, GomokuWorker *worker,
                                 const GomokuGame *game, GomokuRung rung,
                                 const GomokuRequest *request);
/* The legal moves in Hard's order when it overlooks nothing. Returns how many. */
int gomoku_levels_rank(GomokuPosition *board, GomokuCell cells[GOMOKU_MAX_STONES]);
