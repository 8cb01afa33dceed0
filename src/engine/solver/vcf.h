/* The complete search for a win by continuous fours (VCF). Given time, it misses none. */
#pragma once

#include "engine/search/worker.h"

/* Gives up after about `max_nodes`, or when the worker stops. */
bool gomoku_vcf_find(GomokuWorker *worker, guint64 max_nodes, GomokuLine *vcf);
/* Looks for a shorter line than the one found, for about `max_nodes`. */
void gomoku_vcf_shorten(GomokuWorker *worker, guint64 max_nodes, GomokuLine *vcf);
