#include "play/turn.h"

#include "play/clock.h"

/* An opening gets more thought than a move, since it decides who plays what. */
enum { LEAST_OPENING_MS = 2000, HINT_MS = 500 };

typedef struct {
    GomokuProcedure procedure;
    GomokuGame game;
    GomokuEffort effort;
    GomokuPlan plan;
} OpeningJob;

static void return_plan(GTask *task, const GomokuPlan *plan)
{
    g_task_return_pointer(task, g_memdup2(plan, sizeof *plan), g_free);
}

static void on_move_found(GObject *queue, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(GTask) task = user_data;
    return_plan(task, &(GomokuPlan){
                          1, {gomoku_engine_queue_ask_finish(GOMOKU_ENGINE_QUEUE(queue), result)}});
}

static void plan_opening(GomokuEngine *engine, const GomokuLimits *limits, gpointer data)
{
    OpeningJob *job = data;
    job->effort.limits.is_cancelled = limits->is_cancelled;
    job->effort.limits.data = limits->data;
    gomoku_engine_forget(engine);
    job->plan = gomoku_plan_opening(engine, &job->procedure, &job->game, &job->effort);
}

static void on_opening_planned(G_GNUC_UNUSED GObject *queue, GAsyncResult *result,
                               gpointer user_data)
{
    g_autoptr(GTask) task = user_data;
    const OpeningJob *job = gomoku_engine_queue_run_finish(result);
    return_plan(task, job != NULL ? &job->plan : &(GomokuPlan){0});
}

/* The task's data is the job, which waits for the pause to end. */
static gboolean start_opening_job(gpointer user_data)
{
    GTask *task = user_data;
    gomoku_engine_queue_run_async(g_task_get_source_object(task), plan_opening,
                                  g_memdup2(g_task_get_task_data(task), sizeof(OpeningJob)), g_free,
                                  g_task_get_cancellable(task), on_opening_planned,
                                  g_object_ref(task));
    return G_SOURCE_REMOVE;
}

static void ask_about_opening(GTask *task, const GomokuState *state, const GomokuQuestion *question)
{
    const bool is_hint = !gomoku_state_is_computers_turn(state);
    const bool is_hurried = gomoku_setup_is_timed(&state->setup) && !is_hint;
    const int thinking_ms =
        is_hurried ? question->thinking_ms : MAX(question->thinking_ms, LEAST_OPENING_MS);
    OpeningJob *job = g_new(OpeningJob, 1);
    *job = (OpeningJob){
        .procedure = state->procedure,
        .game = state->game,
        .effort = is_hint ? gomoku_effort_for_level(GOMOKU_LEVEL_MASTER, HINT_MS)
                          : gomoku_effort_for_level(question->level, thinking_ms),
    };
    if (is_hint)
        job->effort.seed = 0; /* the same position gets the same hint */
    if (is_hurried)
        job->effort.limits.deadline =
            g_get_monotonic_time() + thinking_ms * G_TIME_SPAN_MILLISECOND;
    g_task_set_task_data(task, job, g_free);

    g_autoptr(GSource) pause = g_timeout_source_new(question->pause_ms);
    g_task_attach_source(task, pause, start_opening_job);
}

static GomokuQuestion make_question(const GomokuState *state, int pause_ms)
{
    const int actor = gomoku_state_get_actor(state);
    const GomokuSeat *seat = &state->setup.seats[actor];
    GomokuQuestion question = {
        .game = state->game,
        .level = seat->level,
        .thinking_ms = seat->thinking_ms,
    };
    /* Master takes the time it needs, and waits only for the last stone to land. */
    if (!gomoku_seat_is_person(seat))
        question.pause_ms = seat->level == GOMOKU_LEVEL_MASTER ? pause_ms / 3 : pause_ms;
    if (gomoku_setup_is_timed(&state->setup)) {
        question.thinking_ms =
            gomoku_time_get_share(&state->setup.time, state->time_left_ms[actor]);
        question.pause_ms = MIN(question.pause_ms, question.thinking_ms / 2);
    }
    return question;
}

void gomoku_turn_plan_async(GomokuEngineQueue *queue, const GomokuState *state, int pause_ms,
                            GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(queue, cancellable, callback, user_data);
    const GomokuQuestion question = make_question(state, pause_ms);
    if (gomoku_state_get_step(state) == GOMOKU_STEP_PLAY)
        gomoku_engine_queue_ask_async(queue, &question, cancellable, on_move_found,
                                      g_object_ref(task));
    else
        ask_about_opening(task, state, &question);
}

GomokuPlan gomoku_turn_plan_finish(GAsyncResult *result)
{
    g_autofree GomokuPlan *plan = g_task_propagate_pointer(G_TASK(result), NULL);
    return plan != NULL ? *plan : (GomokuPlan){0};
}
