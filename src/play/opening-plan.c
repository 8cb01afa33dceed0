#include "play/opening-plan.h"

#include "play/assess.h"

enum {
    NODES_PER_MS = 400,
    MIN_NODES = 2000,
    MAX_NODES = 3000000,
    N_ROUNDS = 4, /* each searches the best third of the candidates more deeply */
    NODES_PER_CANDIDATE = 3000,
    MIN_CANDIDATES = 6,
    MAX_CANDIDATES = 243,
    MAX_SPREAD = 5,
    LEVEL_MARGIN = 60,
};

typedef struct {
    GomokuEngine *engine;
    const GomokuProcedure *procedure;
    const GomokuGame *game;
    const GomokuEffort *effort;
    GRand *rand;
} Planner;

typedef struct {
    GomokuPlan stones;
    int cost; /* the lowest is the best */
} Candidate;

GomokuEffort gomoku_effort_for_rung(GomokuRung rung, int thinking_ms)
{
    static const struct {
        guint64 nodes;
        int max_error;
    } levels[GOMOKU_N_LEVELS] = {{30000, 500}, {50000, 300}, {80000, 150}, {150000, 60}};
    const GomokuLevel level = gomoku_rung_get_level(rung);
    const guint64 in_time = CLAMP((guint64)thinking_ms * NODES_PER_MS, MIN_NODES, MAX_NODES);
    return (GomokuEffort){
        .limits = {.max_nodes = level == GOMOKU_LEVEL_MASTER ? in_time : levels[level].nodes},
        .max_error = levels[level].max_error,
        .seed = g_random_int(),
    };
}

static bool must_stop(const Planner *planner)
{
    const GomokuLimits *limits = &planner->effort->limits;
    return (limits->deadline > 0 && g_get_monotonic_time() >= limits->deadline) ||
           (limits->is_cancelled != NULL && limits->is_cancelled(limits->data));
}

static int random_offset(const Planner *planner, int reach)
{
    return g_rand_int_range(planner->rand, -reach, reach + 1);
}

static int evaluate(const Planner *planner, const GomokuPlan *stones, guint64 nodes)
{
    GomokuGame game = *planner->game;
    for (int i = 0; i < stones->n_acts; i++)
        gomoku_game_play(&game, stones->acts[i], NULL);
    return gomoku_assess_position(planner->engine, &game, &planner->effort->limits, nodes);
}

/* The first stone falls anywhere, and each later one within reach of an earlier. */
static GomokuPlan place_randomly(const Planner *planner, int total)
{
    GomokuGame game = *planner->game;
    const int size = game.board.rules.size;
    const int spread = g_rand_int_range(planner->rand, 2, MAX_SPREAD + 1);
    GomokuPlan plan = {0};
    while (game.n_moves < total) {
        const GomokuPoint anchor =
            game.n_moves > 0
                ? game.moves[g_rand_int_range(planner->rand, 0, game.n_moves)]
                : gomoku_point_nth(g_rand_int_range(planner->rand, 0, size * size), size);
        const int column = gomoku_point_column(anchor) + random_offset(planner, spread);
        const int row = gomoku_point_row(anchor) + random_offset(planner, spread);
        if (column >= 0 && row >= 0 && gomoku_game_play(&game, gomoku_point_at(column, row), NULL))
            plan.acts[plan.n_acts++] = gomoku_point_at(column, row);
    }
    return plan;
}

static int compare_costs(const void *a, const void *b)
{
    return ((const Candidate *)a)->cost - ((const Candidate *)b)->cost;
}

/* Before a swap the opponent will take the better colour, so a level position is best. */
static int get_cost(const Planner *planner, const GomokuPlan *stones, guint64 nodes)
{
    const int score = evaluate(planner, stones, nodes);
    if (!gomoku_procedure_has_settled_colors(planner->procedure))
        return ABS(score);
    return random_offset(planner, planner->effort->max_error) - score;
}

/* A candidate keeps half of its last cost, so that one lucky search does not carry it. */
static GomokuPlan pick_best(const Planner *planner, Candidate *candidates, int count, guint64 nodes)
{
    for (int round = 0; round < N_ROUNDS && count > 1; round++) {
        int n_searched = 0;
        for (; n_searched < count; n_searched++) {
            Candidate *candidate = &candidates[n_searched];
            const int cost = get_cost(planner, &candidate->stones, nodes / N_ROUNDS / count);
            if (must_stop(planner))
                break;
            candidate->cost = candidate->cost / 2 + cost;
        }
        qsort(candidates, n_searched, sizeof *candidates, compare_costs);
        count = n_searched < count ? 1 : MAX(count / 3, 2);
    }
    return candidates[0].stones;
}

static GomokuPlan find_level_stones(const Planner *planner, int total, guint64 nodes)
{
    const int count = (int)CLAMP(nodes / NODES_PER_CANDIDATE, MIN_CANDIDATES, MAX_CANDIDATES);
    Candidate candidates[MAX_CANDIDATES];
    for (int i = 0; i < count; i++)
        candidates[i] = (Candidate){place_randomly(planner, total), 0};
    return pick_best(planner, candidates, count, nodes);
}

/* Black's best third stone is somewhere along the edge of the closed square. */
static GomokuPlan find_stone_outside(const Planner *planner, int side, guint64 nodes)
{
    const int centre = planner->game->board.rules.size / 2;
    const int reach = side / 2 + 1;
    Candidate candidates[MAX_CANDIDATES] = {0};
    int count = 0;
    for (int row = centre - reach; row <= centre + reach; row++) {
        for (int column = centre - reach; column <= centre + reach; column++) {
            const GomokuPoint point = gomoku_point_at(column, row);
            if (gomoku_board_holds(&planner->game->board, point, GOMOKU_EMPTY) &&
                !gomoku_procedure_closes(planner->procedure, planner->game, point))
                candidates[count++].stones = (GomokuPlan){1, {point}};
        }
    }
    return pick_best(planner, candidates, count, nodes);
}

/* When the position is level, adds two stones half of the time, if the step allows that. */
static GomokuPlan choose(const Planner *planner, const GomokuStep *step, guint64 nodes)
{
    const bool may_add = step->alternative == GOMOKU_ADD_TWO;
    const guint64 evaluation_nodes = may_add ? nodes / 3 : nodes;
    const int max_error = planner->effort->max_error;
    const int score =
        evaluate(planner, &(GomokuPlan){0}, evaluation_nodes) + random_offset(planner, max_error);
    if (may_add && ABS(score) < LEVEL_MARGIN + max_error / 2 && g_rand_boolean(planner->rand) &&
        !must_stop(planner)) {
        const GomokuPlan two =
            find_level_stones(planner, planner->game->n_moves + 2, nodes - evaluation_nodes);
        return (GomokuPlan){3, {GOMOKU_ADD_TWO, two.acts[0], two.acts[1]}};
    }
    return (GomokuPlan){1, {score > 0 ? GOMOKU_TAKE_BLACK : GOMOKU_TAKE_WHITE}};
}

GomokuPlan gomoku_plan_opening(GomokuEngine *engine, const GomokuProcedure *procedure,
                               const GomokuGame *game, const GomokuEffort *effort)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(effort->seed);
    const Planner planner = {engine, procedure, game, effort, rand};
    const GomokuStep *step = gomoku_procedure_get_step(procedure);
    const guint64 nodes = effort->limits.max_nodes;
    const int centre = game->board.rules.size / 2;
    if (step->kind == GOMOKU_STEP_SWAP)
        return choose(&planner, step, nodes);
    g_return_val_if_fail(step->kind == GOMOKU_STEP_PLACE, (GomokuPlan){0});
    if (step->inside == 1)
        return (GomokuPlan){1, {gomoku_point_at(centre, centre)}};
    if (step->outside > 0)
        return find_stone_outside(&planner, step->outside, nodes);
    return find_level_stones(&planner, gomoku_procedure_count_stones(procedure), nodes);
}
