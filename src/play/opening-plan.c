#include "play/opening-plan.h"

#include "coach/opening-figures.h"
#include "coach/opening-moves.h"
#include "play/assess.h"

enum {
    NODES_PER_MS = 400,
    MIN_NODES = 2000,
    MAX_NODES = 3000000,
    LEVEL_MARGIN = 60,
    N_SPARE_MOVES = 3, /* beyond the best, for a rung that misjudges to choose from */
    /* Swap2's and Swap's random stones. */
    NODES_PER_CANDIDATE = 3000,
    MIN_CANDIDATES = 6,
    MAX_CANDIDATES = 243,
    MAX_SPREAD = 5,
    /* Renju's. */
    OPENING_VARIETY = 280, /* an opening so much less level than the best still has a chance */
    N_FOURTHS = 12,
    N_FINAL_FOURTHS = 4,
};

typedef struct {
    GomokuEngine *engine;
    const GomokuProcedure *procedure;
    const GomokuGame *game;
    const GomokuEffort *effort;
    GRand *rand;
} Planner;

GomokuEffort gomoku_effort_for_rung(GomokuRung rung, int thinking_ms)
{
    static const struct {
        guint64 nodes;
        int max_error;
    } levels[GOMOKU_N_LEVELS] = {{30000, 500}, {50000, 300}, {80000, 150}, {150000, 60}};
    const GomokuLevel level = gomoku_rung_get_level(rung);
    GomokuEffort effort = {
        .limits = {.max_nodes = CLAMP((guint64)thinking_ms * NODES_PER_MS, MIN_NODES, MAX_NODES)},
        .seed = g_random_int(),
    };
    if (level == GOMOKU_LEVEL_MASTER)
        return effort;

    /* The error falls evenly from one level to the next. */
    const int first = gomoku_level_get_rung(level);
    const int next = gomoku_level_get_rung(level + 1);
    const int fall = levels[level].max_error - levels[level + 1].max_error;
    effort.limits.max_nodes = levels[level].nodes;
    effort.max_error = levels[level].max_error - fall * ((int)rung - first) / (next - first);
    return effort;
}

static GomokuPlan plan_act(GomokuAct act)
{
    return (GomokuPlan){1, {act}};
}

/* The limits for one of `n_shares` equal parts of the work. */
static GomokuLimits share(const Planner *planner, int n_shares)
{
    const GomokuLimits *limits = &planner->effort->limits;
    return gomoku_limits_with_nodes(limits, MAX(limits->max_nodes / n_shares, 1));
}

static int random_offset(const Planner *planner, int reach)
{
    return g_rand_int_range(planner->rand, -reach, reach + 1);
}

static int misjudge(const Planner *planner, int score)
{
    return score + random_offset(planner, planner->effort->max_error);
}

static int compare_scores(gconstpointer a, gconstpointer b, G_GNUC_UNUSED gpointer data)
{
    return ((const GomokuPlacement *)b)->score - ((const GomokuPlacement *)a)->score;
}

static void sort_best_first(GomokuRanking *ranking)
{
    g_qsort_with_data(ranking->moves, ranking->count, sizeof *ranking->moves, compare_scores, NULL);
}

/* At least the `n_wanted` best moves for the next step, as this rung sees them. */
static GomokuRanking rank_moves(const Planner *planner, int n_wanted)
{
    const int n_spare = planner->effort->max_error > 0 ? N_SPARE_MOVES : 0;
    GomokuRanking ranking = gomoku_coach_rank_distinct_moves(
        planner->engine, planner->game, planner->procedure,
        MIN(n_wanted + n_spare, GOMOKU_MAX_RANKED), &planner->effort->limits);
    for (int i = 0; i < ranking.count; i++)
        ranking.moves[i].score = misjudge(planner, ranking.moves[i].score);
    sort_best_first(&ranking);
    return ranking;
}

/* The first stone falls anywhere, and each later one within reach of an earlier. */
static GomokuPlacement place_randomly(const Planner *planner, int total)
{
    GomokuGame game = *planner->game;
    const int size = game.board.rules.size;
    const int spread = g_rand_int_range(planner->rand, 2, MAX_SPREAD + 1);
    GomokuPlacement placement = {0};
    while (game.n_moves < total) {
        const GomokuPoint anchor =
            game.n_moves > 0
                ? game.moves[g_rand_int_range(planner->rand, 0, game.n_moves)]
                : gomoku_point_nth(g_rand_int_range(planner->rand, 0, size * size), size);
        const int column = gomoku_point_column(anchor) + random_offset(planner, spread);
        const int row = gomoku_point_row(anchor) + random_offset(planner, spread);
        if (column >= 0 && row >= 0 && gomoku_game_play(&game, gomoku_point_at(column, row), NULL))
            placement.stones[placement.n_stones++] = gomoku_point_at(column, row);
    }
    return placement;
}

/* Before a swap the opponent will take the better colour, so a level position is best. */
static void add_level_stones(const Planner *planner, int total, const GomokuLimits *limits,
                             GomokuPlan *plan)
{
    const int count =
        (int)CLAMP(limits->max_nodes / NODES_PER_CANDIDATE, MIN_CANDIDATES, MAX_CANDIDATES);
    GomokuPlacement candidates[MAX_CANDIDATES];
    for (int i = 0; i < count; i++)
        candidates[i] = place_randomly(planner, total);
    gomoku_coach_pick_level(planner->engine, planner->game, candidates, count, 1, limits);
    for (int i = 0; i < candidates[0].n_stones; i++)
        plan->acts[plan->n_acts++] = candidates[0].stones[i];
}

static GomokuPlan take_better_color(int score_for_black)
{
    return plan_act(score_for_black > 0 ? GOMOKU_TAKE_BLACK : GOMOKU_TAKE_WHITE);
}

/* When the position is level, adds two stones half of the time, if the step allows that. */
static GomokuPlan choose_by_position(const Planner *planner, const GomokuStep *step)
{
    const bool may_add = step->alternative == GOMOKU_ADD_TWO;
    GomokuLimits limits = planner->effort->limits;
    const guint64 nodes = may_add ? limits.max_nodes / 3 : limits.max_nodes;
    const int score =
        misjudge(planner, gomoku_assess_position(planner->engine, planner->game, &limits, nodes));
    if (!may_add || ABS(score) >= LEVEL_MARGIN + planner->effort->max_error / 2 ||
        g_rand_boolean(planner->rand) || gomoku_limits_must_stop(&limits))
        return take_better_color(score);
    GomokuPlan plan = plan_act(GOMOKU_ADD_TWO);
    limits.max_nodes -= nodes;
    add_level_stones(planner, planner->game->n_moves + 2, &limits, &plan);
    return plan;
}

/* One error for all, which keeps them in order. */
static GomokuRanking misjudge_alike(const Planner *planner, GomokuRanking fifths)
{
    const int error = misjudge(planner, 0);
    for (int i = 0; i < fifths.count; i++)
        fifths.moves[i].score += error;
    return fifths;
}

/* White keeps the worst of those offered, so the Nth is what the position is worth with N. */
static GomokuRanking search_fifths(const Planner *planner, const GomokuProcedure *procedure,
                                   const GomokuGame *game, const GomokuLimits *limits)
{
    const int count = gomoku_procedure_count_most_offers(procedure);
    return misjudge_alike(
        planner, gomoku_coach_rank_distinct_moves(planner->engine, game, NULL, count, limits));
}

/* After three stones, with White's best fourth for each number. */
static GomokuRanking look_up_fifths(const Planner *planner, const GomokuProcedure *procedure,
                                    const GomokuGame *game)
{
    const int count = MIN(gomoku_procedure_count_most_offers(procedure), GOMOKU_MAX_RATED_OFFERS);
    return misjudge_alike(
        planner, gomoku_opening_figure_rank(gomoku_named_opening_match(game->moves), count));
}

static GomokuRanking get_fifths(const Planner *planner)
{
    return planner->game->n_moves < GOMOKU_STONES_BEFORE_OFFERS
               ? look_up_fifths(planner, planner->procedure, planner->game)
               : search_fifths(planner, planner->procedure, planner->game,
                               &planner->effort->limits);
}

/* Black's score once the rest of the procedure is played out. */
static int get_worth(const GomokuProcedure *procedure, const GomokuRanking *fifths)
{
    const int worst = fifths->moves[fifths->count - 1].score;
    if (gomoku_procedure_count_offers(procedure) > 0)
        return worst;
    if (gomoku_procedure_get_step(procedure)->kind == GOMOKU_STEP_DECLARE)
        return fifths->moves[gomoku_ranking_find_fairest(fifths) - 1].score;
    /* A later step levels it, unless the most offers leave Black ahead or its best move behind. */
    return worst > 0 ? worst : MIN(fifths->moves[0].score, 0);
}

/* Turns the opening to fit the stones that are there, and plays the rest of it. */
static bool complete_opening(const GomokuNamedOpening *opening, GomokuProcedure *procedure,
                             GomokuGame *game)
{
    for (int symmetry = 0; symmetry < GOMOKU_N_SYMMETRIES; symmetry++) {
        GomokuPoint stones[GOMOKU_NAMED_OPENING_STONES];
        for (int i = 0; i < GOMOKU_NAMED_OPENING_STONES; i++)
            stones[i] = gomoku_point_transform(opening->stones[i], symmetry, GOMOKU_STANDARD_SIZE);
        if (memcmp(stones, game->moves, game->n_moves * sizeof *stones) != 0)
            continue;
        /* Under Taraguchi a swap comes between any two stones, and ends the loop. */
        while (game->n_moves < GOMOKU_NAMED_OPENING_STONES &&
               gomoku_procedure_act(procedure, game, stones[game->n_moves], NULL))
            continue;
        return true;
    }
    return false;
}

/* Any of the 26 that the procedure's later steps can bring near to level. */
static GomokuPlan choose_opening(const Planner *planner)
{
    GomokuPlan plan = {0};
    int least = G_MAXINT;
    for (int i = 0; i < GOMOKU_N_NAMED_OPENINGS; i++) {
        GomokuProcedure procedure = *planner->procedure;
        GomokuGame game = *planner->game;
        if (!complete_opening(gomoku_named_opening_get(i), &procedure, &game))
            continue;
        int cost = g_rand_int_range(planner->rand, 0, OPENING_VARIETY);
        if (game.n_moves == GOMOKU_NAMED_OPENING_STONES) {
            const GomokuRanking fifths = look_up_fifths(planner, &procedure, &game);
            const int worth = get_worth(&procedure, &fifths);
            cost += ABS(worth);
        }
        if (cost >= least)
            continue;
        least = cost;
        plan.n_acts = game.n_moves - planner->game->n_moves;
        memcpy(plan.acts, game.moves + planner->game->n_moves, plan.n_acts * sizeof *plan.acts);
    }
    return plan;
}

/* For the player who places it. While a swap is to come, the best is the most level. */
static int score_fourth(const Planner *planner, GomokuPoint fourth, const GomokuLimits *limits)
{
    GomokuProcedure procedure = *planner->procedure;
    GomokuGame game = *planner->game;
    gomoku_procedure_act(&procedure, &game, fourth, NULL);
    const GomokuRanking fifths = search_fifths(planner, &procedure, &game, limits);
    const int worth = get_worth(&procedure, &fifths);
    if (gomoku_procedure_has_settled_colors(&procedure))
        return -worth;
    return -ABS(worth) - g_rand_int_range(planner->rand, 0, LEVEL_MARGIN);
}

static void weigh_fourths(const Planner *planner, GomokuRanking *fourths, int n_shares)
{
    const GomokuLimits limits = share(planner, n_shares * fourths->count);
    GomokuRanking weighed = *fourths;
    for (weighed.count = 0; weighed.count < fourths->count; weighed.count++) {
        GomokuPlacement *fourth = &weighed.moves[weighed.count];
        fourth->score = score_fourth(planner, fourth->stones[0], &limits);
        if (gomoku_limits_must_stop(&limits))
            break;
    }
    sort_best_first(&weighed);
    if (weighed.count > 0)
        *fourths = weighed;
}

/* A sixth of the nodes lists White's best moves, a third weighs them, and half the best again. */
static GomokuPlacement find_fourth(const Planner *planner)
{
    const GomokuLimits limits = share(planner, 6);
    GomokuRanking fourths = gomoku_coach_rank_distinct_moves(
        planner->engine, planner->game, planner->procedure, N_FOURTHS, &limits);
    weigh_fourths(planner, &fourths, 3);
    fourths.count = MIN(fourths.count, N_FINAL_FOURTHS);
    weigh_fourths(planner, &fourths, 2);
    return fourths.moves[0];
}

/* Taraguchi's single fifth stone, which a swap follows. */
static GomokuPlan place_level_fifth(const Planner *planner)
{
    GomokuRanking ranking =
        gomoku_coach_find_level_moves(planner->engine, planner->game, planner->procedure,
                                      1 + N_SPARE_MOVES, &planner->effort->limits);
    for (int i = 0; i < ranking.count; i++) {
        const int score = misjudge(planner, ranking.moves[i].score);
        ranking.moves[i].score = -ABS(score);
    }
    sort_best_first(&ranking);
    return plan_act(ranking.moves[0].stones[0]);
}

static int judge_for_swap(const Planner *planner)
{
    if (planner->game->n_moves < GOMOKU_NAMED_OPENING_STONES)
        return 0;
    /* Yamaguchi allows more offers than the table of figures has. */
    if (planner->game->n_moves < GOMOKU_STONES_BEFORE_OFFERS &&
        gomoku_procedure_count_offers(planner->procedure) > GOMOKU_MAX_RATED_OFFERS) {
        GomokuProcedure procedure = *planner->procedure;
        GomokuGame game = *planner->game;
        gomoku_procedure_act(&procedure, &game, GOMOKU_TAKE_WHITE, NULL);
        Planner as_white = *planner;
        as_white.procedure = &procedure;
        return -find_fourth(&as_white).score;
    }
    const GomokuRanking fifths = get_fifths(planner);
    return get_worth(planner->procedure, &fifths);
}

/* Where later steps will level the position, either colour will do, and a coin decides. */
static GomokuPlan choose_by_fifths(const Planner *planner, const GomokuStep *step)
{
    const int worth = judge_for_swap(planner);
    if (worth > 0 && step->alternative == GOMOKU_OFFER_TEN)
        return plan_act(GOMOKU_OFFER_TEN);
    return take_better_color(worth != 0 ? worth : g_rand_boolean(planner->rand));
}

/* As text is read, from the top left. */
static int compare_places(const void *a, const void *b)
{
    const GomokuPoint first = *(const GomokuPoint *)a;
    const GomokuPoint second = *(const GomokuPoint *)b;
    const int down = gomoku_point_row(second) - gomoku_point_row(first);
    return down != 0 ? down : first - second;
}

static GomokuPlan offer_best(const Planner *planner, const GomokuStep *step)
{
    GomokuProcedure procedure = *planner->procedure;
    GomokuGame game = *planner->game;
    const GomokuRanking ranking = rank_moves(planner, gomoku_procedure_count_offers(&procedure));
    GomokuPlan plan = {0};
    for (int i = 0; i < ranking.count && gomoku_procedure_get_step(&procedure) == step; i++) {
        if (gomoku_procedure_act(&procedure, &game, ranking.moves[i].stones[0], NULL))
            plan.acts[plan.n_acts++] = ranking.moves[i].stones[0];
    }
    /* In order of merit, the last letter would tell White which to keep. */
    qsort(plan.acts, plan.n_acts, sizeof *plan.acts, compare_places);
    return plan;
}

static GomokuPlan keep_worst(const Planner *planner)
{
    const GomokuOffers offers = gomoku_procedure_get_offers(planner->procedure);
    const GomokuLimits limits = share(planner, offers.count);
    GomokuPoint worst = offers.points[0];
    int least = G_MAXINT;
    for (int i = 0; i < offers.count && offers.count > 1; i++) {
        const GomokuPoint offer = offers.points[i];
        const int score = misjudge(
            planner,
            gomoku_coach_evaluate_move(planner->engine, planner->game, offer, &limits).score);
        if (score < least) {
            least = score;
            worst = offer;
        }
    }
    return plan_act(worst);
}

static GomokuPlan place_stones(const Planner *planner, const GomokuStep *step)
{
    const int n_stones = planner->game->n_moves;
    const int centre = planner->game->board.rules.size / 2;
    if (step->inside == 1)
        return plan_act(gomoku_point_at(centre, centre));
    if (step->outside > 0)
        return plan_act(rank_moves(planner, 1).moves[0].stones[0]);
    if (!gomoku_opening_is_renjus(planner->procedure->opening)) {
        GomokuPlan plan = {0};
        add_level_stones(planner, gomoku_procedure_count_stones(planner->procedure),
                         &planner->effort->limits, &plan);
        return plan;
    }
    if (n_stones < GOMOKU_NAMED_OPENING_STONES)
        return choose_opening(planner);
    if (n_stones < GOMOKU_STONES_BEFORE_OFFERS)
        return plan_act(find_fourth(planner).stones[0]);
    return place_level_fifth(planner);
}

GomokuPlan gomoku_plan_opening(GomokuEngine *engine, const GomokuProcedure *procedure,
                               const GomokuGame *game, const GomokuEffort *effort)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(effort->seed);
    const Planner planner = {engine, procedure, game, effort, rand};
    const GomokuStep *step = gomoku_procedure_get_step(procedure);
    switch (step->kind) {
    case GOMOKU_STEP_PLACE:
        return place_stones(&planner, step);
    case GOMOKU_STEP_SWAP:
        return gomoku_procedure_count_most_offers(procedure) > 0
                   ? choose_by_fifths(&planner, step)
                   : choose_by_position(&planner, step);
    case GOMOKU_STEP_DECLARE: {
        const GomokuRanking fifths = get_fifths(&planner);
        return plan_act(gomoku_act_declare(gomoku_ranking_find_fairest(&fifths)));
    }
    case GOMOKU_STEP_OFFER:
        return offer_best(&planner, step);
    case GOMOKU_STEP_SELECT:
        return keep_worst(&planner);
    case GOMOKU_STEP_PLAY:
        break;
    }
    g_return_val_if_reached((GomokuPlan){0});
}
