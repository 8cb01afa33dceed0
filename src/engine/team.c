#include "engine/team.h"

#include "engine/root.h"

enum { MAX_THREADS = 64, VARIED_STONES = 4, VARIETY = 60 };

typedef struct {
    const GomokuGame *game;
    GomokuTable *table;
    const GomokuNetwork *network;
    GomokuLimits limits;
    GomokuRootOptions options;
    GomokuAnswer answer;
    GThread *thread;
} Helper;

static bool is_set(gpointer flag)
{
    return atomic_load((atomic_bool *)flag);
}

static gpointer help(gpointer data)
{
    Helper *helper = data;
    g_autoptr(GomokuWorker) worker = gomoku_worker_new();
    gomoku_worker_start(worker, helper->game, helper->table, helper->network, &helper->limits);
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

GomokuAnswer gomoku_team_search(GomokuWorker *worker, const GomokuGame *game, GomokuTable *table,
                                const GomokuNetwork *network, const GomokuRequest *request)
{
    const int size = game->board.rules.size;
    const int n_stones = gomoku_board_count_stones(&game->board);
    if (n_stones == 0)
        return (GomokuAnswer){.move = choose_first_move(size, request->seed)};

    const int n_helpers = CLAMP(request->n_threads, 1, MAX_THREADS) - 1;
    const GomokuRootOptions options = {.has_company = n_helpers > 0,
                                       .variety = n_stones < VARIED_STONES ? VARIETY : 0,
                                       .seed = request->seed};
    Helper helpers[MAX_THREADS];
    atomic_bool done = false;
    table->age++;
    /* First, so that the shared pattern tables are built before any helper wants them. */
    gomoku_worker_start(worker, game, table, network, &request->limits);
    for (int i = 0; i < n_helpers; i++) {
        const GomokuLimits limits = {.deadline = request->limits.deadline,
                                     .max_depth = request->limits.max_depth,
                                     .is_cancelled = is_set,
                                     .data = &done};
        helpers[i] = (Helper){
            .game = game, .table = table, .network = network, .limits = limits, .options = options};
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
