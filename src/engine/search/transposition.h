/* The transposition table. An entry is one atomic word, so threads share it without locks. */
#pragma once

#include "engine/eval/evaluate.h"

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
} GomokuTtEntry;

enum { GOMOKU_BUCKET_SIZE = 6, GOMOKU_BUCKET_EVALS = 2, GOMOKU_TT_DEPTH_UNIT = 4 };

/* One cache line, so that a cached network evaluation costs no second cache miss. */
typedef struct {
    _Atomic guint64 words[GOMOKU_BUCKET_SIZE];
    _Atomic guint64 evals[GOMOKU_BUCKET_EVALS]; /* each with 16 bits of the hash */
} GomokuTtBucket;

typedef struct {
    GomokuTtBucket *buckets;
    gsize n_buckets;
    unsigned age; /* raised for each search, so that older entries are replaced first */
} GomokuTranspositionTable;

/* Takes at most `bytes`. */
GomokuTranspositionTable *gomoku_tt_new(gsize bytes);
void gomoku_tt_free(GomokuTranspositionTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuTranspositionTable, gomoku_tt_free)
void gomoku_tt_clear(GomokuTranspositionTable *table);

/* With GOMOKU_BOUND_NONE and GOMOKU_NO_CELL when the position is not there. */
GomokuTtEntry gomoku_tt_probe(const GomokuTranspositionTable *table, guint64 hash);
void gomoku_tt_store(GomokuTranspositionTable *table, guint64 hash, GomokuTtEntry entry);
bool gomoku_tt_probe_eval(const GomokuTranspositionTable *table, guint64 hash,
                          GomokuStaticEval *eval);
void gomoku_tt_store_eval(GomokuTranspositionTable *table, guint64 hash, GomokuStaticEval eval);

static inline GomokuTtBucket *gomoku_tt_bucket(const GomokuTranspositionTable *table, guint64 hash)
{
    return &table->buckets[hash & (table->n_buckets - 1)];
}

/* Moves a decided score's count of plies from the root to a position `ply` below it, or back. */
static inline int gomoku_score_shift(int score, int ply)
{
    if (ABS(score) < GOMOKU_SCORE_DECIDED)
        return score;
    return score > 0 ? score + ply : score - ply;
}

/* These two convert to and from the search's terms: plies from its root, and fractional depth. */
static inline GomokuTtEntry gomoku_tt_probe_at(const GomokuTranspositionTable *table, guint64 hash,
                                               int ply)
{
    GomokuTtEntry entry = gomoku_tt_probe(table, hash);
    entry.score = gomoku_score_shift(entry.score, -ply);
    entry.depth *= GOMOKU_TT_DEPTH_UNIT;
    return entry;
}

static inline void gomoku_tt_store_at(GomokuTranspositionTable *table, guint64 hash, int ply,
                                      GomokuTtEntry entry)
{
    entry.score = gomoku_score_shift(entry.score, ply);
    entry.depth = MIN(entry.depth / GOMOKU_TT_DEPTH_UNIT, G_MAXUINT8);
    gomoku_tt_store(table, hash, entry);
}

/* Whether it says that the position is won or lost, which no deeper search can undo. */
static inline bool gomoku_tt_entry_is_decided(const GomokuTtEntry *entry)
{
    return ABS(entry->score) >= GOMOKU_SCORE_DECIDED &&
           (entry->bound & (entry->score > 0 ? GOMOKU_BOUND_LOWER : GOMOKU_BOUND_UPPER));
}

/* Whether an entry in those terms gives a cut-off for this window and depth. */
static inline bool gomoku_tt_entry_cuts_off(const GomokuTtEntry *entry, int alpha, int beta,
                                            int depth)
{
    const bool fails_high = entry->score >= beta && (entry->bound & GOMOKU_BOUND_LOWER);
    const bool fails_low = entry->score <= alpha && (entry->bound & GOMOKU_BOUND_UPPER);
    const bool decided =
        fails_high ? entry->score >= GOMOKU_SCORE_DECIDED : entry->score <= -GOMOKU_SCORE_DECIDED;
    return (fails_high || fails_low) && (decided || entry->depth + GOMOKU_TT_DEPTH_UNIT > depth);
}
