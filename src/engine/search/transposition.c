#define _DEFAULT_SOURCE /* for anonymous memory */

#include "engine/search/transposition.h"

#include <sys/mman.h>

/* A word, from the bottom: move, score, depth, bound, age, and the top of the hash. */
enum { SCORE_SHIFT = 10, DEPTH_SHIFT = 26, BOUND_SHIFT = 34, AGE_SHIFT = 36, KEY_SHIFT = 40 };
enum { AGE_MASK = 15, DEPTH_PER_AGE = 16, DEPTH_SLACK = 12 };
enum { EVAL_SLOT_SHIFT = 40, EVAL_KEY_SHIFT = 48 };

GomokuTranspositionTable *gomoku_tt_new(gsize bytes)
{
    GomokuTranspositionTable *table = g_new0(GomokuTranspositionTable, 1);
    table->n_buckets = (gsize)1 << (g_bit_storage(MAX(bytes / sizeof(GomokuTtBucket), 1)) - 1);
    /* Pages are zeroed on first touch, so a large table costs a short search nothing. */
    const gsize size = table->n_buckets * sizeof(GomokuTtBucket);
    table->buckets = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (table->buckets == MAP_FAILED)
        g_error("No memory for a table of %" G_GSIZE_FORMAT " bytes", size);
    /* Probes land anywhere, so with small pages each would miss the TLB too. */
    madvise(table->buckets, size, MADV_HUGEPAGE);
    return table;
}

void gomoku_tt_free(GomokuTranspositionTable *table)
{
    munmap(table->buckets, table->n_buckets * sizeof(GomokuTtBucket));
    g_free(table);
}

void gomoku_tt_clear(GomokuTranspositionTable *table)
{
    memset(table->buckets, 0, table->n_buckets * sizeof *table->buckets);
    table->age = 0;
}

static GomokuTtEntry unpack(guint64 word)
{
    return (GomokuTtEntry){
        .move = (GomokuCell)(word & (GOMOKU_N_CELLS - 1)),
        .score = (gint16)(word >> SCORE_SHIFT),
        .depth = (guint8)(word >> DEPTH_SHIFT),
        .bound = word >> BOUND_SHIFT & GOMOKU_BOUND_EXACT,
    };
}

GomokuTtEntry gomoku_tt_probe(const GomokuTranspositionTable *table, guint64 hash)
{
    GomokuTtBucket *bucket = gomoku_tt_bucket(table, hash);
    guint64 found = 0;
    for (int i = 0; i < GOMOKU_BUCKET_SIZE; i++) {
        const guint64 word = atomic_load_explicit(&bucket->words[i], memory_order_relaxed);
        found = (word ^ hash) >> KEY_SHIFT == 0 ? word : found;
    }
    return unpack(found);
}

static int get_relative_age(const GomokuTranspositionTable *table, guint64 word)
{
    return (int)((table->age - (word >> AGE_SHIFT)) & AGE_MASK);
}

static bool replaces(GomokuTtEntry entry, GomokuTtEntry old)
{
    if (gomoku_tt_entry_is_decided(&entry) != gomoku_tt_entry_is_decided(&old))
        return gomoku_tt_entry_is_decided(&entry);
    return entry.bound == GOMOKU_BOUND_EXACT || entry.depth + DEPTH_SLACK >= old.depth;
}

void gomoku_tt_store(GomokuTranspositionTable *table, guint64 hash, GomokuTtEntry entry)
{
    GomokuTtBucket *bucket = gomoku_tt_bucket(table, hash);
    int victim = 0;
    int least_priority = G_MAXINT;
    for (int i = 0; i < GOMOKU_BUCKET_SIZE; i++) {
        const guint64 word = atomic_load_explicit(&bucket->words[i], memory_order_relaxed);
        const GomokuTtEntry old = unpack(word);
        if ((word ^ hash) >> KEY_SHIFT == 0) {
            if (!replaces(entry, old))
                return;
            if (entry.move == GOMOKU_NO_CELL)
                entry.move = old.move;
            victim = i;
            break;
        }
        const int priority =
            word == 0 ? G_MININT : old.depth - DEPTH_PER_AGE * get_relative_age(table, word);
        victim = priority < least_priority ? i : victim;
        least_priority = MIN(least_priority, priority);
    }

    const guint64 word = hash >> KEY_SHIFT << KEY_SHIFT |
                         (guint64)(table->age & AGE_MASK) << AGE_SHIFT |
                         (guint64)entry.bound << BOUND_SHIFT | (guint64)entry.depth << DEPTH_SHIFT |
                         (guint64)(guint16)entry.score << SCORE_SHIFT | (guint64)entry.move;
    atomic_store_explicit(&bucket->words[victim], word, memory_order_relaxed);
}

typedef union {
    guint64 word;
    struct {
        GomokuStaticEval eval;
        guint16 key;
    };
} CachedEval;

static _Atomic guint64 *get_eval_slot(const GomokuTranspositionTable *table, guint64 hash)
{
    return &gomoku_tt_bucket(table, hash)->evals[(hash >> EVAL_SLOT_SHIFT) % GOMOKU_BUCKET_EVALS];
}

/* Never zero, which is an empty slot's. */
static guint16 get_eval_key(guint64 hash)
{
    return MAX((guint16)(hash >> EVAL_KEY_SHIFT), 1);
}

bool gomoku_tt_probe_eval(const GomokuTranspositionTable *table, guint64 hash,
                          GomokuStaticEval *eval)
{
    const CachedEval cached = {
        atomic_load_explicit(get_eval_slot(table, hash), memory_order_relaxed)};
    *eval = cached.eval;
    return cached.key == get_eval_key(hash);
}

void gomoku_tt_store_eval(GomokuTranspositionTable *table, guint64 hash, GomokuStaticEval eval)
{
    const CachedEval cached = {.eval = eval, .key = get_eval_key(hash)};
    atomic_store_explicit(get_eval_slot(table, hash), cached.word, memory_order_relaxed);
}
