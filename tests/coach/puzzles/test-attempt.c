#include "coach/puzzles/attempt.h"
#include "support/support.h"

static void start(GomokuAttempt *attempt, const char *rules_name, const char *moves,
                  GomokuGoal goal, const char *answer)
{
    const GomokuGame game = game_from_moves(rules_name, moves);
    GomokuChallenge challenge;
    gomoku_challenge_init(&challenge, &game, goal, gomoku_point_parse(answer));
    gomoku_attempt_start(attempt, &challenge);
}

static void run_within(GomokuAttempt *attempt, const GomokuLimits *limits)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    if (attempt->phase == GOMOKU_PHASE_THINKING)
        gomoku_attempt_think(attempt, engine, limits);
    while (attempt->phase == GOMOKU_PHASE_PLAYING)
        gomoku_attempt_step(attempt);
}

static void run(GomokuAttempt *attempt)
{
    run_within(attempt, &(GomokuLimits){0});
}

static GomokuRuling play(GomokuAttempt *attempt, const char *point)
{
    ck_assert_int_eq(attempt->phase, GOMOKU_PHASE_ASKING);
    ck_assert(gomoku_attempt_check(attempt, gomoku_point_parse(point), NULL));
    gomoku_attempt_play(attempt, gomoku_point_parse(point));
    run(attempt);
    return attempt->ruling;
}

static void follow_plan(GomokuAttempt *attempt)
{
    while (attempt->phase == GOMOKU_PHASE_ASKING)
        play(attempt, gomoku_point_name(attempt->plan.moves[0]).text);
}

/* Both sides have an open three, and Black is to move. */
static const char race[] = "g8 g3 h8 h3 i8 i3";
/* Black has a four-three at H8, and White nothing. */
static const char four_three[] = "e8 d8 f8 f6 g8 j10 h6 i5 h7 e10";

START_TEST(any_winning_move_counts_and_is_played_to_the_five)
{
    GomokuAttempt attempt;
    start(&attempt, _i ? "large" : "renju", race, GOMOKU_GOAL_WIN, "j8");
    ck_assert_int_eq(play(&attempt, "f8"), GOMOKU_RULING_WINS);
    ck_assert(!gomoku_attempt_is_solved(&attempt));
    follow_plan(&attempt);
    ck_assert(gomoku_attempt_is_solved(&attempt));
    ck_assert_int_eq(attempt.game.result, GOMOKU_RESULT_BLACK);
}
END_TEST

START_TEST(a_losing_move_is_refuted_and_taken_back)
{
    GomokuAttempt attempt;
    start(&attempt, "freestyle", race, GOMOKU_GOAL_WIN, "j8");
    ck_assert_int_eq(play(&attempt, "a15"), GOMOKU_RULING_LOSES);
    ck_assert_int_eq(attempt.game.result, GOMOKU_RESULT_WHITE);
    gomoku_attempt_retry(&attempt);
    ck_assert_int_eq(attempt.game.n_moves, 6);
    ck_assert_int_eq(play(&attempt, "j8"), GOMOKU_RULING_WINS);
}
END_TEST

START_TEST(a_slip_half_way_keeps_the_good_moves)
{
    GomokuAttempt attempt;
    start(&attempt, "renju", "e8 d8 f8 b2 g8 c2 h6 d2 h7 e10", GOMOKU_GOAL_WIN, "h8");
    ck_assert_int_eq(play(&attempt, "h8"), GOMOKU_RULING_WINS);
    ck_assert_int_eq(play(&attempt, "a15"), GOMOKU_RULING_LOSES);
    gomoku_attempt_retry(&attempt);
    ck_assert_int_eq(attempt.game.n_moves, 12);
    follow_plan(&attempt);
    ck_assert(gomoku_attempt_is_solved(&attempt));
}
END_TEST

START_TEST(a_move_that_lets_the_win_go_is_answered)
{
    GomokuAttempt attempt;
    start(&attempt, "freestyle", "g1 g2 h1 n14 i1 b14", GOMOKU_GOAL_WIN, "j1");
    ck_assert_int_eq(play(&attempt, "o8"), GOMOKU_RULING_NO_WIN);
    ck_assert_int_eq(gomoku_point_row(gomoku_game_get_last_move(&attempt.game)), 0);
}
END_TEST

START_TEST(a_slower_win_is_no_answer_when_one_stone_makes_five)
{
    GomokuAttempt attempt;
    start(&attempt, "freestyle", "g8 a1 h8 c1 i8 e1 j8 o15", GOMOKU_GOAL_WIN, "k8");
    ck_assert_int_eq(play(&attempt, "a15"), GOMOKU_RULING_MISSES);
    gomoku_attempt_retry(&attempt);
    ck_assert_int_eq(play(&attempt, "f8"), GOMOKU_RULING_SOLVES);
}
END_TEST

static const struct {
    const char *rules;
    const char *moves;
} traps[] = {
    {"renju", "f8 j10 g8 k11 h6 l12 h7 f6 m13"},
    {"exact+no-double-three+both", "j10 f8 k11 g8 l12 h6 f6 h7 a1 m13"},
};

START_TEST(a_trapped_player_stays_near_the_trap)
{
    GomokuAttempt attempt;
    start(&attempt, traps[_i].rules, traps[_i].moves, GOMOKU_GOAL_WIN, "i9");
    ck_assert_int_eq(play(&attempt, "i9"), GOMOKU_RULING_WINS);
    ck_assert_int_eq(attempt.trap, gomoku_point_parse("h8"));
    ck_assert_int_eq(gomoku_game_get_last_move(&attempt.game), gomoku_point_parse("i8"));
    ck_assert_int_eq(play(&attempt, "h8"), GOMOKU_RULING_SOLVES);
}
END_TEST

START_TEST(being_shown_is_not_solving)
{
    GomokuAttempt attempt;
    start(&attempt, "renju", four_three, GOMOKU_GOAL_WIN, "h8");
    gomoku_attempt_show(&attempt);
    run(&attempt);
    ck_assert_int_eq(attempt.game.result, GOMOKU_RESULT_BLACK);
    ck_assert(!gomoku_attempt_is_solved(&attempt));
    gomoku_attempt_retry(&attempt);
    ck_assert_int_eq(attempt.game.n_moves, 10);
}
END_TEST

START_TEST(a_hint_gives_a_clue_and_then_the_point)
{
    GomokuAttempt attempt;
    GomokuRow rows[GOMOKU_N_DIRECTIONS];
    start(&attempt, "renju", four_three, GOMOKU_GOAL_WIN, "h8");
    gomoku_attempt_hint(&attempt);
    ck_assert_int_eq(attempt.help, GOMOKU_HELP_CLUE);
    ck_assert_int_eq(gomoku_find_joined_rows(&attempt.game, attempt.plan.moves[0], rows), 2);
    ck_assert_int_eq(rows[0].first, gomoku_point_parse("e8"));
    ck_assert_int_eq(rows[1].last, gomoku_point_parse("h7"));
    gomoku_attempt_hint(&attempt);
    ck_assert_int_eq(attempt.help, GOMOKU_HELP_POINT);
}
END_TEST

START_TEST(any_defence_that_holds_counts)
{
    GomokuAttempt attempt;
    start(&attempt, "freestyle", "a1 b2 c1 n14 d1 g10 e1", GOMOKU_GOAL_DEFEND, "b1");
    gomoku_attempt_hint(&attempt);
    run(&attempt);
    ck_assert_int_eq(attempt.threat.moves[0], gomoku_point_parse("b1"));
    ck_assert_int_eq(play(&attempt, "f1"), GOMOKU_RULING_LOSES);

    start(&attempt, "freestyle", "g1 h2 h1 h3 i1", GOMOKU_GOAL_DEFEND, "f1");
    ck_assert_int_eq(play(&attempt, "j1"), GOMOKU_RULING_SOLVES);
}
END_TEST

START_TEST(a_move_as_good_as_the_known_one_counts)
{
    GomokuAttempt attempt;
    start(&attempt, "freestyle", race, GOMOKU_GOAL_IMPROVE, "j8");
    ck_assert_int_eq(play(&attempt, "f8"), GOMOKU_RULING_SOLVES);

    /* This throws a won game away, without losing it. */
    start(&attempt, "freestyle", "g1 g2 h1 n14 i1 h8", GOMOKU_GOAL_IMPROVE, "j1");
    ck_assert_int_eq(play(&attempt, "o8"), GOMOKU_RULING_WEAKER);
    ck_assert_int_gt(attempt.game.n_moves, 7);
}
END_TEST

static bool at_once(G_GNUC_UNUSED gpointer data)
{
    return true;
}

START_TEST(without_a_proof_no_win_is_claimed)
{
    GomokuAttempt attempt;
    start(&attempt, "freestyle", "h8 i9", GOMOKU_GOAL_WIN, "h9");
    gomoku_attempt_play(&attempt, gomoku_point_parse("h9"));
    run_within(&attempt, &(GomokuLimits){.is_cancelled = at_once});
    ck_assert_int_eq(attempt.ruling, GOMOKU_RULING_LIKELY_WINS);
    ck_assert_int_eq(attempt.phase, GOMOKU_PHASE_ASKING);
    ck_assert(gomoku_attempt_check(&attempt, attempt.plan.moves[0], NULL));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, any_winning_move_counts_and_is_played_to_the_five, 0, 2);
    tcase_add_test(tests, a_losing_move_is_refuted_and_taken_back);
    tcase_add_test(tests, a_slip_half_way_keeps_the_good_moves);
    tcase_add_test(tests, a_move_that_lets_the_win_go_is_answered);
    tcase_add_test(tests, a_slower_win_is_no_answer_when_one_stone_makes_five);
    tcase_add_loop_test(tests, a_trapped_player_stays_near_the_trap, 0, G_N_ELEMENTS(traps));
    tcase_add_test(tests, being_shown_is_not_solving);
    tcase_add_test(tests, a_hint_gives_a_clue_and_then_the_point);
    tcase_add_test(tests, any_defence_that_holds_counts);
    tcase_add_test(tests, a_move_as_good_as_the_known_one_counts);
    tcase_add_test(tests, without_a_proof_no_win_is_claimed);
}
