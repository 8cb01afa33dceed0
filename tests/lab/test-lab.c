#include "lab/elo.h"
#include "lab/grade-puzzle.h"
#include "support/support.h"

static char *program_path(const char *name)
{
    return g_build_filename(g_getenv("GOMOKU_TEST_PROGRAMS"), name, NULL);
}

START_TEST(elo_and_its_interval_follow_the_pairs)
{
    /* A mean of 0.75 and a standard error of 0.025. */
    const GomokuPentanomial pairs = {{0, 0, 50, 0, 50}};
    const GomokuElo rating = gomoku_elo_estimate(&pairs);
    ck_assert_double_eq_tol(rating.elo, 190.8, 0.1);
    ck_assert_double_eq_tol(rating.elo_low, 148.0, 0.1);
    ck_assert_double_eq_tol(rating.elo_high, 239.7, 0.1);

    ck_assert_double_gt(gomoku_sprt(&pairs, 0, 20), GOMOKU_SPRT_BOUND);
    ck_assert_double_lt(gomoku_sprt(&(GomokuPentanomial){{300, 0, 400, 0, 300}}, 0, 20), -2);
    ck_assert_double_lt(gomoku_sprt(&(GomokuPentanomial){{0, 0, 0, 0, 2}}, 0, 20), 1);
}
END_TEST

static Outcome play_match(const char *second, const char *option)
{
    g_autofree char *lab = program_path("gomoku-lab");
    g_autofree char *brain = program_path("pbrain-gomoku");
    g_autofree char *quoted = g_shell_quote(brain);
    g_autofree char *folder = make_scratch_folder();
    g_autofree char *openings = g_build_filename(folder, "openings", NULL);
    write_file(openings, NULL, "b2c4e3d6\r\n\r\nl2 m5 m4 k2 l5\r\nn13k12m10l14\r\n");
    return run_program((const char *[]){lab, "match", "--games=6", "--pause=0", "--time=100000",
                                        "--first-info=max_node 10000", "--second-info=max_node 1",
                                        openings, quoted, second != NULL ? second : quoted, option,
                                        NULL},
                       NULL);
}

START_TEST(a_search_beats_no_search)
{
    g_auto(Outcome) outcome = play_match(NULL, NULL);
    ck_assert_msg(g_regex_match_simple("^\\+[56] .* forfeits 0 and 0", outcome.out, 0, 0), "%s%s",
                  outcome.out, outcome.err);
}
END_TEST

START_TEST(an_illegal_move_forfeits_and_a_death_is_an_error)
{
    g_auto(Outcome) cheat = play_match("sh -c 'while read -r word _; do case $word in START) echo "
                                       "OK;; DONE|TURN) echo 0,0;; esac; done'",
                                       NULL);
    assert_contains(cheat.out, "+6 =0 -0");
    assert_contains(cheat.out, "forfeits 0 and 6");

    g_auto(Outcome) crashed = play_match("true", NULL);
    ck_assert_int_ne(crashed.status, 0);
    assert_contains(crashed.err, "true has died");
}
END_TEST

START_TEST(a_game_that_reaches_the_limit_of_moves_is_drawn)
{
    g_auto(Outcome) outcome = play_match(NULL, "--moves=8");
    assert_contains(outcome.out, "+0 =6 -0");
}
END_TEST

static void play_self(const char *folder, const char *name, const char *games)
{
    g_autofree char *lab = program_path("gomoku-lab");
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_auto(Outcome) outcome = run_program(
        (const char *[]){lab, "self-play", "--nodes=300", "--threads=1", games, path, NULL}, NULL);
    ck_assert_int_eq(outcome.status, 0);
}

START_TEST(self_play_resumes_and_can_be_fitted)
{
    g_autofree char *folder = make_scratch_folder();
    play_self(folder, "whole", "--games=30");
    play_self(folder, "resumed", "--games=12");
    play_self(folder, "resumed", "--games=30");
    g_autofree char *whole = read_file(folder, "whole");
    g_autofree char *resumed = read_file(folder, "resumed");
    ck_assert(g_str_equal(whole, resumed));

    g_autofree char *lab = program_path("gomoku-lab");
    g_autofree char *path = g_build_filename(folder, "whole", NULL);
    double errors[2];
    for (int i = 0; i < 2; i++) {
        g_auto(Outcome) fit = run_program(
            (const char *[]){lab, "fit", i ? "--epochs=40" : "--epochs=0", path, NULL}, NULL);
        assert_contains(fit.err, "move entropy ");
        errors[i] = g_ascii_strtod(strstr(fit.err, "entropy ") + strlen("entropy "), NULL);
    }
    ck_assert_double_lt(errors[1], errors[0]);
}
END_TEST

START_TEST(mining_keeps_every_puzzle_with_its_rung_and_its_day)
{
    g_autofree char *folder = make_scratch_folder();
    g_autofree char *lab = program_path("gomoku-lab");
    g_autofree char *output = g_build_filename(folder, "puzzles.inc", NULL);
    g_auto(Outcome) outcome =
        run_program((const char *[]){lab, "mine-puzzles", "--seed=2", output, NULL}, NULL);
    ck_assert_int_eq(outcome.status, 0);
    g_autofree char *written = read_file(folder, "puzzles.inc");
    g_autofree char *built_in =
        read_file(g_getenv("GOMOKU_TEST_DATA"), "../../src/coach/puzzles/puzzles.inc");
    ck_assert(g_str_equal(written, built_in));
}
END_TEST

START_TEST(a_puzzle_is_found_in_a_game_and_graded)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const GomokuGame game = game_from_moves("freestyle", "e8 d8 f8 b2 g8 c2 h6 d2 h7 e10 h8");
    const GomokuPuzzleKind kinds[] = {GOMOKU_PUZZLES_LONG_CHAINS, GOMOKU_PUZZLES_WIN_IN_THREE};
    GomokuPuzzleCandidate puzzle;
    ck_assert(!gomoku_find_puzzle(engine, &game, kinds, 1, &puzzle));
    ck_assert(gomoku_find_puzzle(engine, &game, kinds, 2, &puzzle));
    ck_assert_int_eq(puzzle.answer, gomoku_point_parse("h8"));
    const GomokuRung rung = gomoku_grade_puzzle(engine, &puzzle);
    ck_assert(rung > GOMOKU_RUNG_EASY && rung <= GOMOKU_RUNG_HARD);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, elo_and_its_interval_follow_the_pairs);
    tcase_add_test(tests, a_search_beats_no_search);
    tcase_add_test(tests, a_game_that_reaches_the_limit_of_moves_is_drawn);
    tcase_add_test(tests, an_illegal_move_forfeits_and_a_death_is_an_error);
    tcase_add_test(tests, self_play_resumes_and_can_be_fitted);
    tcase_add_test(tests, mining_keeps_every_puzzle_with_its_rung_and_its_day);
    tcase_add_test(tests, a_puzzle_is_found_in_a_game_and_graded);
}
