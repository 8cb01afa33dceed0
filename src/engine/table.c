#define _DEFAULT_SOURCE /* for anonymous memory */

#include "engine/table.h"

#include <sys/mman.h>

/* A word, from the bottom: move, score, depth, bound, age, and the top of the hash. */
enum { SCORE_SHIFT = 10, DEPTH_SHIFT = 26, BOUND_SHIFT = 34, AGE_SHIFT = 36, KEY_SHIFT = 40 };
enum { AGE_MASK = 15, DEPTH_PER_AGE = 16, DEPTH_SLACK = 12 };
enum { ESTIMATE_BITS = 16, ESTIMATE_SLOT_SHIFT = 40, ESTIMATE_KEY_SHIFT = 48 };

GomokuTable *gomoku_table_new(gsize bytes)
{
    GomokuTable *table = g_new0(GomokuTable, 1);
    table->n_buckets = (gsize)1 << (g_bit_storage(MAX(bytes / sizeof(GomokuBucket), 1)) - 1);
    /* The pages arrive zeroed as they are touched, so a large table costs a short search nothing.
     */
    const gsize size = table->n_buckets * sizeof(GomokuBucket);
    table->buckets = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (table->buckets == MAP_FAILED)
        g_error("No memory for a table of %" G_GSIZE_FORMAT " bytes", size);
    /* Lookups land anywhere, so with small pages each would miss the address cache too. */
    madvise(table->buckets, size, MADV_HUGEPAGE);
    return table;
}

void gomoku_table_free(GomokuTable *table)
{
    munmap(table->buckets, table->n_buckets * sizeof(GomokuBucket));
    g_free(table);
}

void gomoku_table_clear(GomokuTable *table)
{
    memset(table->buckets, 0, table->n_buckets * sizeof *table->buckets);
    table->age = 0;
}

static GomokuEntry unpack(guint64 word)
{
    return (GomokuEntry){
        .move = (GomokuCell)(word & (GOMOKU_N_CELLS - 1)),
        .score = (gint16)(word >> SCORE_SHIFT),
        .depth = (guint8)(word >> DEPTH_SHIFT),
        .bound = word >> BOUND_SHIFT & GOMOKU_BOUND_EXACT,
    };
}

GomokuEntry gomoku_table_find(const GomokuTable *table, guint64 hash)
{
    GomokuBucket *bucket = gomoku_table_bucket(table, hash);
    guint64 found = 0;
    for (int i = 0; i < GOMOKU_BUCKET_SIZE; i++) {
        const guint64 word = atomic_load_explicit(&bucket->words[i], memory_order_relaxed);
        found = (word ^ hash) >> KEY_SHIFT == 0 ? word : found;
    }
    return unpack(found);
}

static int get_staleness(const GomokuTable *table, guint64 word)
{
    return (int)((table->age - (word >> AGE_SHIFT)) & AGE_MASK);
}

void gomoku_table_store(GomokuTable *table, guint64 hash, GomokuEntry entry)
{
    GomokuBucket *bucket = gomoku_table_bucket(table, hash);
    int victim = 0;
    int least_worth = G_MAXINT;
    for (int i = 0; i < GOMOKU_BUCKET_SIZE; i++) {
        const guint64 word = atomic_load_explicit(&bucket->words[i], memory_order_relaxed);
        const GomokuEntry old = unpack(word);
        if ((word ^ hash) >> KEY_SHIFT == 0) {
            if (entry.bound != GOMOKU_BOUND_EXACT && entry.depth + DEPTH_SLACK < old.depth)
                return;
            if (entry.move == GOMOKU_NO_CELL)
                entry.move = old.move;
            victim = i;
            break;
        }
        const int worth =
            word == 0 ? G_MININT : old.depth - DEPTH_PER_AGE * get_staleness(table, word);
        victim = worth < least_worth ? i : victim;
        least_worth = MIN(least_worth, worth);
    }

    const guint64 word = hash >> KEY_SHIFT << KEY_SHIFT |
                         (guint64)(table->age & AGE_MASK) << AGE_SHIFT |
                         (guint64)entry.bound << BOUND_SHIFT | (guint64)entry.depth << DEPTH_SHIFT |
                         (guint64)(guint16)entry.score << SCORE_SHIFT | (guint64)entry.move;
    atomic_store_explicit(&bucket->words[victim], word, memory_order_relaxed);
}

static _Atomic guint32 *get_estimate_slot(const GomokuTable *table, guint64 hash)
{
    return &gomoku_table_bucket(table, hash)
                ->estimates[(hash >> ESTIMATE_SLOT_SHIFT) % GOMOKU_BUCKET_ESTIMATES];
}

/* Never zero, which is an empty slot's. */
static guint32 get_estimate_key(guint64 hash)
{
    return MAX((guint32)(hash >> ESTIMATE_KEY_SHIFT), 1);
}

bool gomoku_table_find_estimate(const GomokuTable *table, guint64 hash, int *estimate)
{
    const guint32 word = atomic_load_explicit(get_estimate_slot(table, hash), memory_order_relaxed);
    *estimate = (gint16)word;
    return word >> ESTIMATE_BITS == get_estimate_key(hash);
}

void gomoku_table_store_estimate(GomokuTable *table, guint64 hash, int estimate)
{
    atomic_store_explicit(get_estimate_slot(table, hash),
                          get_estimate_key(hash) << ESTIMATE_BITS | (guint16)estimate,
                          memory_order_relaxed);
}
