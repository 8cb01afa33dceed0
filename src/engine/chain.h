/* The thorough search for a win by continuous fours: given time, it finds one if one exists. */
#pragma once

#include "engine/worker.h"

typedef struct {
    int length;
    GomokuCell moves[GOMOKU_MAX_STONES + 1]; /* both sides', up to the five */
} GomokuChain;

/* Gives up after about `max_nodes`, or when the worker stops. */
bool gomoku_chain_find(GomokuWorker *worker, guint64 max_nodes, GomokuChain *chain);
/* Looks for a shorter chain than the one found, for about `max_nodes`. */
void gomoku_chain_shorten(GomokuWorker *worker, guint64 max_nodes, GomokuChain *chain);
