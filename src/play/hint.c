/* The session's hints. */
#include "play/session-private.h"
#include "play/turn.h"

typedef struct {
    GomokuGame game;
    bool by_master;
    GomokuReason reason;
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
    gomoku_coach_hint(engine, &job->game, job->by_master, limits, &job->reason);
}

/* After a cancelled job, the session may be gone. */
static void on_consulted(G_GNUC_UNUSED GObject *thinker, GAsyncResult *result, gpointer session)
{
    const Consultation *job = gomoku_thinker_run_finish(result);
    if (job == NULL)
        return;
    GOMOKU_SESSION(session)->reason = job->reason;
    give_hint(session, job->reason.move);
}

static void on_opening_planned(G_GNUC_UNUSED GObject *thinker, GAsyncResult *result,
                               gpointer session)
{
    const GomokuPlan plan = gomoku_turn_plan_finish(result);
    if (plan.n_acts > 0)
        give_hint(session, plan.acts[0]);
}

static bool is_in_opening(const GomokuSession *self)
{
    return gomoku_state_get_step(&self->state) != GOMOKU_STEP_PLAY;
}

void gomoku_session_ask_hint(GomokuSession *self)
{
    gomoku_session_resume(self);
    if (!gomoku_session_can_hint(self) || self->hint != GOMOKU_NO_POINT || self->job != NULL)
        return;

    self->job = g_cancellable_new();
    if (is_in_opening(self)) {
        gomoku_turn_plan_async(self->thinker, &self->state, 0, self->job, on_opening_planned, self);
        return;
    }
    Consultation *job = g_new(Consultation, 1);
    *job = (Consultation){.game = self->state.game, .by_master = self->hints_by_master};
    gomoku_thinker_run_async(self->thinker, consult, job, g_free, self->job, on_consulted, self);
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

const GomokuReason *gomoku_session_get_reason(GomokuSession *self)
{
    return self->hint != GOMOKU_NO_POINT && !is_in_opening(self) ? &self->reason : NULL;
}

bool gomoku_session_is_consulting(GomokuSession *self)
{
    return self->job != NULL && gomoku_session_is_persons_turn(self) &&
           (self->hints_by_master || is_in_opening(self));
}

bool gomoku_session_can_hint(GomokuSession *self)
{
    return !self->state.setup.without_hints && gomoku_session_is_persons_turn(self);
}
