/* The transposition table. An entry is one atomic word, so threads share it without locks. */
#pragma once

#include "engine/evaluate.h"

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

enum { GOMOKU_BUCKET_SIZE = 6, GOMOKU_BUCKET_ESTIMATES = 4, GOMOKU_TABLE_DEPTH_UNIT = 4 };

/* One cache line, so that the network's estimates cost no second trip to memory. */
typedef struct {
    _Atomic guint64 words[GOMOKU_BUCKET_SIZE];
    _Atomic guint32 estimates[GOMOKU_BUCKET_ESTIMATES]; /* the top of a hash, above its score */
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
void gomoku_table_clear(GomokuTable *table);

/* With GOMOKU_BOUND_NONE and GOMOKU_NO_CELL when the position is not there. */
GomokuEntry gomoku_table_find(const GomokuTable *table, guint64 hash);
void gomoku_table_store(GomokuTable *table, guint64 hash, GomokuEntry entry);
bool gomoku_table_find_estimate(const GomokuTable *table, guint64 hash, int *estimate);
void gomoku_table_store_estimate(GomokuTable *table, guint64 hash, int estimate);

static inline GomokuBucket *gomoku_table_bucket(const GomokuTable *table, guint64 hash)
{
    return &table->buckets[hash & (table->n_buckets - 1)];
}

/* Moves a decided score's count of plies from the root to a position `ply` below it, or back. */
static inline int gomoku_score_shift(int score, int ply)
{
    if (ABS(score) < GOMOKU_DECIDED)
        return score;
    return score > 0 ? score + ply : score - ply;
}

/* These two take an entry as a search has it: plies count from its root, and depth is finer. */
static inline GomokuEntry gomoku_table_find_at(const GomokuTable *table, guint64 hash, int ply)
{
    GomokuEntry entry = gomoku_table_find(table, hash);
    entry.score = gomoku_score_shift(entry.score, -ply);
    entry.depth *= GOMOKU_TABLE_DEPTH_UNIT;
    return entry;
}

static inline void gomoku_table_store_at(GomokuTable *table, guint64 hash, int ply,
                                         GomokuEntry entry)
{
    entry.score = gomoku_score_shift(entry.score, ply);
    entry.depth = MIN(entry.depth / GOMOKU_TABLE_DEPTH_UNIT, G_MAXUINT8);
    gomoku_table_store(table, hash, entry);
}

/* Whether such an entry makes a search of this window and depth needless. */
static inline bool gomoku_entry_settles(const GomokuEntry *entry, int alpha, int beta, int depth)
{
    const bool fails_high = entry->score >= beta && (entry->bound & GOMOKU_BOUND_LOWER);
    const bool fails_low = entry->score <= alpha && (entry->bound & GOMOKU_BOUND_UPPER);
    const bool decided =
        fails_high ? entry->score >= GOMOKU_DECIDED : entry->score <= -GOMOKU_DECIDED;
    return (fails_high || fails_low) && (decided || entry->depth + GOMOKU_TABLE_DEPTH_UNIT > depth);
}
