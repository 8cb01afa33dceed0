#include "coach/defences.h"

#include "coach/evaluation.h"
#include "rules/shapes.h"

/* A round starts with a pass, to find the threat. Most points do nothing about it, so the threat's
 * proof is tried on each, which takes no search for the attacker's moves. */

enum {
    FIRST_NODES = 10000, /* for a point in the first round */
    GROWTH = 5,
    LEAST_GROWTH = 2,
    MOST_NODES = 1 << 30,
    JOB_SHARE = 8,      /* of all the nodes, at most, so that a job stays short */
    THREAT_FACTOR = 25, /* one proof of the threat saves many */
    /* Where a pass seems safe, a move seldom loses, unless it is a four and forces a reply. */
    SAFE_SHARE = 20,
    FIRST_ROUND_PERCENT = 25,
};

/* The proofs that are tried on a point before it gets a search of its own. */
enum { MODEL_THREAT, MODEL_LATEST, N_MODELS };

struct GomokuDefenceJob {
    GomokuGame game; /* after the move */
    GomokuPoint move;
    guint64 max_nodes;
    GomokuProofTree *models[N_MODELS];

    GomokuLine refutation;
    GomokuProofTree *tree; /* if the refutation took a search of its own */
    guint64 nodes;
};

struct GomokuDefences {
    GomokuGame game;
    guint64 max_nodes;
    guint64 nodes;
    guint64 point_nodes;                      /* in this round */
    GomokuPoint round[1 + GOMOKU_MAX_STONES]; /* the moves to try, perhaps GOMOKU_PASS first */
    int round_length;
    int n_tried;
    int n_legal;
    guint8 defences[GOMOKU_POINT_LIMIT];
    GomokuLine *refutations[GOMOKU_POINT_LIMIT - GOMOKU_PASS]; /* from GOMOKU_PASS up */
    GomokuProofTree *models[N_MODELS];
};

static bool has_threat(const GomokuDefences *defences)
{
    return gomoku_defences_get_refutation(defences, GOMOKU_PASS) != NULL;
}

static void start_round(GomokuDefences *defences, guint64 point_nodes)
{
    defences->point_nodes = point_nodes;
    defences->n_tried = defences->round_length = 0;
    if (!has_threat(defences))
        defences->round[defences->round_length++] = GOMOKU_PASS;
    for (GomokuPoint point = 0; point < GOMOKU_POINT_LIMIT; point++) {
        if (defences->defences[point] == GOMOKU_DEFENCE_WAITING ||
            defences->defences[point] == GOMOKU_DEFENCE_HOLDS)
            defences->round[defences->round_length++] = point;
    }
}

/* There is another round if the nodes that are left allow a much closer look. */
static void finish_round(GomokuDefences *defences)
{
    const guint64 n_holding = gomoku_defences_count(defences, GOMOKU_DEFENCE_HOLDS);
    if (n_holding == 0 || defences->nodes >= defences->max_nodes)
        return;
    const guint64 n_shares =
        has_threat(defences) ? n_holding : THREAT_FACTOR + n_holding / SAFE_SHARE;
    const guint64 affordable = MIN((defences->max_nodes - defences->nodes) / n_shares,
                                   MIN(defences->max_nodes / JOB_SHARE, MOST_NODES));
    if (affordable >= LEAST_GROWTH * defences->point_nodes)
        start_round(defences, MIN(affordable, GROWTH * defences->point_nodes));
}

GomokuDefences *gomoku_defences_new(const GomokuGame *game, guint64 max_nodes)
{
    GomokuDefences *defences = g_new0(GomokuDefences, 1);
    defences->game = *game;
    defences->max_nodes = max_nodes;
    /* A resignation or a loss on time proves nothing about the position. */
    gomoku_game_reopen(&defences->game);
    if (defences->game.result != GOMOKU_RESULT_NONE)
        return defences;

    for (GomokuPoint point = 0; point < GOMOKU_POINT_LIMIT; point++) {
        if (gomoku_board_holds(&game->board, point, GOMOKU_EMPTY) &&
            gomoku_game_get_ban(&defences->game, point) == GOMOKU_BAN_NONE) {
            defences->defences[point] = GOMOKU_DEFENCE_WAITING;
            defences->n_legal++;
        }
    }
    if (defences->n_legal > 0)
        start_round(defences, FIRST_NODES);
    return defences;
}

void gomoku_defences_free(GomokuDefences *defences)
{
    for (size_t i = 0; i < G_N_ELEMENTS(defences->refutations); i++)
        g_free(defences->refutations[i]);
    for (int i = 0; i < N_MODELS; i++)
        g_clear_pointer(&defences->models[i], gomoku_proof_tree_unref);
    g_free(defences);
}

static guint64 get_budget(const GomokuDefences *defences, GomokuPoint move)
{
    const guint64 nodes = defences->point_nodes;
    if (move == GOMOKU_PASS)
        return MAX(MIN(THREAT_FACTOR * nodes, defences->max_nodes / JOB_SHARE), nodes);
    if (has_threat(defences))
        return nodes;
    const GomokuShapes shapes =
        gomoku_shapes_through(&defences->game.board, move, defences->game.turn);
    return gomoku_shapes_count(&shapes, GOMOKU_SHAPE_FOUR, GOMOKU_SHAPE_FOUR) > 0
               ? nodes
               : nodes / SAFE_SHARE;
}

GomokuDefenceJob *gomoku_defences_take_job(const GomokuDefences *defences)
{
    g_assert(!gomoku_defences_is_done(defences));
    GomokuDefenceJob *job = g_new0(GomokuDefenceJob, 1);
    job->move = defences->round[defences->n_tried];
    job->max_nodes = get_budget(defences, job->move);
    job->game = defences->game;
    if (job->move == GOMOKU_PASS) /* not played, since a second pass would end the game */
        gomoku_game_init_from_board(&job->game, &defences->game.board,
                                    gomoku_color_other(defences->game.turn));
    else
        gomoku_game_play(&job->game, job->move, NULL);
    for (int i = 0; i < N_MODELS; i++) {
        if (defences->models[i] != NULL)
            job->models[i] = gomoku_proof_tree_ref(defences->models[i]);
    }
    return job;
}

void gomoku_defence_job_run(GomokuEngine *engine, const GomokuLimits *limits, GomokuDefenceJob *job)
{
    if (job->game.result != GOMOKU_RESULT_NONE)
        return;
    const GomokuLimits budget = gomoku_limits_with_nodes(limits, job->max_nodes);
    for (int i = 0; i < N_MODELS; i++) {
        if (job->models[i] == NULL)
            continue;
        gomoku_engine_solve_like(engine, &job->game, job->models[i], &budget, &job->refutation);
        job->nodes += gomoku_engine_count_nodes(engine);
        if (job->refutation.kind != GOMOKU_PROOF_NONE)
            return;
    }
    job->tree = gomoku_engine_solve_tree(engine, &job->game, &budget, &job->refutation);
    job->nodes += gomoku_engine_count_nodes(engine);
}

GomokuPoint gomoku_defences_finish_job(GomokuDefences *defences, const GomokuDefenceJob *job)
{
    g_assert(job->move == defences->round[defences->n_tried]);
    const bool loses = job->refutation.kind != GOMOKU_PROOF_NONE;
    if (loses)
        defences->refutations[job->move - GOMOKU_PASS] =
            g_memdup2(&job->refutation, sizeof job->refutation);
    if (job->move != GOMOKU_PASS)
        defences->defences[job->move] = loses ? GOMOKU_DEFENCE_LOSES : GOMOKU_DEFENCE_HOLDS;
    if (job->tree != NULL) {
        GomokuProofTree **model =
            &defences->models[job->move == GOMOKU_PASS ? MODEL_THREAT : MODEL_LATEST];
        g_clear_pointer(model, gomoku_proof_tree_unref);
        *model = gomoku_proof_tree_ref(job->tree);
    }
    defences->nodes += job->nodes;
    if (++defences->n_tried == defences->round_length)
        finish_round(defences);
    return job->move;
}

void gomoku_defence_job_free(GomokuDefenceJob *job)
{
    for (int i = 0; i < N_MODELS; i++)
        g_clear_pointer(&job->models[i], gomoku_proof_tree_unref);
    g_clear_pointer(&job->tree, gomoku_proof_tree_unref);
    g_free(job);
}

void gomoku_defences_run(GomokuDefences *defences, GomokuEngine *engine, gint64 deadline)
{
    while (!gomoku_defences_is_done(defences) &&
           (deadline == 0 || g_get_monotonic_time() < deadline)) {
        g_autoptr(GomokuDefenceJob) job = gomoku_defences_take_job(defences);
        gomoku_defence_job_run(engine, &(GomokuLimits){.deadline = deadline}, job);
        gomoku_defences_finish_job(defences, job);
    }
}

bool gomoku_defences_is_done(const GomokuDefences *defences)
{
    return defences->n_tried == defences->round_length;
}

double gomoku_defences_get_progress(const GomokuDefences *defences)
{
    if (gomoku_defences_is_done(defences))
        return 1;
    const double seen =
        1 - (double)gomoku_defences_count(defences, GOMOKU_DEFENCE_WAITING) / defences->n_legal;
    const double spent = MIN((double)defences->nodes / (double)MAX(defences->max_nodes, 1), 1);
    return (FIRST_ROUND_PERCENT * seen + (100 - FIRST_ROUND_PERCENT) * spent) / 100;
}

GomokuDefence gomoku_defences_get(const GomokuDefences *defences, GomokuPoint point)
{
    return gomoku_point_is_on_board(point, defences->game.board.rules.size)
               ? defences->defences[point]
               : GOMOKU_DEFENCE_NONE;
}

int gomoku_defences_count(const GomokuDefences *defences, GomokuDefence defence)
{
    const int size = defences->game.board.rules.size;
    int count = 0;
    for (int i = 0; i < size * size; i++)
        count += defences->defences[gomoku_point_nth(i, size)] == defence;
    return count;
}

const GomokuLine *gomoku_defences_get_refutation(const GomokuDefences *defences, GomokuPoint point)
{
    return point >= GOMOKU_PASS && point < GOMOKU_POINT_LIMIT
               ? defences->refutations[point - GOMOKU_PASS]
               : NULL;
}
