#include "engine/threads/pool.h"

#include "engine/search/root.h"
#include "engine/threads/local-tables.h"
#include "engine/threads/work-sharing.h"

enum { MAX_THREADS = 64, VARIED_STONES = 4, VARIETY = 60 };

/* What every helper is to search. */
typedef struct {
    const GomokuGame *game;
    GomokuTranspositionTable *table;
    const GomokuNetwork *network;
    GomokuLimits limits;
    GomokuRootOptions options;
    GomokuClaimStack *stacks;
    int n_threads;
} Task;

typedef struct {
    GomokuWorker *worker;
    GomokuLocalTables *local_tables;
    const Task *task;
    int stack;
    GThread *thread;
    GomokuAnswer answer;
} Helper;

struct GomokuThreadPool {
    GPtrArray *helpers;
};

static Helper *helper_new(void)
{
    Helper *helper = g_new0(Helper, 1);
    helper->worker = gomoku_worker_new();
    helper->local_tables = gomoku_local_tables_new();
    return helper;
}

static void helper_free(gpointer data)
{
    Helper *helper = data;
    g_aligned_free(helper->worker);
    g_aligned_free(helper->local_tables);
    g_free(helper);
}

GomokuThreadPool *gomoku_thread_pool_new(void)
{
    GomokuThreadPool *pool = g_new0(GomokuThreadPool, 1);
    pool->helpers = g_ptr_array_new_with_free_func(helper_free);
    return pool;
}

void gomoku_thread_pool_free(GomokuThreadPool *pool)
{
    g_ptr_array_unref(pool->helpers);
    g_free(pool);
}

/* Spare helpers are freed, since a lower memory limit may be why there are fewer. */
static void resize(GomokuThreadPool *pool, int n_helpers)
{
    while ((int)pool->helpers->len < n_helpers)
        g_ptr_array_add(pool->helpers, helper_new());
    g_ptr_array_set_size(pool->helpers, n_helpers);
}

static bool is_set(gpointer flag)
{
    return atomic_load((atomic_bool *)flag);
}

static gpointer run_helper(gpointer data)
{
    Helper *helper = data;
    const Task *task = helper->task;
    GomokuWorker *worker = helper->worker;
    gomoku_worker_start(worker, task->game, task->table, task->network, &task->limits);
    gomoku_sharing_join(worker, task->stacks, task->n_threads, helper->stack);
    gomoku_local_tables_attach(helper->local_tables, worker);
    helper->answer = gomoku_root_search(worker, &task->options);
    return NULL;
}

/* Threads share out an iteration's moves, so one may have a better move from an unfinished one. */
static bool is_better(const GomokuAnswer *answer, const GomokuAnswer *than)
{
    if (answer->score >= GOMOKU_SCORE_DECIDED || than->score >= GOMOKU_SCORE_DECIDED ||
        answer->score_depth == than->score_depth)
        return answer->score > than->score;
    return answer->score_depth > than->score_depth;
}

/* Nothing can be searched on an empty board: any point at or beside the centre will do. */
static GomokuPoint choose_first_move(int size, guint32 seed)
{
    g_autoptr(GRand) rng = g_rand_new_with_seed(seed);
    const int column = size / 2 + g_rand_int_range(rng, -1, 2);
    return gomoku_point_at(column, size / 2 + g_rand_int_range(rng, -1, 2));
}

GomokuAnswer gomoku_thread_pool_search(GomokuThreadPool *pool, GomokuWorker *worker,
                                       const GomokuGame *game, GomokuTranspositionTable *table,
                                       const GomokuNetwork *network, const GomokuRequest *request)
{
    const int size = game->board.rules.size;
    const int n_stones = gomoku_board_count_stones(&game->board);
    if (n_stones == 0)
        return (GomokuAnswer){.move = choose_first_move(size, request->seed)};

    const int n_threads = CLAMP(request->n_threads, 1, MAX_THREADS);
    const int n_helpers = n_threads - 1;
    const bool varies = n_stones < VARIED_STONES && !request->is_unvaried && !request->wants_score;
    const GomokuRootOptions options = {
        .variety = varies ? VARIETY : 0,
        .seed = request->seed,
        .wants_score = request->wants_score,
        .left_out = request->left_out,
        .n_left_out = request->n_left_out,
    };
    atomic_bool done = false;
    const GomokuLimits limits = {.deadline = request->limits.deadline,
                                 .max_depth = request->limits.max_depth,
                                 .is_cancelled = is_set,
                                 .data = &done};
    GomokuClaimStack *stacks =
        g_aligned_alloc0(n_threads, sizeof *stacks, _Alignof(GomokuClaimStack));
    const Task task = {game, table, network, limits, options, stacks, n_threads};
    resize(pool, n_helpers);
    table->age++;
    /* First, so that the shared pattern tables are built before any helper wants them. */
    gomoku_worker_start(worker, game, table, network, &request->limits);
    gomoku_sharing_join(worker, stacks, n_threads, n_helpers);
    for (int i = 0; i < n_helpers; i++) {
        Helper *helper = g_ptr_array_index(pool->helpers, i);
        helper->task = &task;
        helper->stack = i;
        helper->thread = g_thread_new("search", run_helper, helper);
    }

    GomokuAnswer best = gomoku_root_search(worker, &options);
    guint64 nodes = best.nodes;
    atomic_store(&done, true);
    for (int i = 0; i < n_helpers; i++) {
        const Helper *helper = g_ptr_array_index(pool->helpers, i);
        g_thread_join(helper->thread);
        nodes += helper->answer.nodes;
        if (is_better(&helper->answer, &best))
            best = helper->answer;
    }
    g_aligned_free(stacks);
    best.nodes = nodes;
    return best;
}
