#include "engine/team.h"

#include "engine/replica.h"
#include "engine/root.h"

enum { MAX_THREADS = 64, VARIED_STONES = 4, VARIETY = 60 };

typedef struct {
    GomokuWorker *worker;
    GomokuReplica *replica;

    const GomokuGame *game;
    GomokuTable *table;
    const GomokuNetwork *network;
    GomokuLimits limits;
    GomokuRootOptions options;
    GomokuAnswer answer;
    GThread *thread;
} Helper;

struct GomokuTeam {
    int n_helpers;
    Helper helpers[MAX_THREADS - 1];
};

GomokuTeam *gomoku_team_new(void)
{
    return g_new0(GomokuTeam, 1);
}

static void resize(GomokuTeam *team, int n_helpers)
{
    for (int i = n_helpers; i < team->n_helpers; i++) {
        g_aligned_free(team->helpers[i].worker);
        g_aligned_free(team->helpers[i].replica);
    }
    for (int i = team->n_helpers; i < n_helpers; i++)
        team->helpers[i] = (Helper){.worker = gomoku_worker_new(), .replica = gomoku_replica_new()};
    team->n_helpers = n_helpers;
}

void gomoku_team_free(GomokuTeam *team)
{
    resize(team, 0);
    g_free(team);
}

static bool is_set(gpointer flag)
{
    return atomic_load((atomic_bool *)flag);
}

static gpointer help(gpointer data)
{
    Helper *helper = data;
    GomokuWorker *worker = helper->worker;
    gomoku_worker_start(worker, helper->game, helper->table, helper->network, &helper->limits);
    gomoku_replica_serve(helper->replica, worker);
    helper->answer = gomoku_root_search(worker, &helper->options);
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

    const int n_helpers = CLAMP(request->n_threads, 1, MAX_THREADS) - 1;
    const GomokuRootOptions options = {.has_company = n_helpers > 0,
                                       .variety = n_stones < VARIED_STONES ? VARIETY : 0,
                                       .seed = request->seed};
    resize(team, n_helpers);
    Helper *helpers = team->helpers;
    atomic_bool done = false;
    table->age++;
    /* First, so that the shared pattern tables are built before any helper wants them. */
    gomoku_worker_start(worker, game, table, network, &request->limits);
    for (int i = 0; i < n_helpers; i++) {
        const GomokuLimits limits = {.deadline = request->limits.deadline,
                                     .max_depth = request->limits.max_depth,
                                     .is_cancelled = is_set,
                                     .data = &done};
        helpers[i] = (Helper){.worker = helpers[i].worker,
                              .replica = helpers[i].replica,
                              .game = game,
                              .table = table,
                              .network = network,
                              .limits = limits,
                              .options = options};
        helpers[i].thread = g_thread_new("search", help, &helpers[i]);
    }

    GomokuAnswer best = gomoku_root_search(worker, &options);
    guint64 nodes = best.nodes;
    atomic_store(&done, true);
    for (int i = 0; i < n_helpers; i++) {
        g_thread_join(helpers[i].thread);
        nodes += helpers[i].answer.nodes;
        if (is_better(&helpers[i].answer, &best))
            best = helpers[i].answer;
    }
    best.nodes = nodes;
    return best;
}
