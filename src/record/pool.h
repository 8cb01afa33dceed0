/* Memory that is handed out piece by piece and freed all at once. An archive has millions of nodes,
 * on which malloc() would waste a quarter of the space and seconds of time. */
#pragma once

#include "gomoku.h"

typedef struct GomokuPool GomokuPool;

GomokuPool *gomoku_pool_new(void);
GomokuPool *gomoku_pool_ref(GomokuPool *pool);
void gomoku_pool_unref(GomokuPool *pool);

/* Zeroed, and aligned for pointers. */
gpointer gomoku_pool_alloc(GomokuPool *pool, gsize size);
const char *gomoku_pool_copy_text(GomokuPool *pool, const char *text);
/* The bytes taken from the system so far. */
gsize gomoku_pool_get_size(const GomokuPool *pool);
