#include "play/turn.h"

#include "play/clock.h"

/* An opening gets more thought than a move, since it decides who plays which colour. */
enum { MIN_OPENING_MS = 2000, HINT_MS = 500 };

typedef struct {
    GomokuProcedure procedure;
    GomokuGame game;
    GomokuRung rung;
    GomokuEffort effort; /* an ordinary move uses only its deadline and its seed */
    gint64 pause_end;
    GomokuPlan plan;
} Turn;

static Turn *turn_new(const GomokuState *state, int pause_ms)
{
    const int actor = gomoku_state_get_actor(state);
    const GomokuSeat *seat = &state->setup.seats[actor];
    Turn *turn = g_new(Turn, 1);
    *turn = (Turn){.procedure = state->procedure, .game = state->game, .rung = seat->rung};
    if (gomoku_seat_is_person(seat)) {
        turn->effort = gomoku_effort_for_rung(GOMOKU_RUNG_MASTER, HINT_MS);
        turn->effort.seed = 0; /* the same position gets the same hint */
        return turn;
    }

    /* Master takes the time it needs, and waits only for the last stone's animation. */
    if (seat->rung == GOMOKU_RUNG_MASTER)
        pause_ms /= 3;
    int thinking_ms = seat->thinking_ms;
    bool has_deadline = seat->rung == GOMOKU_RUNG_MASTER || gomoku_setup_is_timed(&state->setup);
    if (gomoku_setup_is_timed(&state->setup)) {
        thinking_ms = gomoku_time_get_share(&state->setup.time, state->time_left_ms[actor]);
        pause_ms = MIN(pause_ms, thinking_ms / 2);
    } else if (gomoku_state_get_step(state) != GOMOKU_STEP_PLAY) {
        thinking_ms = MAX(thinking_ms, MIN_OPENING_MS);
        has_deadline = false;
    }
    const gint64 now = g_get_monotonic_time();
    turn->effort = gomoku_effort_for_rung(seat->rung, thinking_ms);
    turn->effort.limits.deadline = has_deadline ? now + thinking_ms * G_TIME_SPAN_MILLISECOND : 0;
    turn->pause_end = now + pause_ms * G_TIME_SPAN_MILLISECOND;
    return turn;
}

static void plan_turn(GomokuEngine *engine, const GomokuLimits *cancellation, gpointer data)
{
    Turn *turn = data;
    GomokuLimits limits = *cancellation;
    limits.deadline = turn->effort.limits.deadline;
    if (gomoku_procedure_get_step(&turn->procedure)->kind == GOMOKU_STEP_PLAY) {
        turn->plan = (GomokuPlan){
            1,
            {gomoku_engine_play_rung(engine, &turn->game, turn->rung, turn->effort.seed, &limits)}};
        return;
    }
    limits.max_nodes = turn->effort.limits.max_nodes;
    turn->effort.limits = limits;
    gomoku_engine_forget(engine);
    turn->plan = gomoku_plan_opening(engine, &turn->procedure, &turn->game, &turn->effort);
}

static gboolean on_pause_ended(gpointer task)
{
    g_task_return_pointer(task, g_task_get_task_data(task), NULL);
    return G_SOURCE_REMOVE;
}

/* What is left of the pause passes in the main loop, so the engine is free for other jobs. */
static void on_planned(G_GNUC_UNUSED GObject *queue, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(GTask) task = user_data;
    const Turn *turn = gomoku_engine_queue_run_finish(result);
    if (g_task_return_error_if_cancelled(task))
        return;
    const gint64 left = turn->pause_end - g_get_monotonic_time();
    g_autoptr(GSource) pause =
        g_timeout_source_new(left > 0 ? (guint)(left / G_TIME_SPAN_MILLISECOND) + 1 : 0);
    g_task_set_task_data(task, g_memdup2(&turn->plan, sizeof turn->plan), g_free);
    g_task_attach_source(task, pause, on_pause_ended);
}

void gomoku_turn_plan_async(GomokuEngineQueue *queue, const GomokuState *state, int pause_ms,
                            GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data)
{
    gomoku_engine_queue_run_async(queue, plan_turn, turn_new(state, pause_ms), g_free, cancellable,
                                  on_planned, g_task_new(queue, cancellable, callback, user_data));
}

const GomokuPlan *gomoku_turn_plan_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}
