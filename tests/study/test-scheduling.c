/* The engine's work for reviews and challenges, without a window. */
#include "storage/progress.h"
#include "study/attempt-runner.h"
#include "study/reviewer.h"
#include "support/support.h"

/* Both have an open three, so Black must win at once, at F8 or J8. */
#define OPEN_THREE "g8 g3 h8 h3 i8 i3"
#define MISSED_WIN OPEN_THREE " o15"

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

static guint count_own_puzzles(const char *folder)
{
    GomokuProgress *progress = gomoku_progress_new(folder);
    gomoku_progress_load(progress, NULL);
    const guint n_puzzles = gomoku_progress_get_own_puzzles(progress)->len;
    gomoku_progress_free(progress);
    return n_puzzles;
}

START_TEST(a_dropped_review_stops)
{
    g_autofree char *folder = make_scratch_folder();
    const GomokuGame game = game_from_moves("freestyle", MISSED_WIN);
    g_autoptr(GomokuEngineQueue) queue = gomoku_engine_queue_new();
    GomokuReviewer *reviewer = gomoku_reviewer_new(queue, &game, &(GomokuReviewTerms){0}, folder);
    gomoku_reviewer_start(reviewer);
    g_object_unref(reviewer);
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
    tcase_add_test(tests, a_dropped_review_stops);
    tcase_add_loop_test(tests, an_attempt_is_answered_unless_it_starts_again, 0, 2);
}
