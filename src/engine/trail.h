/* Where one thread is in the tree, for the others to read. It is only advice: a stale reading costs
 * a little time. */
#pragma once

#include <glib.h>
#include <stdatomic.h>

enum { GOMOKU_MAX_PLY = 160, GOMOKU_CACHE_LINE = 64 };

/* Hashes of positions, or zero. Each ply has its own cache line, since the deep ones change fast.
 */
typedef struct {
    _Alignas(GOMOKU_CACHE_LINE) _Atomic guint64 watched;
    _Atomic guint64 claimed; /* the position after the move being searched */
} GomokuStep;

typedef struct {
    GomokuStep steps[GOMOKU_MAX_PLY];
    atomic_bool has_news; /* the table may now settle a watched node */
} GomokuTrail;
