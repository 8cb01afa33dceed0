/* The session's hints and warnings. */
#include "play/session-private.h"
#include "play/turn.h"

typedef struct {
    GomokuGame game;
    bool by_master;
    GomokuHint hint;
} Consultation;

static void give_hint(GomokuSession *self, GomokuAct hint)
{
    g_clear_object(&self->job);
    self->hint = hint;
    self->state.n_hints++;
    gomoku_session_emit_changed(self);
}

static void consult(GomokuEngine *engine, const GomokuLimits *limits, gpointer data)
{
    Consultation *job = data;
    gomoku_coach_hint(engine, &job->game, job->by_master, limits, &job->hint);
}

/* After a cancelled job, the session may be gone. */
static void on_consulted(G_GNUC_UNUSED GObject *queue, GAsyncResult *result, gpointer session)
{
    const Consultation *job = gomoku_engine_queue_run_finish(result);
    if (job == NULL)
        return;
    GOMOKU_SESSION(session)->advice = job->hint;
    give_hint(session, job->hint.reason.move);
}

static void on_opening_planned(G_GNUC_UNUSED GObject *queue, GAsyncResult *result, gpointer session)
{
    const GomokuPlan *plan = gomoku_turn_plan_finish(result);
    if (plan != NULL)
        give_hint(session, plan->acts[0]);
}

static bool is_in_opening(const GomokuSession *self)
{
    return gomoku_state_get_step(&self->state) != GOMOKU_STEP_PLAY;
}

void gomoku_session_ask_hint(GomokuSession *self)
{
    gomoku_session_resume(self);
    if (!gomoku_session_can_hint(self) || gomoku_session_is_seeking_hint(self))
        return;
    gomoku_session_cancel(self);
    if (self->hint != GOMOKU_NO_POINT)
        return;

    self->job = g_cancellable_new();
    if (is_in_opening(self)) {
        gomoku_turn_plan_async(self->queue, &self->state, 0, self->job, on_opening_planned, self);
        return;
    }
    Consultation *job = g_new(Consultation, 1);
    *job = (Consultation){.game = self->state.game, .by_master = self->hints_by_master};
    gomoku_engine_queue_run_async(self->queue, consult, job, g_free, self->job, on_consulted, self);
}

typedef struct {
    GomokuGame game;
    GomokuPoint move;
    GomokuBlunder blunder;
} BlunderJob;

static void check_move(GomokuEngine *engine, const GomokuLimits *limits, gpointer data)
{
    BlunderJob *job = data;
    gomoku_coach_find_blunder(engine, &job->game, job->move, limits, &job->blunder);
}

static void on_move_checked(G_GNUC_UNUSED GObject *queue, GAsyncResult *result, gpointer session)
{
    const BlunderJob *job = gomoku_engine_queue_run_finish(result);
    GomokuSession *self = session;
    if (job == NULL || !gomoku_session_keep_time(self))
        return;
    g_clear_object(&self->job);
    if (job->blunder.kind == GOMOKU_BLUNDER_NONE) {
        gomoku_session_carry_out(self, job->move);
        return;
    }
    self->blunder = job->blunder;
    self->was_warned[job->move] = true;
    self->state.n_hints++;
    gomoku_session_emit_changed(self);
}

static void drop_job(GomokuSession *self)
{
    g_cancellable_cancel(self->job);
    g_clear_object(&self->job);
}

bool gomoku_session_hold_move(GomokuSession *self, GomokuAct act)
{
    if (!self->warns || self->state.setup.without_hints || is_in_opening(self) ||
        act == self->hint || self->was_warned[act])
        return false;
    drop_job(self);
    self->job = g_cancellable_new();
    self->held_move = act;
    BlunderJob *job = g_new(BlunderJob, 1);
    *job = (BlunderJob){.game = self->state.game, .move = act};
    gomoku_engine_queue_run_async(self->queue, check_move, job, g_free, self->job, on_move_checked,
                                  self);
    gomoku_session_emit_changed(self);
    return true;
}

void gomoku_session_cancel(GomokuSession *self)
{
    if (!gomoku_session_is_seeking_hint(self) && self->held_move == GOMOKU_NO_POINT)
        return;
    drop_job(self);
    self->held_move = GOMOKU_NO_POINT;
    gomoku_session_emit_changed(self);
}

GomokuPoint gomoku_session_get_held_move(GomokuSession *self)
{
    return self->held_move;
}

const GomokuBlunder *gomoku_session_get_warning(GomokuSession *self)
{
    return self->held_move != GOMOKU_NO_POINT && self->job == NULL ? &self->blunder : NULL;
}

void gomoku_session_set_warns(GomokuSession *self, bool warns)
{
    self->warns = warns;
}

void gomoku_session_set_hints_by_master(GomokuSession *self, bool by_master)
{
    self->hints_by_master = by_master;
}

GomokuPoint gomoku_session_get_hint(GomokuSession *self)
{
    return gomoku_act_is_decision(self->hint) ? GOMOKU_NO_POINT : self->hint;
}

GomokuAct gomoku_session_get_hinted_decision(GomokuSession *self)
{
    return gomoku_act_is_decision(self->hint) ? self->hint : GOMOKU_NO_POINT;
}

const GomokuHint *gomoku_session_get_advice(GomokuSession *self)
{
    return self->hint != GOMOKU_NO_POINT && !is_in_opening(self) ? &self->advice : NULL;
}

bool gomoku_session_is_seeking_hint(GomokuSession *self)
{
    return self->job != NULL && gomoku_session_is_persons_turn(self) &&
           self->held_move == GOMOKU_NO_POINT;
}

bool gomoku_session_can_hint(GomokuSession *self)
{
    return !self->state.setup.without_hints && gomoku_session_is_persons_turn(self);
}
