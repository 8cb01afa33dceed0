/* What the computer decides in Renju's openings, on fixed budgets of nodes. */
#include "coach/opening-figures.h"
#include "play/opening-plan.h"
#include "support/sessions.h"

enum { NODES = 30000, N_SEEDS = 60 };

static GomokuPlan plan_after(GomokuOpening opening, const char *acts, GomokuEffort effort)
{
    GomokuProcedure procedure = {.opening = opening};
    GomokuGame game = game_from_moves("renju", "");
    g_auto(GStrv) words = g_strsplit(acts, " ", -1);
    for (int i = 0; words[i] != NULL; i++)
        ck_assert(gomoku_procedure_act(&procedure, &game, parse_act(words[i]), NULL));
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    gomoku_engine_reset(engine, 1 << 20);
    const GomokuPlan plan = gomoku_plan_opening(engine, &procedure, &game, &effort);
    ck_assert_int_gt(plan.n_acts, 0);
    for (int i = 0; i < plan.n_acts; i++)
        ck_assert(gomoku_procedure_act(&procedure, &game, plan.acts[i], NULL));
    return plan;
}

static const GomokuEffort exact = {.limits = {.max_nodes = NODES}};

static const struct {
    GomokuOpening opening;
    const char *acts;
    const char *decision;
} decisions[] = {
    /* Kagetsu is Black's and Suisei White's, until enough fifth moves must be offered. */
    {GOMOKU_OPENING_RIF, "h8 h9 i9", "black"},
    {GOMOKU_OPENING_RIF, "h8 i9 f6", "white"},
    {GOMOKU_OPENING_YAMAGUCHI, "h8 h9 i9 1", "black"},
    {GOMOKU_OPENING_YAMAGUCHI, "h8 h9 i9 20", "white"},
    {GOMOKU_OPENING_YAMAGUCHI, "h8 i9 f6", "1"},
    /* The same four stones are worth what their Nth best fifth move is. */
    {GOMOKU_OPENING_SOOSORV_8, "h8 i9 g6 white h9 1", "black"},
    {GOMOKU_OPENING_SOOSORV_8, "h8 i9 g6 white h9 8", "white"},
    {GOMOKU_OPENING_SOOSORV_8, "h8 h9 i9 white a1", "8"},
    {GOMOKU_OPENING_SOOSORV_8, "h8 h9 i9 white g7 3 black i8 a1 i10", "a1"},
    {GOMOKU_OPENING_TARAGUCHI_10, "h8 white h9 black i9 white e5", "ten"},
    {GOMOKU_OPENING_TARAGUCHI_10, "h8 white h9 black i9 white e5 black i8", "black"},
    {GOMOKU_OPENING_TARAGUCHI_10, "h8 white i9 black f6 white h9 black l4", "white"},
};

START_TEST(a_plain_case_is_decided_rightly)
{
    const GomokuPlan plan = plan_after(decisions[_i].opening, decisions[_i].acts, exact);
    ck_assert_int_eq(plan.acts[0], parse_act(decisions[_i].decision));
}
END_TEST

static int get_distance_from_centre(GomokuPoint point)
{
    return MAX(ABS(gomoku_point_column(point) - 7), ABS(gomoku_point_row(point) - 7));
}

/* The position has an axis, so half of the good points are refused as symmetrical. */
START_TEST(the_offers_are_distinct_near_and_in_no_telling_order)
{
    const GomokuPlan plan =
        plan_after(GOMOKU_OPENING_SOOSORV_8, "h8 h9 h10 white h7 8 black g9", exact);
    ck_assert_int_eq(plan.n_acts, 7);
    for (int i = 0; i < plan.n_acts; i++) {
        ck_assert_int_le(get_distance_from_centre(plan.acts[i]), 4);
        ck_assert(i == 0 || gomoku_point_row(plan.acts[i]) <= gomoku_point_row(plan.acts[i - 1]));
    }
}
END_TEST

START_TEST(a_fourth_or_a_fifth_stone_is_placed_under_each_procedure)
{
    static const char *const acts[] = {"h8 i9 j7 white", "h8 i9 j7 4 white", "h8 i9 j7 white",
                                       "h8 white i9 black j7 white",
                                       "h8 white i9 black j7 white h7 black"};
    const GomokuPlan plan =
        plan_after(MIN(GOMOKU_OPENING_RIF + _i, GOMOKU_OPENING_TARAGUCHI_10), acts[_i], exact);
    ck_assert(plan.n_acts == 1 && get_distance_from_centre(plan.acts[0]) <= 4);
}
END_TEST

/* Returns how many different ones there were, and adds up how lopsided they are under RIF. */
static int open_often(GomokuOpening opening, GomokuRung rung, int *imbalance)
{
    GomokuEffort effort = gomoku_effort_for_rung(rung, 0);
    guint32 seen = 0;
    *imbalance = 0;
    for (effort.seed = 0; effort.seed < N_SEEDS; effort.seed++) {
        const GomokuPlan plan = plan_after(opening, "h8", effort);
        const GomokuPoint moves[] = {gomoku_point_parse("h8"), plan.acts[0], plan.acts[1]};
        const GomokuNamedOpening *named = gomoku_named_opening_match(moves);
        seen |= 1U << gomoku_named_opening_get_index(named);
        *imbalance += ABS(gomoku_opening_figure_get(named, 2).score);
    }
    return __builtin_popcount(seen);
}

START_TEST(openings_vary_and_lower_rungs_choose_worse_ones)
{
    int by_master = 0;
    int by_easy = 0;
    ck_assert_int_ge(open_often(GOMOKU_OPENING_SOOSORV_8, GOMOKU_RUNG_MASTER, &by_master), 12);
    ck_assert_int_ge(open_often(GOMOKU_OPENING_YAMAGUCHI, GOMOKU_RUNG_MASTER, &by_master), 12);
    ck_assert_int_ge(open_often(GOMOKU_OPENING_RIF, GOMOKU_RUNG_MASTER, &by_master), 3);
    open_often(GOMOKU_OPENING_RIF, GOMOKU_RUNG_EASY, &by_easy);
    ck_assert_int_gt(by_easy, 2 * by_master);
    for (GomokuRung rung = GOMOKU_RUNG_EASY; rung < GOMOKU_RUNG_MASTER; rung++)
        ck_assert_int_gt(gomoku_effort_for_rung(rung, 0).max_error,
                         gomoku_effort_for_rung(rung + 1, 0).max_error);
}
END_TEST

static GomokuPoint move_at(GomokuEngine *engine, const char *moves, GomokuRung rung, guint32 seed)
{
    const GomokuGame game = game_from_moves("renju", moves);
    const GomokuLimits limits = {.max_nodes = 500};
    return gomoku_engine_play_rung(engine, &game, rung, seed, &limits);
}

START_TEST(with_no_procedure_every_rung_starts_on_h8_and_keeps_to_the_26)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const guint32 n_seeds = _i <= GOMOKU_RUNG_EXPERT || _i == GOMOKU_RUNG_MASTER ? 20 : 1;
    for (guint32 seed = 0; seed < n_seeds; seed++) {
        ck_assert_int_eq(move_at(engine, "", _i, seed), gomoku_point_parse("h8"));
        ck_assert_int_eq(get_distance_from_centre(move_at(engine, "h8", _i, seed)), 1);
        ck_assert_int_le(
            get_distance_from_centre(move_at(engine, seed % 2 ? "h8 g8" : "h8 i9", _i, seed)), 2);
    }
    /* A person may start anywhere, and is answered there. */
    ck_assert_int_gt(get_distance_from_centre(move_at(engine, "c3", _i, 0)), 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_plain_case_is_decided_rightly, 0, G_N_ELEMENTS(decisions));
    tcase_add_test(tests, the_offers_are_distinct_near_and_in_no_telling_order);
    tcase_add_loop_test(tests, a_fourth_or_a_fifth_stone_is_placed_under_each_procedure, 0, 5);
    tcase_add_test(tests, openings_vary_and_lower_rungs_choose_worse_ones);
    tcase_add_loop_test(tests, with_no_procedure_every_rung_starts_on_h8_and_keeps_to_the_26,
                        GOMOKU_RUNG_EASY, GOMOKU_RUNG_MASTER + 1);
}
