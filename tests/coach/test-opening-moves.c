#include "coach/opening-figures.h"
#include "coach/opening-moves.h"
#include "support/support.h"

static bool always(G_GNUC_UNUSED gpointer data)
{
    return true;
}

static GomokuProcedure start_procedure(GomokuOpening opening, const GomokuAct *acts, int n_acts,
                                       GomokuGame *game)
{
    GomokuProcedure procedure = {.opening = opening};
    *game = game_from_moves("renju", "");
    for (int i = 0; i < n_acts; i++)
        ck_assert(gomoku_procedure_act(&procedure, game, acts[i], NULL));
    return procedure;
}

/* All four stones lie on the H file, so nearly every move has a mirror image. */
START_TEST(the_ranked_fifth_moves_can_all_be_offered)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const GomokuAct acts[] = {gomoku_point_parse("h8"),  gomoku_point_parse("h9"),
                              gomoku_point_parse("h10"), gomoku_act_declare(GOMOKU_MAX_OFFERS),
                              GOMOKU_TAKE_WHITE,         gomoku_point_parse("h7")};
    GomokuGame game;
    GomokuProcedure procedure =
        start_procedure(GOMOKU_OPENING_YAMAGUCHI, acts, G_N_ELEMENTS(acts), &game);
    const GomokuLimits limits = {.max_nodes = 20000, .is_cancelled = _i == 1 ? always : NULL};
    const GomokuRanking ranking =
        gomoku_coach_rank_distinct_moves(engine, &game, NULL, GOMOKU_MAX_OFFERS, &limits);
    ck_assert_int_eq(ranking.count, GOMOKU_MAX_OFFERS);
    for (int i = 0; i < ranking.count; i++) {
        ck_assert(gomoku_procedure_act(&procedure, &game, ranking.moves[i].stones[0], NULL));
        ck_assert_int_le(ranking.moves[i].score, ranking.moves[MAX(i - 1, 0)].score);
    }
}
END_TEST

START_TEST(the_two_ends_of_a_three_count_as_one_move)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const GomokuGame game = game_from_moves("renju", "h8 h1 g8 h15 i8 h3");
    const GomokuRanking ranking = gomoku_coach_rank_distinct_moves(
        engine, &game, NULL, 2, &(GomokuLimits){.max_nodes = 4000});
    ck_assert_int_eq(ranking.moves[0].stones[0], gomoku_point_parse("j8"));
    ck_assert_int_ge(ranking.moves[0].score, GOMOKU_SCORE_DECIDED);
    ck_assert_int_ne(ranking.moves[1].stones[0], gomoku_point_parse("f8"));
}
END_TEST

START_TEST(moves_keep_to_the_central_square)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const GomokuLimits limits = {.max_nodes = 4000, .is_cancelled = _i == 1 ? always : NULL};
    GomokuGame game;
    const GomokuProcedure procedure =
        start_procedure(GOMOKU_OPENING_RIF, (GomokuAct[]){gomoku_point_parse("h8")}, 1, &game);
    const GomokuRanking rankings[] = {
        gomoku_coach_rank_distinct_moves(engine, &game, &procedure, 5, &limits),
        gomoku_coach_find_level_moves(engine, &game, &procedure, 5, &limits),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rankings); i++) {
        const GomokuPoint a = rankings[i].moves[0].stones[0];
        const GomokuPoint b = rankings[i].moves[1].stones[0];
        ck_assert_int_eq(rankings[i].count, 2);
        ck_assert_int_eq(MIN(a, b), gomoku_point_parse("i8"));
        ck_assert_int_eq(MAX(a, b), gomoku_point_parse("i9"));
    }
}
END_TEST

/* Black is far ahead here with any good move, so a level one has to give that away. */
START_TEST(a_level_move_is_level_to_a_fresh_search)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const GomokuGame game = game_from_moves("freestyle", "h8 h9");
    const GomokuRanking level =
        gomoku_coach_find_level_moves(engine, &game, NULL, 3, &(GomokuLimits){.max_nodes = 200000});
    ck_assert_int_eq(level.count, 3);
    ck_assert_int_le(ABS(level.moves[0].score), ABS(level.moves[2].score));

    const GomokuLimits judging = {.max_nodes = 30000};
    gomoku_engine_forget(engine);
    ck_assert_int_lt(
        ABS(gomoku_coach_evaluate_move(engine, &game, level.moves[0].stones[0], &judging).score),
        150);
    ck_assert_int_gt(gomoku_coach_search(engine, &game, &judging, NULL, 0).score, 300);
}
END_TEST

START_TEST(a_finished_game_has_no_moves)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const GomokuGame game = game_from_moves("freestyle", "a1 a2 b1 b2 c1 c2 d1 d2 e1");
    const GomokuLimits limits = {.max_nodes = 1000};
    ck_assert_int_eq(gomoku_coach_rank_distinct_moves(engine, &game, NULL, 3, &limits).count, 0);
    ck_assert_int_eq(gomoku_coach_find_level_moves(engine, &game, NULL, 3, &limits).count, 0);
}
END_TEST

/* If new figures fail this, they or docs/benchmarks.md are wrong. */
START_TEST(the_figures_lean_as_the_published_verdicts_do)
{
    enum { WELL_AHEAD = 220 };
    const char *const black_wins[] = {"D1", "D2", "D4", "I2", "I3", "I4", "I7", "I10", NULL};
    const char *most_level = NULL;
    int least_imbalance = G_MAXINT;
    for (int i = 0; i < GOMOKU_N_NAMED_OPENINGS; i++) {
        const GomokuNamedOpening *opening = gomoku_named_opening_get(i);
        int imbalance = 0;
        for (int n = 1; n <= GOMOKU_MAX_RATED_OFFERS; n++) {
            const GomokuOpeningFigure figure = gomoku_opening_figure_get(opening, n);
            GomokuGame game;
            gomoku_named_opening_play(opening, &game);
            ck_assert(gomoku_is_distinct_move(&game, NULL, figure.fourth));
            ck_assert_int_le(figure.score, gomoku_opening_figure_get(opening, MAX(n - 1, 1)).score);
            imbalance += ABS(figure.score);
        }
        if (g_strv_contains(black_wins, opening->code))
            ck_assert_int_ge(gomoku_opening_figure_get(opening, 1).score, WELL_AHEAD);
        if (g_str_equal(opening->code, "I13"))
            ck_assert_int_lt(gomoku_opening_figure_get(opening, 2).score, 0);
        if (imbalance < least_imbalance) {
            least_imbalance = imbalance;
            most_level = opening->code;
        }
    }
    ck_assert_str_eq(most_level, "D3");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_figures_lean_as_the_published_verdicts_do);
    tcase_add_loop_test(tests, the_ranked_fifth_moves_can_all_be_offered, 0, 2);
    tcase_add_test(tests, the_two_ends_of_a_three_count_as_one_move);
    tcase_add_loop_test(tests, moves_keep_to_the_central_square, 0, 2);
    tcase_add_test(tests, a_level_move_is_level_to_a_fresh_search);
    tcase_add_test(tests, a_finished_game_has_no_moves);
}
