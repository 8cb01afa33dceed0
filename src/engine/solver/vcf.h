/* The complete search for a win by continuous fours (VCF): given time, it finds one if one exists.
 */
#pragma once

#include "engine/search/worker.h"

typedef struct {
    int length;
    GomokuCell moves[GOMOKU_MAX_STONES + 1]; /* both sides', up to the five */
} GomokuVcfLine;

/* Gives up after about `max_nodes`, or when the worker stops. */
bool gomoku_vcf_find(GomokuWorker *worker, guint64 max_nodes, GomokuVcfLine *vcf);
/* Looks for a shorter line than the one found, for about `max_nodes`. */
void gomoku_vcf_shorten(GomokuWorker *worker, guint64 max_nodes, GomokuVcfLine *vcf);
