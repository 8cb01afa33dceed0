/* The transposition table. An entry is one atomic word, so threads share it without locks. */
#pragma once

#include "engine/patterns.h"

#include <stdatomic.h>

typedef enum {
    GOMOKU_BOUND_NONE,
    GOMOKU_BOUND_UPPER,
    GOMOKU_BOUND_LOWER,
    GOMOKU_BOUND_EXACT, /* both of those */
} GomokuBound;

typedef struct {
    GomokuCell move;
    int score; /* a decided one counts plies from this position */
    int depth; /* 0 to 255 */
    GomokuBound bound;
} GomokuEntry;

enum { GOMOKU_BUCKET_SIZE = 4 };

typedef struct {
    _Atomic guint64 words[GOMOKU_BUCKET_SIZE];
} GomokuBucket;

typedef struct {
    GomokuBucket *buckets;
    gsize n_buckets;
    unsigned age; /* raise it for each search, and older entries give way */
} GomokuTable;

/* Takes at most `bytes`. */
GomokuTable *gomoku_table_new(gsize bytes);
void gomoku_table_free(GomokuTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuTable, gomoku_table_free)

/* With GOMOKU_BOUND_NONE and GOMOKU_NO_CELL when the position is not there. */
GomokuEntry gomoku_table_find(const GomokuTable *table, guint64 hash);
void gomoku_table_store(GomokuTable *table, guint64 hash, GomokuEntry entry);

static inline GomokuBucket *gomoku_table_bucket(const GomokuTable *table, guint64 hash)
{
    return &table->buckets[hash & (table->n_buckets - 1)];
}
