#include "coach/puzzles/attempt.h"
#include "coach/puzzles/faults.h"
#include "coach/review.h"
#include "support/support.h"

/* In each, the last move is the fault. */
static const struct {
    GomokuFaultKind kind;
    const char *rules;
    const char *moves;
    const char *answers;
} cases[] = {
    {GOMOKU_FAULT_UNBLOCKED_FOUR, "freestyle", "g8 h8 a1 i8 a3 j8 o1 l8 o3", "k8"},
    {GOMOKU_FAULT_OVERLOOKED_THREE, "freestyle", "h9 g8 i7 h8 g6 i8 o1", "f8 j8"},
    {GOMOKU_FAULT_OVERLOOKED_SPLIT_THREE, "exact", "h9 g8 i7 h8 g6 j8 o1", "f8 i8 k8"},
    {GOMOKU_FAULT_MISSED_FOUR_THREE, "freestyle", "e8 d8 f8 g5 g8 i7 h6 g6 h7 i5 o1", "h8"},
    {GOMOKU_FAULT_MISSED_CHAIN, "freestyle", "g8j7k6i7h7i6i5j8h5k7h6m7l7h8 o15", "h3"},
    {GOMOKU_FAULT_TRAPPED, "renju", "f8 j10 g8 k11 m13 l12 h6 f6 h7", "i9"},
};

static GArray *find_in_last_move(GomokuEngine *engine, const GomokuGame *game)
{
    return gomoku_faults_find(engine, &(GomokuLimits){0}, game, gomoku_color_other(game->turn),
                              game->n_moves - 1);
}

static GomokuRuling try_move(GomokuEngine *engine, const GomokuChallenge *challenge,
                             GomokuPoint move)
{
    GomokuAttempt attempt;
    gomoku_attempt_start(&attempt, challenge);
    gomoku_attempt_play(&attempt, move);
    if (attempt.phase == GOMOKU_PHASE_THINKING)
        gomoku_attempt_think(&attempt, engine, &(GomokuLimits){0});
    return attempt.ruling;
}

START_TEST(each_kind_is_found_as_review_finds_it_and_makes_a_puzzle)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const GomokuGame game = game_from_moves(cases[_i].rules, cases[_i].moves);
    g_autoptr(GArray) faults = find_in_last_move(engine, &game);
    ck_assert_uint_eq(faults->len, 1);
    const GomokuFault *fault = &g_array_index(faults, GomokuFault, 0);
    const GomokuChallenge *challenge = &fault->challenge;
    ck_assert_int_eq(fault->kind, cases[_i].kind);
    ck_assert_int_eq(challenge->game.n_moves, game.n_moves - 1);

    g_autoptr(GomokuReview) review = gomoku_review_new(&game, game.n_moves - 1);
    gomoku_review_run(review, engine);
    const GomokuNote *note = gomoku_review_get_note(review, game.n_moves - 1);
    ck_assert(gomoku_grade_is_fault(note->grade));
    ck_assert(note->ignores_threat == (fault->kind <= GOMOKU_FAULT_OVERLOOKED_SPLIT_THREE));
    ck_assert(note->grade == GOMOKU_GRADE_MISSED_WIN || challenge->goal != GOMOKU_GOAL_WIN);

    ck_assert_int_ge(try_move(engine, challenge, fault->played), GOMOKU_RULING_LOSES);
    g_autoptr(GArray) answers = parse_points(cases[_i].answers);
    for (guint i = 0; i < answers->len; i++)
        ck_assert_int_lt(try_move(engine, challenge, g_array_index(answers, GomokuPoint, i)),
                         GOMOKU_RULING_LOSES);
}
END_TEST

static const char *const innocent[] = {
    "h9 g8 i7 h8 g6 i8 j8",             /* it blocks */
    "a1 g8 a2 h8 a3 i8 a4",             /* a four puts the three off */
    "a1 g8 a3 h8 a5 i8 a7 j8 o1",       /* nothing stops an open four */
    "g8 a1 h8 a3 i8 a5 o1",             /* a missed open four is none of the kinds */
    "e8 d8 f8 a1 g8 a3 h6 a5 h7 o1 h8", /* the four-three is played */
    "e8 d8 f8 a1 g8 a3 h6 a5 h7 o1 h5", /* a slower win */
};

START_TEST(other_moves_are_not_blamed)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const GomokuGame game = game_from_moves("freestyle", innocent[_i]);
    g_autoptr(GArray) faults = find_in_last_move(engine, &game);
    ck_assert_uint_eq(faults->len, 0);
}
END_TEST

START_TEST(a_threat_that_both_sides_leave_is_one_fault_of_one_side)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const GomokuGame game =
        game_from_moves("freestyle", "a1 g8 a3 h8 a5 i8 o1 o15 o3 m15 o5 k15 o7");
    g_autoptr(GArray) black =
        gomoku_faults_find(engine, &(GomokuLimits){0}, &game, GOMOKU_BLACK, 0);
    g_autoptr(GArray) white =
        gomoku_faults_find(engine, &(GomokuLimits){0}, &game, GOMOKU_WHITE, 0);
    ck_assert_uint_eq(black->len, 1);
    ck_assert_uint_eq(white->len, 0);
}
END_TEST

/* A word for each game, with a digit for each fault's kind. */
static const struct {
    const char *games;
    int n_faulty_games;
    GomokuFaultKind kind;
    guint n_faults;
} tallies[] = {
    {.games = "1 1"},     /* too few games */
    {.games = "11 2 3 "}, /* one bad game is no habit */
    {"11 2 2 12 ", 3, GOMOKU_FAULT_OVERLOOKED_SPLIT_THREE, 3},
    {"44 44 0 0", 2, GOMOKU_FAULT_UNBLOCKED_FOUR, 2},
};

START_TEST(the_fault_in_most_games_is_named)
{
    g_auto(GStrv) words = g_strsplit(tallies[_i].games, " ", -1);
    g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int i = 0; words[i] != NULL; i++) {
        GArray *faults = g_array_new(FALSE, FALSE, sizeof(GomokuFault));
        for (const char *digit = words[i]; *digit != '\0'; digit++)
            g_array_append_vals(faults, &(GomokuFault){.kind = *digit - '0'}, 1);
        g_ptr_array_add(games, faults);
    }
    g_auto(GomokuWeakness) weakness = gomoku_weakness_find(games);
    ck_assert_int_eq(weakness.n_games, games->len);
    ck_assert_int_eq(weakness.n_faulty_games, tallies[_i].n_faulty_games);
    ck_assert_int_eq(weakness.kind, tallies[_i].kind);
    ck_assert_uint_eq(weakness.faults != NULL ? weakness.faults->len : 0, tallies[_i].n_faults);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_kind_is_found_as_review_finds_it_and_makes_a_puzzle, 0,
                        G_N_ELEMENTS(cases));
    tcase_add_loop_test(tests, other_moves_are_not_blamed, 0, G_N_ELEMENTS(innocent));
    tcase_add_test(tests, a_threat_that_both_sides_leave_is_one_fault_of_one_side);
    tcase_add_loop_test(tests, the_fault_in_most_games_is_named, 0, G_N_ELEMENTS(tallies));
}
