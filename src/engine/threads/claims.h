/* Where one thread is in the tree, for the others to read. A stale value only costs some time. */
#pragma once

#include <glib.h>
#include <stdatomic.h>

enum { GOMOKU_MAX_PLY = 160, GOMOKU_CACHE_LINE = 64 };

/* Position hashes, or zero. Each ply has its own cache line, to avoid false sharing. */
typedef struct {
    _Alignas(GOMOKU_CACHE_LINE) _Atomic guint64 watched; /* the node being searched */
    _Atomic guint64 claimed; /* the position after the move being searched */
} GomokuClaim;

typedef struct {
    GomokuClaim plies[GOMOKU_MAX_PLY];
    atomic_bool is_notified; /* the table may now cut off a watched node */
} GomokuClaimStack;
