#include "coach/puzzles/streak.h"
#include "coach/puzzles/training.h"
#include "support/support.h"

enum { TODAY = 740000 };

static GHashTable *make_key_set(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static const GomokuPuzzle *try_next(GomokuTraining *training, GHashTable *solved, GomokuTry result,
                                    int day)
{
    const GomokuPuzzle *puzzle = gomoku_training_pick(training, solved, day);
    gomoku_training_record(training, puzzle, result, g_hash_table_contains(solved, puzzle->key),
                           day);
    g_hash_table_add(solved, g_strdup(puzzle->key));
    return puzzle;
}

START_TEST(the_puzzles_come_to_fit_a_player_of_any_strength)
{
    enum { N_PLAYERS = 10, N_SETTLING = 30, N_COUNTED = 30 };
    const int strength = 600 + 400 * _i;
    g_autoptr(GRand) rng = g_rand_new_with_seed(_i);
    double error = 0;
    int n_solved = 0;
    for (int player = 0; player < N_PLAYERS; player++) {
        g_auto(GomokuTraining) training;
        g_autoptr(GHashTable) solved = make_key_set();
        gomoku_training_init(&training);
        for (int i = 0; i < N_SETTLING + N_COUNTED; i++) {
            const GomokuPuzzle *puzzle = gomoku_training_pick(&training, solved, TODAY);
            const bool solves = g_rand_double(rng) <
                                gomoku_glicko_expect(strength - gomoku_puzzle_get_rating(puzzle));
            ck_assert_ptr_eq(
                try_next(&training, solved, solves ? GOMOKU_TRY_UNAIDED : GOMOKU_TRY_MISSED, TODAY),
                puzzle);
            n_solved += solves && i >= N_SETTLING;
            if (i + 1 == N_SETTLING)
                error += ABS(training.rating.value - strength) / N_PLAYERS;
        }
        ck_assert_uint_eq(g_hash_table_size(solved), N_SETTLING + N_COUNTED);
    }
    ck_assert_double_lt(error, 150);
    ck_assert_double_eq_tol((double)n_solved / (N_PLAYERS * N_COUNTED), 0.67, 0.12);
}
END_TEST

START_TEST(only_the_first_try_is_rated_and_a_clue_counts_half)
{
    int count = 0;
    const GomokuPuzzle *puzzle = gomoku_puzzles_get(GOMOKU_PUZZLES_WIN_IN_TWO, &count);
    double ratings[GOMOKU_TRY_MISSED + 1];
    for (int result = 0; result <= GOMOKU_TRY_MISSED; result++) {
        g_auto(GomokuTraining) training;
        gomoku_training_init(&training);
        training.rating = (GomokuRating){gomoku_puzzle_get_rating(puzzle), 100};
        training.rated_day = TODAY;
        gomoku_training_record(&training, puzzle, result, false, TODAY);
        ratings[result] = training.rating.value - gomoku_puzzle_get_rating(puzzle);
        gomoku_training_record(&training, puzzle, GOMOKU_TRY_UNAIDED, result != GOMOKU_TRY_MISSED,
                               TODAY);
        ck_assert_int_eq(training.n_rated, 1);
    }
    ck_assert_double_gt(ratings[GOMOKU_TRY_UNAIDED], 0);
    ck_assert_double_eq(ratings[GOMOKU_TRY_WITH_CLUE], 0);
    ck_assert_double_lt(ratings[GOMOKU_TRY_MISSED], 0);
}
END_TEST

START_TEST(a_clue_is_no_miss_but_the_point_and_the_solution_are)
{
    int count = 0;
    GomokuChallenge challenge;
    GomokuAttempt attempt;
    gomoku_puzzle_set_up(gomoku_puzzles_get(GOMOKU_PUZZLES_WIN_IN_TWO, &count), &challenge);
    gomoku_attempt_start(&attempt, &challenge);
    ck_assert_int_eq(gomoku_try_of_attempt(&attempt), GOMOKU_TRY_UNAIDED);
    gomoku_attempt_hint(&attempt);
    ck_assert_int_eq(gomoku_try_of_attempt(&attempt), GOMOKU_TRY_WITH_CLUE);
    gomoku_attempt_hint(&attempt);
    ck_assert_int_eq(gomoku_try_of_attempt(&attempt), GOMOKU_TRY_MISSED);
    gomoku_attempt_start(&attempt, &challenge);
    gomoku_attempt_show(&attempt);
    ck_assert_int_eq(gomoku_try_of_attempt(&attempt), GOMOKU_TRY_MISSED);
}
END_TEST

START_TEST(missed_puzzles_come_back_after_three_days_between_new_ones)
{
    g_auto(GomokuTraining) training;
    g_autoptr(GHashTable) solved = make_key_set();
    gomoku_training_init(&training);
    const GomokuPuzzle *first = try_next(&training, solved, GOMOKU_TRY_MISSED, TODAY);
    const GomokuPuzzle *second = try_next(&training, solved, GOMOKU_TRY_MISSED, TODAY);
    /* With the answer fresh in mind, solving it proves nothing. */
    gomoku_training_record(&training, first, GOMOKU_TRY_UNAIDED, true, TODAY);
    for (int day = TODAY; day < TODAY + 3; day++) {
        const GomokuPuzzle *puzzle = try_next(&training, solved, GOMOKU_TRY_UNAIDED, day);
        ck_assert(puzzle != first && puzzle != second);
    }

    const GomokuPuzzle *learnt = try_next(&training, solved, GOMOKU_TRY_UNAIDED, TODAY + 3);
    const GomokuPuzzle *between = try_next(&training, solved, GOMOKU_TRY_UNAIDED, TODAY + 3);
    const GomokuPuzzle *missed_again = try_next(&training, solved, GOMOKU_TRY_MISSED, TODAY + 3);
    ck_assert((learnt == first && missed_again == second) ||
              (learnt == second && missed_again == first));
    ck_assert(between != first && between != second);
    ck_assert(!gomoku_training_is_due(&training, learnt, TODAY + 100));
    ck_assert(!gomoku_training_is_due(&training, missed_again, TODAY + 5));
    ck_assert(gomoku_training_is_due(&training, missed_again, TODAY + 6));
}
END_TEST

START_TEST(a_skipped_puzzle_waits_until_no_other_is_left)
{
    g_auto(GomokuTraining) training;
    g_autoptr(GHashTable) solved = make_key_set();
    gomoku_training_init(&training);
    const GomokuPuzzle *skipped = gomoku_training_pick(&training, solved, TODAY);
    g_hash_table_add(training.skipped, g_strdup(skipped->key));
    ck_assert_ptr_ne(gomoku_training_pick(&training, solved, TODAY), skipped);

    int count = 0;
    const GomokuPuzzle *puzzles = gomoku_puzzles_get_all(&count);
    for (int i = 0; i < count; i++) {
        if (&puzzles[i] != skipped)
            g_hash_table_add(solved, g_strdup(puzzles[i].key));
    }
    ck_assert_ptr_eq(try_next(&training, solved, GOMOKU_TRY_UNAIDED, TODAY), skipped);
    ck_assert_ptr_null(gomoku_training_pick(&training, solved, TODAY));
}
END_TEST

static GomokuLocalDate at(const char *text)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(text, NULL);
    return gomoku_local_date_of(time);
}

static const struct {
    const char *solved[4]; /* local times */
    const char *now;
    int count;
    bool is_solved_now;
} streaks[] = {
    /* It lasts through the next day, and no longer. */
    {{"2026-12-31T23:59:00+01", "2027-01-01T00:01:00+01"}, "2027-01-01T20:00:00+01", 2, true},
    {{"2026-12-31T09:00:00+01", "2027-01-01T09:00:00+01"}, "2027-01-02T23:59:00+01", 2, false},
    {{"2026-12-31T09:00:00+01", "2027-01-01T09:00:00+01"}, "2027-01-03T00:01:00+01", 0, false},
    {{"2027-01-01T09:00:00+01", "2027-01-03T09:00:00+01"}, "2027-01-03T10:00:00+01", 1, true},
    /* Twice on a day is once. */
    {{"2027-01-01T09:00:00+01", "2027-01-01T19:00:00+01"}, "2027-01-01T20:00:00+01", 1, true},
    /* From Los Angeles to Sydney, whose clocks are ahead: the 3rd passes in the air. */
    {{"2027-01-01T20:00:00-08", "2027-01-02T20:00:00-08"}, "2027-01-04T08:00:00+11", 2, false},
    {{"2027-01-01T20:00:00-08", "2027-01-02T20:00:00-08", "2027-01-04T23:00:00+11"},
     "2027-01-05T08:00:00+11",
     3,
     false},
    {{"2027-01-01T20:00:00-08", "2027-01-02T20:00:00-08"}, "2027-01-05T08:00:00+11", 0, false},
    /* From Auckland to Honolulu: back into the 1st, and the 2nd comes twice. */
    {{"2027-01-01T09:00:00+13", "2027-01-02T09:00:00+13"}, "2027-01-01T21:00:00-10", 2, true},
    {{"2027-01-01T09:00:00+13", "2027-01-02T09:00:00+13", "2027-01-02T09:00:00-10"},
     "2027-01-02T21:00:00-10",
     2,
     true},
    {{"2027-01-02T09:00:00+13", "2027-01-01T21:00:00-10", "2027-01-03T09:00:00-10"},
     "2027-01-03T21:00:00-10",
     3,
     true},
    /* Summer time is no journey. */
    {{"2027-03-26T09:00:00+01", "2027-03-27T09:00:00+01"}, "2027-03-29T09:00:00+02", 0, false},
    /* A clock that was years ahead does not stop the count for years. */
    {{"2037-01-01T09:00:00Z", "2027-01-01T09:00:00Z", "2027-01-02T09:00:00Z"},
     "2027-01-02T10:00:00Z",
     2,
     true},
};

START_TEST(the_days_running_follow_the_calendar_and_survive_a_journey)
{
    GomokuStreak streak = {0};
    for (int i = 0; streaks[_i].solved[i] != NULL; i++)
        gomoku_streak_add(&streak, at(streaks[_i].solved[i]));
    ck_assert_int_eq(gomoku_streak_count(&streak, at(streaks[_i].now)), streaks[_i].count);
    ck_assert(gomoku_streak_has(&streak, at(streaks[_i].now)) == streaks[_i].is_solved_now);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_puzzles_come_to_fit_a_player_of_any_strength, 0, 5);
    tcase_add_test(tests, only_the_first_try_is_rated_and_a_clue_counts_half);
    tcase_add_test(tests, a_clue_is_no_miss_but_the_point_and_the_solution_are);
    tcase_add_test(tests, missed_puzzles_come_back_after_three_days_between_new_ones);
    tcase_add_test(tests, a_skipped_puzzle_waits_until_no_other_is_left);
    tcase_add_loop_test(tests, the_days_running_follow_the_calendar_and_survive_a_journey, 0,
                        G_N_ELEMENTS(streaks));
}
