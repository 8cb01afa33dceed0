#include "engine/team.h"

#include "engine/company.h"
#include "engine/replica.h"
#include "engine/root.h"

enum { MAX_THREADS = 64, VARIED_STONES = 4, VARIETY = 60 };

/* What every helper is to search. */
typedef struct {
    const GomokuGame *game;
    GomokuTable *table;
    const GomokuNetwork *network;
    GomokuLimits limits;
    GomokuRootOptions options;
    GomokuTrail *trails;
    int n_threads;
} Task;

typedef struct {
    GomokuWorker *worker;
    GomokuReplica *replica;
    const Task *task;
    int trail;
    GThread *thread;
    GomokuAnswer answer;
} Helper;

struct GomokuTeam {
    GPtrArray *helpers;
};

static Helper *helper_new(void)
{
    Helper *helper = g_new0(Helper, 1);
    helper->worker = gomoku_worker_new();
    helper->replica = gomoku_replica_new();
    return helper;
}

static void helper_free(gpointer data)
{
    Helper *helper = data;
    g_aligned_free(helper->worker);
    g_aligned_free(helper->replica);
    g_free(helper);
}

GomokuTeam *gomoku_team_new(void)
{
    GomokuTeam *team = g_new0(GomokuTeam, 1);
    team->helpers = g_ptr_array_new_with_free_func(helper_free);
    return team;
}

void gomoku_team_free(GomokuTeam *team)
{
    g_ptr_array_unref(team->helpers);
    g_free(team);
}

/* Spare helpers go, since a lower limit on memory may be why there are fewer. */
static void resize(GomokuTeam *team, int n_helpers)
{
    while ((int)team->helpers->len < n_helpers)
        g_ptr_array_add(team->helpers, helper_new());
    g_ptr_array_set_size(team->helpers, n_helpers);
}

static bool is_set(gpointer flag)
{
    return atomic_load((atomic_bool *)flag);
}

static gpointer help(gpointer data)
{
    Helper *helper = data;
    const Task *task = helper->task;
    GomokuWorker *worker = helper->worker;
    gomoku_worker_start(worker, task->game, task->table, task->network, &task->limits);
    gomoku_company_join(worker, task->trails, task->n_threads, helper->trail);
    gomoku_replica_serve(helper->replica, worker);
    helper->answer = gomoku_root_search(worker, &task->options);
    return NULL;
}

/* Threads share out an iteration's moves, so one may have a better move from an unfinished one. */
static bool is_better(const GomokuAnswer *answer, const GomokuAnswer *than)
{
    if (answer->score >= GOMOKU_DECIDED || than->score >= GOMOKU_DECIDED ||
        answer->score_depth == than->score_depth)
        return answer->score > than->score;
    return answer->score_depth > than->score_depth;
}

/* Nothing can be searched on an empty board: any point at or beside the centre will do. */
static GomokuPoint choose_first_move(int size, guint32 seed)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    const int column = size / 2 + g_rand_int_range(dice, -1, 2);
    return gomoku_point_at(column, size / 2 + g_rand_int_range(dice, -1, 2));
}

GomokuAnswer gomoku_team_search(GomokuTeam *team, GomokuWorker *worker, const GomokuGame *game,
                                GomokuTable *table, const GomokuNetwork *network,
                                const GomokuRequest *request)
{
    const int size = game->board.rules.size;
    const int n_stones = gomoku_board_count_stones(&game->board);
    if (n_stones == 0)
        return (GomokuAnswer){.move = choose_first_move(size, request->seed)};

    const int n_threads = CLAMP(request->n_threads, 1, MAX_THREADS);
    const int n_helpers = n_threads - 1;
    const GomokuRootOptions options = {.variety = n_stones < VARIED_STONES ? VARIETY : 0,
                                       .seed = request->seed};
    atomic_bool done = false;
    const GomokuLimits limits = {.deadline = request->limits.deadline,
                                 .max_depth = request->limits.max_depth,
                                 .is_cancelled = is_set,
                                 .data = &done};
    GomokuTrail *trails = g_aligned_alloc0(n_threads, sizeof *trails, _Alignof(GomokuTrail));
    const Task task = {game, table, network, limits, options, trails, n_threads};
    resize(team, n_helpers);
    table->age++;
    /* First, so that the shared pattern tables are built before any helper wants them. */
    gomoku_worker_start(worker, game, table, network, &request->limits);
    gomoku_company_join(worker, trails, n_threads, n_helpers);
    for (int i = 0; i < n_helpers; i++) {
        Helper *helper = g_ptr_array_index(team->helpers, i);
        helper->task = &task;
        helper->trail = i;
        helper->thread = g_thread_new("search", help, helper);
    }

    GomokuAnswer best = gomoku_root_search(worker, &options);
    guint64 nodes = best.nodes;
    atomic_store(&done, true);
    for (int i = 0; i < n_helpers; i++) {
        const Helper *helper = g_ptr_array_index(team->helpers, i);
        g_thread_join(helper->thread);
        nodes += helper->answer.nodes;
        if (is_better(&helper->answer, &best))
            best = helper->answer;
    }
    g_aligned_free(trails);
    best.nodes = nodes;
    return best;
}
