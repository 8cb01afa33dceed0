#include "engine/replica.h"

enum { CACHE_LINE = 64, BYTES_PER_POLL = 16 << 10 };

typedef enum {
    PART_NETWORK,
    PART_SCORES,
    PART_LINES,
    PART_SHAPES, /* one for each colour */
    N_PARTS = PART_SHAPES + 2,
} Part;

struct GomokuReplica {
    _Alignas(CACHE_LINE) GomokuNetwork network;
    GomokuScores scores;
    GomokuShape shapes[2][GOMOKU_N_CROSSES];
    guint8 lines[GOMOKU_N_LINE_WINDOWS(GOMOKU_FAR_REACH)];
    GomokuLineTable line_table;
    const void *originals[N_PARTS]; /* which never change; NULL where there is no whole copy */
};

GomokuReplica *gomoku_replica_new(void)
{
    GomokuReplica *replica = g_aligned_alloc(1, sizeof(GomokuReplica), _Alignof(GomokuReplica));
    for (Part part = 0; part < N_PARTS; part++)
        replica->originals[part] = NULL;
    return replica;
}

/* Returns the table to read. Fresh pages can be slow to arrive, so it polls as it goes. */
static const void *mirror(GomokuWorker *worker, const void **copied, void *copy,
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

void gomoku_replica_serve(GomokuReplica *replica, GomokuWorker *worker)
{
    GomokuPatterns *board = &worker->board;
    const void **originals = replica->originals;
    if (worker->network != NULL)
        worker->network = worker->sight.field.network =
            mirror(worker, &originals[PART_NETWORK], &replica->network, worker->network,
                   sizeof replica->network);
    board->scores = mirror(worker, &originals[PART_SCORES], &replica->scores, board->scores,
                           sizeof replica->scores);
    for (GomokuColor color = GOMOKU_BLACK; color <= GOMOKU_WHITE; color++)
        board->shape_tables[color] =
            mirror(worker, &originals[PART_SHAPES + color], replica->shapes[color],
                   board->shape_tables[color], sizeof replica->shapes[color]);

    const int reach = board->line_table->reach;
    replica->line_table =
        (GomokuLineTable){reach, mirror(worker, &originals[PART_LINES], replica->lines,
                                        board->line_table->lines, GOMOKU_N_LINE_WINDOWS(reach))};
    board->line_table = &replica->line_table;
}
