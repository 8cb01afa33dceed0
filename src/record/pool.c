#include "record/pool.h"

enum { SMALLEST_BLOCK = 1 << 10, LARGEST_BLOCK = 1 << 25 };

struct GomokuPool {
    GSList *blocks;
    gsize size;
    char *free; /* the rest of the newest block */
    gsize n_free;
};

GomokuPool *gomoku_pool_new(void)
{
    return g_atomic_rc_box_new0(GomokuPool);
}

GomokuPool *gomoku_pool_ref(GomokuPool *pool)
{
    return g_atomic_rc_box_acquire(pool);
}

static void free_blocks(gpointer pool)
{
    g_slist_free_full(((GomokuPool *)pool)->blocks, g_free);
}

void gomoku_pool_unref(GomokuPool *pool)
{
    g_atomic_rc_box_release_full(pool, free_blocks);
}

gpointer gomoku_pool_alloc(GomokuPool *pool, gsize size)
{
    size = (size + sizeof(gpointer) - 1) / sizeof(gpointer) * sizeof(gpointer);
    if (size > pool->n_free) {
        pool->n_free = MAX(size, CLAMP(pool->size, SMALLEST_BLOCK, LARGEST_BLOCK));
        pool->free = g_malloc0(pool->n_free);
        pool->blocks = g_slist_prepend(pool->blocks, pool->free);
        pool->size += pool->n_free;
    }
    pool->free += size;
    pool->n_free -= size;
    return pool->free - size;
}

const char *gomoku_pool_copy_text(GomokuPool *pool, const char *text)
{
    const gsize size = strlen(text) + 1;
    return memcpy(gomoku_pool_alloc(pool, size), text, size);
}

gsize gomoku_pool_get_size(const GomokuPool *pool)
{
    return pool->size;
}
