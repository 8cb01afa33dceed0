#include "play/engine-queue.h"
#include "support/sessions.h"

enum { N_JOBS = 40, PAUSE_MS = 300, LONG_PAUSE_MS = 600000 };

typedef struct {
    GString *ran;      /* written by the jobs */
    GString *answered; /* written in the main loop */
} Log;

typedef struct {
    Log *log;
    char letter;
} Job;

static void write_letter(G_GNUC_UNUSED GomokuEngine *engine,
                         G_GNUC_UNUSED const GomokuLimits *limits, gpointer data)
{
    const Job *job = data;
    g_string_append_c(job->log->ran, job->letter);
}

static void wait_until_cancelled(G_GNUC_UNUSED GomokuEngine *engine, const GomokuLimits *limits,
                                 G_GNUC_UNUSED gpointer data)
{
    while (!limits->is_cancelled(limits->data))
        g_thread_yield();
}

static void on_answered(G_GNUC_UNUSED GObject *queue, GAsyncResult *result, gpointer data)
{
    const Log *log = data;
    const Job *job = gomoku_engine_queue_run_finish(result);
    g_string_append_unichar(log->answered, job != NULL ? job->letter : '-');
}

static void push(GomokuEngineQueue *queue, GomokuJobFunc run, Job job, GCancellable *cancellable)
{
    gomoku_engine_queue_run_async(queue, run, g_memdup2(&job, sizeof job), g_free, cancellable,
                                  on_answered, job.log);
}

static void wait_for_answers(const Log *log, gsize count)
{
    while (log->answered->len < count)
        g_main_context_iteration(NULL, TRUE);
}

START_TEST(jobs_run_and_answer_in_order_and_cancelled_ones_are_dropped)
{
    g_autoptr(GString) ran = g_string_new(NULL);
    g_autoptr(GString) answered = g_string_new(NULL);
    g_autoptr(GString) letters = g_string_new(NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Log log = {ran, answered};
    GomokuEngineQueue *queue = gomoku_engine_queue_new();
    push(queue, wait_until_cancelled, (Job){&log, '1'}, cancellable);
    push(queue, write_letter, (Job){&log, '2'}, cancellable);
    for (int i = 0; i < N_JOBS; i++) {
        g_string_append_c(letters, (char)('A' + i));
        push(queue, write_letter, (Job){&log, letters->str[i]}, NULL);
    }
    g_object_unref(queue); /* its jobs keep it alive */
    g_cancellable_cancel(cancellable);

    wait_for_answers(&log, 2 + N_JOBS);
    ck_assert_str_eq(ran->str, letters->str);
    g_string_prepend(letters, "--");
    ck_assert_str_eq(answered->str, letters->str);
}
END_TEST

static GomokuSession *start_thinking(int pause_ms, GomokuOpening opening)
{
    GomokuSession *session = gomoku_session_new(pause_ms);
    GomokuSetup setup = computer_setup(GOMOKU_WHITE);
    setup.opening = opening;
    gomoku_session_start(session, &setup);
    return session;
}

START_TEST(the_computers_pause_does_not_hold_up_a_job)
{
    g_autoptr(GString) ran = g_string_new(NULL);
    g_autoptr(GString) answered = g_string_new(NULL);
    Log log = {ran, answered};
    g_autoptr(GomokuSession) session =
        start_thinking(LONG_PAUSE_MS, _i ? GOMOKU_OPENING_PRO : GOMOKU_OPENING_NONE);
    push(gomoku_session_get_engine_queue(session), write_letter, (Job){&log, 'A'}, NULL);
    wait_for_answers(&log, 1);
    ck_assert_str_eq(answered->str, "A");
    ck_assert(gomoku_session_is_thinking(session));
    assert_moves(session, "");
}
END_TEST

START_TEST(the_computer_moves_when_its_pause_is_over)
{
    const gint64 start = g_get_monotonic_time();
    g_autoptr(GomokuSession) session = start_thinking(PAUSE_MS, GOMOKU_OPENING_PRO);
    wait_for_computer(session);
    ck_assert_int_ge(g_get_monotonic_time() - start, PAUSE_MS * G_TIME_SPAN_MILLISECOND);
    assert_moves(session, "h8");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, jobs_run_and_answer_in_order_and_cancelled_ones_are_dropped);
    tcase_add_loop_test(tests, the_computers_pause_does_not_hold_up_a_job, 0, 2);
    tcase_add_test(tests, the_computer_moves_when_its_pause_is_over);
}
