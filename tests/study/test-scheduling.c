/* The engine's work for review, analysis and challenges, without a window. */
#include "storage/progress.h"
#include "study/analyser.h"
#include "study/attempt-runner.h"
#include "study/reviewer.h"
#include "support/support.h"

/* Both have an open three, so Black must win at once, at F8 or J8. */
#define OPEN_THREE "g8 g3 h8 h3 i8 i3"
#define MISSED_WIN OPEN_THREE " o15"

static void count(int *n_signals)
{
    ++*n_signals;
}

static void do_nothing(G_GNUC_UNUSED GomokuEngine *engine, G_GNUC_UNUSED const GomokuLimits *limits,
                       G_GNUC_UNUSED gpointer data)
{
}

static void on_drained(G_GNUC_UNUSED GObject *queue, G_GNUC_UNUSED GAsyncResult *result,
                       gpointer is_drained)
{
    *(bool *)is_drained = true;
}

/* Waits for the jobs that are queued now. */
static void drain(GomokuEngineQueue *queue)
{
    bool is_drained = false;
    gomoku_engine_queue_run_async(queue, do_nothing, g_new0(int, 1), g_free, NULL, on_drained,
                                  &is_drained);
    while (!is_drained)
        g_main_context_iteration(NULL, TRUE);
}

static bool wins_with_open_three(GomokuPoint point)
{
    return point == gomoku_point_parse("f8") || point == gomoku_point_parse("j8");
}

START_TEST(analysis_follows_the_newest_position_and_comes_to_an_end)
{
    g_autoptr(GomokuEngineQueue) queue = gomoku_engine_queue_new();
    g_autoptr(GomokuAnalyser) analyser = gomoku_analyser_new(queue);
    const GomokuAnalysis *analysis = gomoku_analyser_get_analysis(analyser);
    const GomokuGame earlier = game_from_moves("freestyle", "c3");
    const GomokuGame game = game_from_moves("freestyle", OPEN_THREE);
    int n_changes = 0;
    gomoku_analyser_set_game(analyser, &earlier);
    gomoku_analyser_set_game(analyser, &game);
    g_signal_connect_swapped(analyser, "changed", G_CALLBACK(count), &n_changes);
    while (n_changes == 0)
        g_main_context_iteration(NULL, TRUE);
    ck_assert(wins_with_open_three(analysis->candidates[0].moves[0]));

    for (int before = 0; before != n_changes; drain(queue))
        before = n_changes;
    ck_assert_int_gt(n_changes, 1);
    gomoku_analyser_set_game(analyser, &game);
    ck_assert_int_eq(analysis->count, GOMOKU_MAX_CANDIDATES);
}
END_TEST

START_TEST(stopped_analysis_gives_no_answer)
{
    g_autoptr(GomokuEngineQueue) queue = gomoku_engine_queue_new();
    g_autoptr(GomokuAnalyser) analyser = gomoku_analyser_new(queue);
    const GomokuGame game = game_from_moves("freestyle", OPEN_THREE);
    gomoku_analyser_set_game(analyser, &game);
    gomoku_analyser_set_game(analyser, NULL);
    drain(queue);
    ck_assert_int_eq(gomoku_analyser_get_analysis(analyser)->count, 0);
}
END_TEST

static guint count_own_puzzles(const char *folder)
{
    GomokuProgress *progress = gomoku_progress_new(folder);
    gomoku_progress_load(progress, NULL);
    const guint n_puzzles = gomoku_progress_get_own_puzzles(progress)->len;
    gomoku_progress_free(progress);
    return n_puzzles;
}

START_TEST(a_review_notes_every_position_and_keeps_the_missed_win)
{
    const bool can_write = _i;
    g_autofree char *scratch = make_scratch_folder();
    write_file(scratch, "file", "");
    g_autofree char *folder = g_build_filename(scratch, can_write ? "data" : "file", NULL);
    const GomokuGame game = game_from_moves("freestyle", MISSED_WIN);
    g_autoptr(GomokuEngineQueue) queue = gomoku_engine_queue_new();
    g_autoptr(GomokuReviewer) reviewer =
        gomoku_reviewer_new(queue, &game, &(GomokuReviewTerms){0}, folder);
    const GomokuReview *review = gomoku_reviewer_get_review(reviewer);
    int n_notes = 0;
    int n_failures = 0;
    g_signal_connect_swapped(reviewer, "progressed", G_CALLBACK(count), &n_notes);
    g_signal_connect_swapped(reviewer, "failed", G_CALLBACK(count), &n_failures);
    while (!gomoku_review_is_done(review))
        g_main_context_iteration(NULL, TRUE);

    ck_assert_int_eq(n_notes, game.n_moves + 1);
    ck_assert_int_eq(gomoku_review_get_note(review, 6)->grade, GOMOKU_GRADE_MISSED_WIN);
    ck_assert_int_eq(n_failures, !can_write);
    ck_assert_uint_eq(count_own_puzzles(folder), can_write);
}
END_TEST

START_TEST(a_dropped_review_stops)
{
    g_autofree char *folder = make_scratch_folder();
    const GomokuGame game = game_from_moves("freestyle", MISSED_WIN);
    g_autoptr(GomokuEngineQueue) queue = gomoku_engine_queue_new();
    g_object_unref(gomoku_reviewer_new(queue, &game, &(GomokuReviewTerms){0}, folder));
    for (int i = 0; i <= game.n_moves; i++)
        drain(queue);
    ck_assert_uint_eq(count_own_puzzles(folder), 0);
}
END_TEST

START_TEST(an_attempt_is_answered_unless_it_starts_again)
{
    const bool starts_again = _i;
    const GomokuGame game = game_from_moves("freestyle", OPEN_THREE);
    g_autoptr(GomokuEngineQueue) queue = gomoku_engine_queue_new();
    g_autoptr(GomokuAttemptRunner) runner = gomoku_attempt_runner_new(queue);
    GomokuAttempt *attempt = gomoku_attempt_runner_get_attempt(runner);
    GomokuChallenge challenge;
    gomoku_challenge_init(&challenge, &game, GOMOKU_GOAL_WIN, gomoku_point_parse("j8"));
    gomoku_attempt_start(attempt, &challenge);
    gomoku_attempt_play(attempt, gomoku_point_parse("o15"));
    gomoku_attempt_runner_update(runner);
    ck_assert_int_eq(attempt->phase, GOMOKU_PHASE_THINKING);
    if (starts_again) {
        gomoku_attempt_start(attempt, &challenge);
        gomoku_attempt_runner_update(runner);
    }
    drain(queue);
    ck_assert_int_eq(attempt->phase, starts_again ? GOMOKU_PHASE_ASKING : GOMOKU_PHASE_PLAYING);
    ck_assert(gomoku_attempt_is_wrong(attempt) != starts_again);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, analysis_follows_the_newest_position_and_comes_to_an_end);
    tcase_add_test(tests, stopped_analysis_gives_no_answer);
    tcase_add_loop_test(tests, a_review_notes_every_position_and_keeps_the_missed_win, 0, 2);
    tcase_add_test(tests, a_dropped_review_stops);
    tcase_add_loop_test(tests, an_attempt_is_answered_unless_it_starts_again, 0, 2);
}
