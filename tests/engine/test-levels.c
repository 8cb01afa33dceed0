#include "support/level-stats.h"
#include "support/support.h"

enum { N_ONE_PLY_LEVELS = GOMOKU_LEVEL_HARD + 1, N_SEEDS = 40 };

static void assert_between(const char *what, double value, const double range[2])
{
    ck_assert_msg(value >= range[0] && value <= range[1], "%s: %.1f%%, not %.0f to %.0f", what,
                  value, range[0], range[1]);
}

START_TEST(each_level_keeps_its_error_rates)
{
    static const struct {
        double blocks_four[2];
        double answers_three[2];
        double beginner_wins[2];
        double score_against_lower[2];
    } wanted[N_ONE_PLY_LEVELS] = {
        [GOMOKU_LEVEL_EASY] = {{35, 70}, {0, 30}, {80, 100}, {35, 65}},
        [GOMOKU_LEVEL_NORMAL] = {{80, 95}, {40, 70}, {10, 80}, {75, 100}},
        [GOMOKU_LEVEL_HARD] = {{100, 100}, {88, 97}, {0, 10}, {75, 100}},
    };
    const GomokuLevel level = _i % N_ONE_PLY_LEVELS;
    const GomokuRules rules = rules_named(_i < N_ONE_PLY_LEVELS ? "freestyle" : "renju");
    const GomokuLevelStats stats = gomoku_level_stats_measure(level, &rules, 300);
    ck_assert_int_gt(stats.takes_five.chances, 50);
    ck_assert_int_eq(stats.takes_five.taken, stats.takes_five.chances);
    assert_between("fours", gomoku_frequency_percent(stats.blocks_four), wanted[level].blocks_four);
    assert_between("threes", gomoku_frequency_percent(stats.answers_three),
                   wanted[level].answers_three);
    assert_between("beginner", stats.beginner_wins, wanted[level].beginner_wins);
    assert_between("score", stats.score_against_lower, wanted[level].score_against_lower);
}
END_TEST

static void assert_one_of(GomokuPoint point, const char *allowed)
{
    g_auto(GStrv) names = g_strsplit(allowed, " ", -1);
    ck_assert_msg(g_strv_contains((const char *const *)names, gomoku_point_name(point).text),
                  "%s is not one of %s", gomoku_point_name(point).text, allowed);
}

static GomokuPoint rank_first(GomokuEngine *engine, const GomokuGame *game)
{
    GomokuPoint moves[GOMOKU_MAX_STONES];
    return gomoku_engine_rank_moves(engine, game, moves) > 0 ? moves[0] : GOMOKU_PASS;
}

static void assert_plays(const GomokuGame *game, GomokuLevel weakest, const char *allowed)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    assert_one_of(rank_first(engine, game), allowed);
    for (int level = weakest; level < GOMOKU_N_LEVELS; level++) {
        for (guint32 seed = 0; seed < (level < N_ONE_PLY_LEVELS ? N_SEEDS : 1); seed++)
            assert_one_of(gomoku_engine_choose_move(engine, game, level, seed), allowed);
    }
}

static const struct {
    const char *rules;
    const char *words;
    GomokuLevel weakest;
    const char *allowed;
} edge_cases[] = {
    {"freestyle", "wins at D3 or D8", GOMOKU_LEVEL_EASY, "d3 d8"},
    {"freestyle", "still block at G8 or L8", GOMOKU_LEVEL_HARD, "g8 l8"},
    {"renju", "Black passes", GOMOKU_LEVEL_EASY, "pass"},
};

START_TEST(edge_cases_get_the_right_move)
{
    g_autofree char *moves = edge_case_moves(edge_cases[_i].words);
    const GomokuGame game = game_from_moves(edge_cases[_i].rules, moves);
    assert_plays(&game, edge_cases[_i].weakest, edge_cases[_i].allowed);
}
END_TEST

START_TEST(a_forbidden_block_is_not_played)
{
    g_autofree char *moves = edge_case_moves("The only block, G7");
    GomokuGame game = game_from_moves("renju", moves);
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    for (int level = 0; level <= GOMOKU_N_LEVELS; level++) {
        const GomokuPoint point = level < GOMOKU_N_LEVELS
                                      ? gomoku_engine_choose_move(engine, &game, level, 1)
                                      : rank_first(engine, &game);
        ck_assert(point >= 0 && gomoku_game_play(&game, point, NULL));
        gomoku_game_undo(&game);
    }
}
END_TEST

START_TEST(hard_finds_a_four_three)
{
    const GomokuGame game = game_from_moves("freestyle", "e8 d8 f8 a1 g8 a15 h6 o1 h7 o15");
    assert_plays(&game, GOMOKU_LEVEL_HARD, "h8");
}
END_TEST

START_TEST(hard_can_be_caught_by_two_threes_but_not_when_it_overlooks_nothing)
{
    const GomokuGame game = game_from_moves("freestyle", "f8 c12 e8 d12 h6 d13 h5 o1 a1");
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    int n_caught = 0;
    for (guint32 seed = 0; seed < N_SEEDS; seed++)
        n_caught += gomoku_engine_choose_move(engine, &game, GOMOKU_LEVEL_HARD, seed) !=
                    gomoku_point_parse("h8");
    ck_assert_int_gt(n_caught, 0);
    assert_one_of(rank_first(engine, &game), "h8");
}
END_TEST

START_TEST(hards_order_depends_on_the_position_alone)
{
    const GomokuGame one = game_from_moves("freestyle", "h8 i9 g7 i7");
    const GomokuGame other = game_from_moves("freestyle", "g7 i7 h8 i9");
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    ck_assert_int_eq(rank_first(engine, &one), rank_first(engine, &other));
}
END_TEST

/* Hard's first choice is a fixed line of play; no level may meet it with one fixed line of its own.
 */
START_TEST(play_is_varied_and_stays_near_the_stones)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    g_autoptr(GHashTable) games = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint32 seed = 0; seed < N_SEEDS; seed++) {
        GomokuGame game = game_from_moves("freestyle", "");
        while (game.n_moves < 8) {
            ck_assert(gomoku_game_play(&game, rank_first(engine, &game), NULL));
            const GomokuPoint reply = gomoku_engine_choose_move(engine, &game, _i, seed);
            int nearest = GOMOKU_MAX_SIZE;
            for (int i = 0; i < game.n_moves; i++)
                nearest =
                    MIN(nearest,
                        MAX(ABS(gomoku_point_row(reply) - gomoku_point_row(game.moves[i])),
                            ABS(gomoku_point_column(reply) - gomoku_point_column(game.moves[i]))));
            ck_assert_int_le(nearest, 3);
            ck_assert(gomoku_game_play(&game, reply, NULL));
        }
        g_hash_table_add(games, format_moves(&game));
    }
    ck_assert_uint_ge(g_hash_table_size(games), N_SEEDS / 3);
}
END_TEST

START_TEST(whole_games_are_legal_in_every_mix)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    for (int mix = 0; mix < N_MIXES; mix++) {
        for (guint32 seed = 0; seed < 9; seed++) {
            const GomokuRules rules = rules_mix(mix, seed % 2 ? 19 : 7);
            g_autoptr(GomokuGame) game = gomoku_game_new(&rules);
            while (gomoku_game_get_result(game) == GOMOKU_RESULT_NONE)
                ck_assert(gomoku_game_play(
                    game, gomoku_engine_choose_move(engine, game, seed % N_ONE_PLY_LEVELS, seed),
                    NULL));
            ck_assert_int_eq(gomoku_engine_choose_move(engine, game, 0, 0), GOMOKU_NO_POINT);
        }
    }
}
END_TEST

START_TEST(expert_beats_hard_but_not_always)
{
    const GomokuRules rules = rules_named(_i == 0 ? "freestyle" : "renju");
    assert_between("score",
                   gomoku_level_stats_measure(GOMOKU_LEVEL_EXPERT, &rules, 200).score_against_lower,
                   (double[]){80, 97});
}
END_TEST

START_TEST(rungs_are_read_by_name_or_number)
{
    GomokuRung read = GOMOKU_NO_RUNG;
    for (GomokuRung rung = GOMOKU_RUNG_EASY; rung <= GOMOKU_RUNG_MASTER; rung++) {
        g_autofree char *number = g_strdup_printf("%d", rung);
        ck_assert(gomoku_rung_parse(number, &read, NULL) && read == rung);
        ck_assert(gomoku_rung_parse(gomoku_rung_name(rung).text, &read, NULL) && read == rung);
        ck_assert_int_eq(gomoku_rung_find_nearest(gomoku_rung_get_rating(rung) + 40), rung);
        ck_assert_int_eq(gomoku_rung_find_nearest(gomoku_rung_get_rating(rung) - 40), rung);
    }
    ck_assert(gomoku_rung_parse("Hard", &read, NULL) && read == GOMOKU_RUNG_HARD);
    static const char *const wrong[] = {"0", "21", "-1", "5x", "2.5", ""};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_autoptr(GError) error = NULL;
        ck_assert(!gomoku_rung_parse(wrong[i], &read, &error));
        assert_contains(error->message, "a rung from 1 to 20");
    }
}
END_TEST

/* The benchmark plays the slow ones. */
START_TEST(each_quick_rung_outplays_the_one_below)
{
    const GomokuRules rules = rules_named("freestyle");
    const GomokuRungMatch match = gomoku_rung_match_play(_i, _i - 1, &rules, NULL, 200);
    assert_between("score", 100 * gomoku_rung_match_get_score(&match), (double[]){60, 80});
}
END_TEST

/* Past the first moves, which every level varies. */
START_TEST(the_seed_alone_varies_a_searching_rung)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    g_autoptr(GHashTable) games = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const GomokuLimits none = {0};
    for (guint32 seed = 0; seed < 4; seed++) {
        GomokuGame game = game_from_moves("freestyle", "h8 h9 k11 e5");
        while (game.n_moves < 8) {
            const GomokuPoint point = gomoku_engine_play_rung(engine, &game, _i, seed, &none);
            ck_assert_int_eq(gomoku_engine_play_rung(engine, &game, _i, seed, &none), point);
            ck_assert(gomoku_game_play(&game, point, NULL));
        }
        g_hash_table_add(games, format_moves(&game));
    }
    ck_assert_uint_gt(g_hash_table_size(games), 1);
}
END_TEST

static bool always(G_GNUC_UNUSED gpointer data)
{
    return true;
}

START_TEST(the_slowest_rung_stops_when_it_is_cancelled)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    GomokuGame game = game_from_moves("freestyle", "h8 h9 k11 e5");
    const GomokuPoint point = gomoku_engine_play_rung(engine, &game, GOMOKU_RUNG_MASTER - 1, 0,
                                                      &(GomokuLimits){.is_cancelled = always});
    ck_assert_uint_lt(gomoku_engine_count_nodes(engine), 100);
    ck_assert(point >= 0 && gomoku_game_play(&game, point, NULL));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, rungs_are_read_by_name_or_number);
    tcase_add_loop_test(tests, each_quick_rung_outplays_the_one_below, GOMOKU_RUNG_EASY + 1,
                        GOMOKU_RUNG_EXPERT);
    tcase_add_loop_test(tests, the_seed_alone_varies_a_searching_rung, GOMOKU_RUNG_EXPERT + 1,
                        GOMOKU_RUNG_EXPERT + 6);
    tcase_add_test(tests, the_slowest_rung_stops_when_it_is_cancelled);
    tcase_add_loop_test(tests, expert_beats_hard_but_not_always, 0, 2);
    tcase_add_loop_test(tests, each_level_keeps_its_error_rates, 0, 2 * N_ONE_PLY_LEVELS);
    tcase_add_loop_test(tests, edge_cases_get_the_right_move, 0, G_N_ELEMENTS(edge_cases));
    tcase_add_test(tests, a_forbidden_block_is_not_played);
    tcase_add_test(tests, hard_finds_a_four_three);
    tcase_add_test(tests, hard_can_be_caught_by_two_threes_but_not_when_it_overlooks_nothing);
    tcase_add_test(tests, hards_order_depends_on_the_position_alone);
    tcase_add_loop_test(tests, play_is_varied_and_stays_near_the_stones, 0, N_ONE_PLY_LEVELS);
    tcase_add_test(tests, whole_games_are_legal_in_every_mix);
}
