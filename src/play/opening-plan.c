#include "play/opening-plan.h"

#include "play/assess.h"

enum {
    NODES_PER_MS = 400,
    LEAST_NODES = 2000,
    MOST_NODES = 3000000,
    N_ROUNDS = 4, /* each looks harder at the best third of the candidates */
    NODES_PER_CANDIDATE = 3000,
    LEAST_CANDIDATES = 6,
    MOST_CANDIDATES = 243,
    MOST_SPREAD = 5,
    TOO_CLOSE_TO_CALL = 60,
};

typedef struct {
    GomokuEngine *engine;
    const GomokuProcedure *procedure;
    const GomokuGame *game;
    const GomokuEffort *effort;
    GRand *dice;
} Planner;

typedef struct {
    GomokuPlan stones;
    int cost; /* the lowest is the best */
} Candidate;

GomokuEffort gomoku_effort_for_level(GomokuLevel level, int thinking_ms)
{
    static const struct {
        guint64 nodes;
        int blur;
    } levels[GOMOKU_N_LEVELS] = {{30000, 500}, {50000, 300}, {80000, 150}, {150000, 60}};
    const guint64 in_time = CLAMP((guint64)thinking_ms * NODES_PER_MS, LEAST_NODES, MOST_NODES);
    return (GomokuEffort){
        .limits = {.max_nodes = level == GOMOKU_LEVEL_MASTER ? in_time : levels[level].nodes},
        .blur = levels[level].blur,
        .seed = g_random_int(),
    };
}

static bool must_stop(const Planner *planner)
{
    const GomokuLimits *limits = &planner->effort->limits;
    return (limits->deadline > 0 && g_get_monotonic_time() >= limits->deadline) ||
           (limits->is_cancelled != NULL && limits->is_cancelled(limits->data));
}

static int roll(const Planner *planner, int reach)
{
    return g_rand_int_range(planner->dice, -reach, reach + 1);
}

static int judge(const Planner *planner, const GomokuPlan *stones, guint64 nodes)
{
    GomokuGame game = *planner->game;
    for (int i = 0; i < stones->n_acts; i++)
        gomoku_game_play(&game, stones->acts[i], NULL);
    return gomoku_assess_position(planner->engine, &game, &planner->effort->limits, nodes);
}

/* The first stone falls anywhere, and each later one within reach of an earlier. */
static GomokuPlan scatter_stones(const Planner *planner, int total)
{
    GomokuGame game = *planner->game;
    const int size = game.board.rules.size;
    const int spread = g_rand_int_range(planner->dice, 2, MOST_SPREAD + 1);
    GomokuPlan plan = {0};
    while (game.n_moves < total) {
        const GomokuPoint anchor =
            game.n_moves > 0
                ? game.moves[g_rand_int_range(planner->dice, 0, game.n_moves)]
                : gomoku_point_nth(g_rand_int_range(planner->dice, 0, size * size), size);
        const int column = gomoku_point_column(anchor) + roll(planner, spread);
        const int row = gomoku_point_row(anchor) + roll(planner, spread);
        if (column >= 0 && row >= 0 && gomoku_game_play(&game, gomoku_point_at(column, row), NULL))
            plan.acts[plan.n_acts++] = gomoku_point_at(column, row);
    }
    return plan;
}

static int compare_costs(const void *a, const void *b)
{
    return ((const Candidate *)a)->cost - ((const Candidate *)b)->cost;
}

/* Whoever places stones for the other to choose from gets the worse side, so wants none worse. */
static int weigh(const Planner *planner, const GomokuPlan *stones, guint64 nodes)
{
    const int score = judge(planner, stones, nodes);
    if (gomoku_opening_has_swap(planner->procedure->opening))
        return ABS(score);
    return roll(planner, planner->effort->blur) - score;
}

/* A candidate keeps half of its last cost, so that one lucky search does not carry it. */
static GomokuPlan sift(const Planner *planner, Candidate *candidates, int count, guint64 nodes)
{
    for (int round = 0; round < N_ROUNDS && count > 1; round++) {
        int n_weighed = 0;
        for (; n_weighed < count; n_weighed++) {
            Candidate *candidate = &candidates[n_weighed];
            const int cost = weigh(planner, &candidate->stones, nodes / N_ROUNDS / count);
            if (must_stop(planner))
                break;
            candidate->cost = candidate->cost / 2 + cost;
        }
        qsort(candidates, n_weighed, sizeof *candidates, compare_costs);
        count = n_weighed < count ? 1 : MAX(count / 3, 2);
    }
    return candidates[0].stones;
}

static GomokuPlan find_level_stones(const Planner *planner, int total, guint64 nodes)
{
    const int count = (int)CLAMP(nodes / NODES_PER_CANDIDATE, LEAST_CANDIDATES, MOST_CANDIDATES);
    Candidate candidates[MOST_CANDIDATES];
    for (int i = 0; i < count; i++)
        candidates[i] = (Candidate){scatter_stones(planner, total), 0};
    return sift(planner, candidates, count, nodes);
}

/* Black's best third stone is somewhere along the edge of the closed square. */
static GomokuPlan find_stone_outside(const Planner *planner, guint64 nodes)
{
    const int centre = planner->game->board.rules.size / 2;
    const int reach = gomoku_opening_get_closed_side(planner->procedure->opening) / 2 + 1;
    Candidate candidates[MOST_CANDIDATES] = {0};
    int count = 0;
    for (int row = centre - reach; row <= centre + reach; row++) {
        for (int column = centre - reach; column <= centre + reach; column++) {
            const GomokuPoint point = gomoku_point_at(column, row);
            if (gomoku_board_holds(&planner->game->board, point, GOMOKU_EMPTY) &&
                !gomoku_procedure_closes(planner->procedure, planner->game, point))
                candidates[count++].stones = (GomokuPlan){1, {point}};
        }
    }
    return sift(planner, candidates, count, nodes);
}

/* With nothing to choose between the colours, it as often hands the problem back. */
static GomokuPlan choose(const Planner *planner, bool may_add, guint64 nodes)
{
    const guint64 judging = may_add ? nodes / 3 : nodes;
    const int score =
        judge(planner, &(GomokuPlan){0}, judging) + roll(planner, planner->effort->blur);
    if (may_add && ABS(score) < TOO_CLOSE_TO_CALL + planner->effort->blur / 2 &&
        g_rand_boolean(planner->dice) && !must_stop(planner)) {
        const GomokuPlan two =
            find_level_stones(planner, GOMOKU_COUNTER_OFFER_STONES, nodes - judging);
        return (GomokuPlan){3, {GOMOKU_ADD_TWO, two.acts[0], two.acts[1]}};
    }
    return (GomokuPlan){1, {score > 0 ? GOMOKU_TAKE_BLACK : GOMOKU_TAKE_WHITE}};
}

GomokuPlan gomoku_plan_opening(GomokuEngine *engine, const GomokuProcedure *procedure,
                               const GomokuGame *game, const GomokuEffort *effort)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(effort->seed);
    const Planner planner = {engine, procedure, game, effort, dice};
    const guint64 nodes = effort->limits.max_nodes;
    const int centre = game->board.rules.size / 2;
    switch (gomoku_procedure_get_step(procedure, game)) {
    case GOMOKU_STEP_OFFER:
    case GOMOKU_STEP_ADD:
        return find_level_stones(&planner, gomoku_procedure_count_stones(procedure), nodes);
    case GOMOKU_STEP_CHOOSE:
        return choose(&planner, procedure->opening == GOMOKU_OPENING_SWAP2, nodes);
    case GOMOKU_STEP_CHOOSE_AGAIN:
        return choose(&planner, false, nodes);
    case GOMOKU_STEP_CENTRE:
        return (GomokuPlan){1, {gomoku_point_at(centre, centre)}};
    case GOMOKU_STEP_OUTSIDE:
        return find_stone_outside(&planner, nodes);
    default:
        g_return_val_if_reached((GomokuPlan){0});
    }
}
