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
    MODEL_FACTOR = 3, /* a proof may grow so much on its way to another position */
};

/* The proofs that are tried on a point before it gets a search of its own. */
enum { MODEL_THREAT, MODEL_LATEST, N_MODELS };

typedef struct {
    GomokuProofTree *tree; /* or NULL */
    guint64 nodes;         /* that it takes to go through it */
} Model;

struct GomokuDefenceJob {
    GomokuGame game; /* after the move */
    GomokuPoint move;
    guint64 max_nodes;
    Model models[N_MODELS];

    GomokuLine refutation;
    Model found; /* if the refutation took a search of its own */
    guint64 nodes;
};

struct GomokuDefences {
    GomokuGame game;
    guint64 max_nodes;
    guint64 nodes;                            /* spent without proving anything */
    guint64 point_nodes;                      /* in this round */
    GomokuPoint round[1 + GOMOKU_MAX_STONES]; /* the moves to try, perhaps GOMOKU_PASS first */
    int round_length;
    int n_tried;
    bool has_held; /* a point has, in this round */
    bool is_stale; /* a proof has been found since, which might work there too */
    int n_legal;
    guint8 defences[GOMOKU_POINT_LIMIT];
    GomokuLine *refutations[GOMOKU_POINT_LIMIT - GOMOKU_PASS]; /* from GOMOKU_PASS up */
    Model models[N_MODELS];
};

static void set_model(Model *model, Model value)
{
    g_clear_pointer(&model->tree, gomoku_proof_tree_unref);
    *model = value;
    if (value.tree != NULL)
        gomoku_proof_tree_ref(value.tree);
}

static bool has_threat(const GomokuDefences *defences)
{
    return defences->models[MODEL_THREAT].tree != NULL;
}

static void start_round(GomokuDefences *defences, guint64 point_nodes)
{
    defences->point_nodes = point_nodes;
    defences->n_tried = defences->round_length = 0;
    defences->has_held = defences->is_stale = false;
    if (!has_threat(defences))
        defences->round[defences->round_length++] = GOMOKU_PASS;
    for (GomokuPoint point = 0; point < GOMOKU_POINT_LIMIT; point++) {
        if (defences->defences[point] == GOMOKU_DEFENCE_WAITING ||
            defences->defences[point] == GOMOKU_DEFENCE_HOLDS)
            defences->round[defences->round_length++] = point;
    }
}

/* There is another round if the nodes that are left allow a much closer look, or if there is a new
 * proof to try. */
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
    else if (defences->is_stale && affordable > 0)
        start_round(defences, affordable);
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
        set_model(&defences->models[i], (Model){0});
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
               : 1 + nodes / SAFE_SHARE;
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
    for (int i = 0; i < N_MODELS; i++)
        set_model(&job->models[i], defences->models[i]);
    return job;
}

void gomoku_defence_job_run(GomokuEngine *engine, const GomokuLimits *limits, GomokuDefenceJob *job)
{
    if (job->game.result != GOMOKU_RESULT_NONE)
        return;
    for (int i = 0; i < N_MODELS; i++) {
        const Model *model = &job->models[i];
        if (model->tree == NULL)
            continue;
        const GomokuLimits budget =
            gomoku_limits_with_nodes(limits, job->max_nodes + MODEL_FACTOR * model->nodes);
        gomoku_engine_solve_like(engine, &job->game, model->tree, &budget, &job->refutation);
        job->nodes += gomoku_engine_count_nodes(engine);
        if (job->refutation.kind != GOMOKU_PROOF_NONE)
            return;
    }

    const GomokuLimits budget = gomoku_limits_with_nodes(limits, job->max_nodes);
    job->found.tree = gomoku_engine_solve_tree(engine, &job->game, &budget, &job->refutation);
    job->nodes += gomoku_engine_count_nodes(engine);
    if (job->found.tree != NULL) {
        GomokuLine again;
        gomoku_engine_solve_like(engine, &job->game, job->found.tree, &budget, &again);
        job->found.nodes = gomoku_engine_count_nodes(engine);
    }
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
    if (job->found.tree != NULL)
        set_model(&defences->models[job->move == GOMOKU_PASS ? MODEL_THREAT : MODEL_LATEST],
                  job->found);
    else if (loses && job->move == GOMOKU_PASS)
        set_model(&defences->models[MODEL_THREAT], defences->models[MODEL_LATEST]);
    defences->is_stale |= job->found.tree != NULL && defences->has_held;
    defences->has_held |= !loses;
    defences->nodes += loses ? 0 : job->nodes;
    if (++defences->n_tried == defences->round_length)
        finish_round(defences);
    return job->move;
}

void gomoku_defence_job_free(GomokuDefenceJob *job)
{
    for (int i = 0; i < N_MODELS; i++)
        set_model(&job->models[i], (Model){0});
    set_model(&job->found, (Model){0});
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

bool gomoku_defences_add_loss(GomokuDefences *defences, const GomokuLine *loss)
{
    const GomokuPoint point = loss->moves[0];
    if (!gomoku_defences_is_done(defences) ||
        gomoku_defences_get(defences, point) != GOMOKU_DEFENCE_HOLDS)
        return false;
    GomokuLine *refutation = g_new0(GomokuLine, 1);
    refutation->kind = loss->kind;
    gomoku_line_append(refutation, loss->moves + 1, loss->length - 1);
    defences->refutations[point - GOMOKU_PASS] = refutation;
    defences->defences[point] = GOMOKU_DEFENCE_LOSES;
    return true;
}

bool gomoku_defences_is_done(const GomokuDefences *defences)
{
    return defences->n_tried == defences->round_length;
}

double gomoku_defences_get_progress(const GomokuDefences *defences)
{
    if (gomoku_defences_is_done(defences))
        return 1;
    /* Nobody knows how many rounds there will be, so this weighs three things that only grow. */
    const double n_legal = defences->n_legal;
    const double seen = 1 - gomoku_defences_count(defences, GOMOKU_DEFENCE_WAITING) / n_legal;
    const double lost = gomoku_defences_count(defences, GOMOKU_DEFENCE_LOSES) / n_legal;
    const double spent = MIN((double)defences->nodes / (double)MAX(defences->max_nodes, 1), 1);
    return 0.1 * seen + 0.2 * lost + 0.7 * spent;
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
