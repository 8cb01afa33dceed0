/* The computer's opening play and judgement, on fixed seeds and budgets. */
#include "play/assess.h"
#include "play/opening-plan.h"
#include "support/support.h"

enum { JUDGE_NODES = 20000, N_OFFERS = 8, TABLE_BYTES = 1 << 20 };

static const GomokuLimits no_limits = {0};

static GomokuEngine *make_engine(void)
{
    GomokuEngine *engine = gomoku_engine_new();
    gomoku_engine_reset(engine, TABLE_BYTES);
    return engine;
}

static GomokuPlan plan(GomokuEngine *engine, const GomokuGame *game, GomokuLevel level,
                       guint64 nodes, guint32 seed)
{
    GomokuEffort effort = gomoku_effort_for_rung(gomoku_level_get_rung(level), 0);
    effort.limits.max_nodes = nodes;
    effort.seed = seed;
    GomokuProcedure procedure = {.opening = GOMOKU_OPENING_SWAP2};
    GomokuGame replayed;
    gomoku_game_init(&replayed, &game->board.rules);
    for (int i = 0; i < game->n_moves; i++)
        ck_assert(gomoku_procedure_act(&procedure, &replayed, game->moves[i], NULL));
    gomoku_engine_forget(engine);
    return gomoku_plan_opening(engine, &procedure, &replayed, &effort);
}

static GomokuGame make_offer(GomokuEngine *engine, guint64 nodes, guint32 seed)
{
    GomokuGame game = game_from_moves("freestyle", "");
    const GomokuPlan offer = plan(engine, &game, GOMOKU_LEVEL_MASTER, nodes, seed);
    for (int i = 0; i < 3; i++)
        ck_assert(gomoku_game_play(&game, offer.acts[i], NULL));
    return game;
}

START_TEST(offers_are_varied_and_nearly_level_and_meet_all_three_choices)
{
    g_autoptr(GomokuEngine) engine = make_engine();
    g_autoptr(GHashTable) offers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    int imbalance = 0;
    unsigned choices = 0;
    for (guint32 seed = 0; seed < N_OFFERS; seed++) {
        const GomokuGame game = make_offer(engine, 60000, seed);
        g_hash_table_add(offers, format_moves(&game));
        imbalance += ABS(gomoku_assess_position(engine, &game, &no_limits, JUDGE_NODES));
        for (guint32 again = 0; again < 3; again++) {
            const GomokuPlan reply =
                plan(engine, &game, GOMOKU_LEVEL_MASTER, 6000, 3 * seed + again);
            ck_assert_int_eq(reply.n_acts, reply.acts[0] == GOMOKU_ADD_TWO ? 3 : 1);
            choices |= 1U << (GOMOKU_TAKE_BLACK - reply.acts[0]);
        }
    }
    ck_assert_uint_eq(g_hash_table_size(offers), N_OFFERS);
    ck_assert_int_lt(imbalance / N_OFFERS, 130); /* 62% */
    ck_assert_uint_eq(choices, 7);
}
END_TEST

static GomokuGame make_careless_offer(guint32 seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    GomokuGame game = game_from_moves("freestyle", "");
    while (game.n_moves < 3) {
        const int column = g_rand_int_range(rand, 2, 13);
        gomoku_game_play(&game, gomoku_point_at(column, g_rand_int_range(rand, 2, 13)), NULL);
    }
    return game;
}

START_TEST(weaker_levels_more_often_take_the_worse_side)
{
    g_autoptr(GomokuEngine) engine = make_engine();
    int n_wrong[GOMOKU_N_LEVELS] = {0};
    for (guint32 seed = 0; seed < 60; seed++) {
        const GomokuGame game = make_careless_offer(seed);
        /* A choice under Swap2 gets a third of the plan's nodes, so all see what the judge does. */
        gomoku_engine_forget(engine);
        const int score = gomoku_assess_position(engine, &game, &no_limits, 500);
        for (int i = 0; i < 8 * GOMOKU_N_LEVELS && ABS(score) > 150; i += 2)
            n_wrong[i % GOMOKU_N_LEVELS] +=
                plan(engine, &game, i % GOMOKU_N_LEVELS, 1500, 100 * seed + i).acts[0] ==
                (score > 0 ? GOMOKU_TAKE_WHITE : GOMOKU_TAKE_BLACK);
    }
    ck_assert_int_gt(n_wrong[GOMOKU_LEVEL_EASY], n_wrong[GOMOKU_LEVEL_HARD]);
    ck_assert_int_gt(n_wrong[GOMOKU_LEVEL_EASY], 2 * n_wrong[GOMOKU_LEVEL_MASTER]);
}
END_TEST

START_TEST(a_forced_reply_is_looked_past)
{
    g_autoptr(GomokuEngine) engine = make_engine();
    /* Black must block A5, and White's open three then wins. */
    const GomokuRules rules = rules_named("freestyle");
    const GomokuGame game =
        game_from_stones(&rules, "o1 o15 m1 k15 e15 g1 c15", "a1 a2 a3 a4 h8 i8 j8", GOMOKU_BLACK);
    ck_assert_int_lt(gomoku_assess_position(engine, &game, &no_limits, JUDGE_NODES),
                     -GOMOKU_SCORE_DECIDED);
    ck_assert(!gomoku_assess_accepts_draw(engine, &game, GOMOKU_WHITE, &no_limits));
}
END_TEST

START_TEST(no_room_for_five_is_no_chance)
{
    g_autoptr(GomokuEngine) engine = make_engine();
    const GomokuRules rules = {5, true, GOMOKU_BAN_NONE};
    const GomokuGame game = game_from_stones(&rules, "a2 b5 c3 d1 e4", "a1 b2 c4 d4", GOMOKU_WHITE);
    ck_assert(gomoku_assess_accepts_draw(engine, &game, GOMOKU_WHITE, &no_limits));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, offers_are_varied_and_nearly_level_and_meet_all_three_choices);
    tcase_add_test(tests, weaker_levels_more_often_take_the_worse_side);
    tcase_add_test(tests, a_forced_reply_is_looked_past);
    tcase_add_test(tests, no_room_for_five_is_no_chance);
}
