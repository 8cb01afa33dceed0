#include "engine/threads/local-tables.h"

enum { BYTES_PER_POLL = 16 << 10 };

typedef enum {
    PART_NETWORK,
    PART_EVAL_TABLES,
    PART_LINES,
    PART_PATTERNS, /* one for each colour */
    N_PARTS = PART_PATTERNS + 2,
} Part;

struct GomokuLocalTables {
    _Alignas(GOMOKU_CACHE_LINE) GomokuNetwork network;
    GomokuEvalTables eval_tables;
    GomokuPattern patterns[2][GOMOKU_N_CROSSES];
    guint8 lines[GOMOKU_N_LINE_WINDOWS(GOMOKU_FAR_REACH)];
    GomokuLineTable line_table;
    const void *originals[N_PARTS]; /* what each copy is of; NULL where it is incomplete */
};

GomokuLocalTables *gomoku_local_tables_new(void)
{
    GomokuLocalTables *local_tables =
        g_aligned_alloc(1, sizeof(GomokuLocalTables), _Alignof(GomokuLocalTables));
    for (Part part = 0; part < N_PARTS; part++)
        local_tables->originals[part] = NULL;
    return local_tables;
}

/* Returns the table to read. Fresh pages can be slow to arrive, so it polls as it goes. */
static const void *get_copy(GomokuWorker *worker, const void **copied, void *copy,
                            const void *original, gsize size)
{
    if (*copied == original)
        return copy;
    *copied = NULL;
    for (gsize done = 0; done < size; done += BYTES_PER_POLL) {
        gomoku_worker_poll(worker);
        if (worker->stopped)
            return original;
        memcpy((char *)copy + done, (const char *)original + done,
               MIN(size - done, BYTES_PER_POLL));
    }
    *copied = original;
    return copy;
}

void gomoku_local_tables_attach(GomokuLocalTables *local_tables, GomokuWorker *worker)
{
    GomokuPosition *board = &worker->board;
    const void **originals = local_tables->originals;
    if (worker->network != NULL)
        worker->network = worker->accumulator.layer.network =
            get_copy(worker, &originals[PART_NETWORK], &local_tables->network, worker->network,
                     sizeof local_tables->network);
    board->eval_tables = get_copy(worker, &originals[PART_EVAL_TABLES], &local_tables->eval_tables,
                                  board->eval_tables, sizeof local_tables->eval_tables);
    for (GomokuColor color = GOMOKU_BLACK; color <= GOMOKU_WHITE; color++)
        board->pattern_tables[color] =
            get_copy(worker, &originals[PART_PATTERNS + color], local_tables->patterns[color],
                     board->pattern_tables[color], sizeof local_tables->patterns[color]);

    const int reach = board->line_table->reach;
    local_tables->line_table =
        (GomokuLineTable){reach, get_copy(worker, &originals[PART_LINES], local_tables->lines,
                                          board->line_table->lines, GOMOKU_N_LINE_WINDOWS(reach))};
    board->line_table = &local_tables->line_table;
}
