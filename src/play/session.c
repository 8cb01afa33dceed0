#include "play/match.h"
#include "play/session-private.h"
#include "play/turn.h"

#include <glib/gi18n-lib.h>

G_DEFINE_FINAL_TYPE(GomokuSession, gomoku_session, G_TYPE_OBJECT)

enum { REPLACING, CHANGED, MOVED, DECLARED, TICKED, RAN_LOW, N_SIGNALS };
static guint signals[N_SIGNALS];

static void on_planned(GObject *queue, GAsyncResult *result, gpointer user_data);

void gomoku_session_emit_changed(GomokuSession *self)
{
    g_signal_emit(self, signals[CHANGED], 0);
}

static void cancel_jobs(GomokuSession *self)
{
    g_cancellable_cancel(self->job);
    g_cancellable_cancel(self->judging);
    g_clear_object(&self->job);
    g_clear_object(&self->judging);
}

static void start_job(GomokuSession *self)
{
    self->job = g_cancellable_new();
    gomoku_turn_plan_async(self->queue, &self->state, self->pause_ms, self->job, on_planned, self);
}

/* Every change of position ends here, so no job outlives the position it was asked about. */
static void enter_position(GomokuSession *self, bool suspended)
{
    GomokuState *state = &self->state;
    cancel_jobs(self);
    self->hint = self->held_move = GOMOKU_NO_POINT;
    memset(self->was_warned, 0, sizeof self->was_warned);
    self->offer = GOMOKU_OFFER_NONE;
    self->has_verdict = false;
    if (gomoku_game_must_pass(&state->game)) {
        state->n_redo = 0;
        gomoku_game_play(&state->game, GOMOKU_PASS, NULL);
    }

    self->suspended = suspended && !gomoku_state_is_over(state);
    gomoku_clock_run(self->clock, gomoku_session_can_pause(self)
                                      ? &state->time_left_ms[gomoku_state_get_actor(state)]
                                      : NULL);
    if (!suspended && gomoku_state_is_computers_turn(state))
        start_job(self);
    gomoku_session_assess_opening(self);
    gomoku_session_emit_changed(self);
}

void gomoku_session_declare(GomokuSession *self, int loser, GomokuEnding ending)
{
    GomokuState *state = &self->state;
    const GomokuResult loss =
        loser == state->setup.black_seat ? GOMOKU_RESULT_WHITE : GOMOKU_RESULT_BLACK;
    gomoku_game_declare(&state->game, loser == GOMOKU_NO_SEAT ? GOMOKU_RESULT_DRAW : loss, ending);
    state->n_redo = 0;
    enter_position(self, false);
    g_signal_emit(self, signals[DECLARED], 0);
}

bool gomoku_session_keep_time(GomokuSession *self)
{
    if (gomoku_clock_update(self->clock))
        return true;
    gomoku_session_declare(self, gomoku_state_get_actor(&self->state), GOMOKU_ENDING_TIME);
    return false;
}

static void on_tick(gpointer owner)
{
    GomokuSession *self = owner;
    const GomokuTimeControl *control = &self->state.setup.time;
    const int *left_ms = &self->state.time_left_ms[gomoku_state_get_actor(&self->state)];
    const bool was_low = gomoku_time_is_low(control, *left_ms);
    if (!gomoku_session_keep_time(self))
        return;
    g_signal_emit(self, signals[TICKED], 0);
    if (!was_low && gomoku_time_is_low(control, *left_ms) && gomoku_session_is_persons_turn(self))
        g_signal_emit(self, signals[RAN_LOW], 0);
}

static void carry_out(GomokuSession *self, const GomokuPlan *plan)
{
    GomokuState *state = &self->state;
    const int actor = gomoku_state_get_actor(state);
    const int n_moves = state->game.n_moves;
    for (int i = 0; i < plan->n_acts; i++) {
        g_autoptr(GError) error = NULL;
        if (!gomoku_state_act(state, plan->acts[i], &error)) {
            g_critical("The engine chose an illegal move: %s", error->message);
            return;
        }
    }
    /* A turn earns one increment, however many stones and decisions it holds. */
    if (gomoku_state_get_actor(state) != actor && !gomoku_state_is_over(state))
        state->time_left_ms[actor] =
            gomoku_time_add_increment(&state->setup.time, state->time_left_ms[actor]);
    state->n_redo = 0;
    enter_position(self, false);
    if (state->game.n_moves > n_moves)
        g_signal_emit(self, signals[MOVED], 0);
}

static void on_planned(G_GNUC_UNUSED GObject *queue, GAsyncResult *result, gpointer user_data)
{
    const GomokuPlan *plan = gomoku_turn_plan_finish(result);
    if (plan == NULL)
        return; /* cancelled, and the session may be gone */

    GomokuSession *self = user_data;
    g_clear_object(&self->job);
    if (gomoku_session_keep_time(self))
        carry_out(self, plan);
}

static void replace_state(GomokuSession *self, const GomokuState *next, bool suspended)
{
    g_signal_emit(self, signals[REPLACING], 0);
    self->state = *next;
    enter_position(self, suspended);
}

void gomoku_session_start(GomokuSession *self, const GomokuSetup *setup)
{
    GomokuState next;
    gomoku_state_init(&next, setup);
    replace_state(self, &next, false);
}

void gomoku_session_start_from(GomokuSession *self, const GomokuSetup *setup,
                               const GomokuGame *position)
{
    GomokuState next;
    gomoku_state_init_from(&next, setup, position);
    replace_state(self, &next, false);
}

void gomoku_session_play_again(GomokuSession *self, bool swap_seats)
{
    GomokuState next;
    gomoku_match_init_again(&next, &self->state, swap_seats);
    replace_state(self, &next, false);
}

void gomoku_session_start_next_game(GomokuSession *self)
{
    if (!gomoku_match_has_next_game(&self->state))
        return;
    GomokuState next;
    gomoku_match_init_next_game(&next, &self->state);
    replace_state(self, &next, false);
}

void gomoku_session_restore(GomokuSession *self, const GomokuState *state)
{
    replace_state(self, state,
                  gomoku_state_has_moves(state) || gomoku_setup_is_timed(&state->setup));
}

void gomoku_session_pause(GomokuSession *self)
{
    if (gomoku_session_can_pause(self) && gomoku_session_keep_time(self))
        enter_position(self, true);
}

void gomoku_session_resume(GomokuSession *self)
{
    if (self->suspended)
        enter_position(self, false);
}

bool gomoku_session_check(GomokuSession *self, GomokuAct act, GError **error)
{
    if (gomoku_state_is_computers_turn(&self->state)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_BUSY, _("It is the computer’s turn"));
        return false;
    }
    /* Passing is never a choice: enter_position() does it for a player who must. */
    GomokuState trial = self->state;
    return gomoku_state_act(&trial, act == GOMOKU_PASS ? GOMOKU_NO_POINT : act, error);
}

bool gomoku_session_play(GomokuSession *self, GomokuAct act, GError **error)
{
    gomoku_session_keep_time(self);
    if (!gomoku_session_check(self, act, error))
        return false;
    if (!gomoku_session_hold_move(self, act))
        gomoku_session_carry_out(self, act);
    return true;
}

void gomoku_session_carry_out(GomokuSession *self, GomokuAct act)
{
    carry_out(self, &(GomokuPlan){1, {act}});
}

void gomoku_session_undo(GomokuSession *self)
{
    if (self->state.setup.allow_undo && gomoku_session_keep_time(self) &&
        gomoku_state_undo(&self->state))
        enter_position(self, false);
}

void gomoku_session_redo(GomokuSession *self)
{
    if (!gomoku_session_can_redo(self) || !gomoku_session_keep_time(self))
        return;
    gomoku_state_redo(&self->state);
    enter_position(self, false);
}

GomokuEngineQueue *gomoku_session_get_engine_queue(GomokuSession *self)
{
    return self->queue;
}

const GomokuState *gomoku_session_get_state(GomokuSession *self)
{
    return &self->state;
}

bool gomoku_session_is_suspended(GomokuSession *self)
{
    return self->suspended;
}

bool gomoku_session_is_paused(GomokuSession *self)
{
    return self->suspended && gomoku_setup_is_timed(&self->state.setup);
}

bool gomoku_session_is_thinking(GomokuSession *self)
{
    return self->job != NULL && gomoku_state_is_computers_turn(&self->state);
}

bool gomoku_session_is_persons_turn(GomokuSession *self)
{
    return !gomoku_state_is_over(&self->state) && !gomoku_state_is_computers_turn(&self->state);
}

bool gomoku_session_can_undo(GomokuSession *self)
{
    GomokuState trial = self->state;
    return trial.setup.allow_undo && gomoku_state_undo(&trial);
}

bool gomoku_session_can_redo(GomokuSession *self)
{
    return self->state.n_redo > 0;
}

bool gomoku_session_can_pause(GomokuSession *self)
{
    return gomoku_setup_is_timed(&self->state.setup) && !gomoku_state_is_over(&self->state) &&
           !self->suspended;
}

static void gomoku_session_dispose(GObject *object)
{
    GomokuSession *self = GOMOKU_SESSION(object);
    cancel_jobs(self);
    g_clear_pointer(&self->clock, gomoku_clock_free);
    g_clear_object(&self->queue);
    G_OBJECT_CLASS(gomoku_session_parent_class)->dispose(object);
}

static void gomoku_session_class_init(GomokuSessionClass *klass)
{
    static const char *const names[N_SIGNALS] = {"replacing", "changed", "moved",
                                                 "declared",  "ticked",  "ran-low"};
    G_OBJECT_CLASS(klass)->dispose = gomoku_session_dispose;
    for (int i = 0; i < N_SIGNALS; i++)
        signals[i] = g_signal_new(names[i], GOMOKU_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void gomoku_session_init(GomokuSession *self)
{
    self->hint = self->held_move = GOMOKU_NO_POINT;
    self->queue = gomoku_engine_queue_new();
    self->clock = gomoku_clock_new(on_tick, self);
}

GomokuSession *gomoku_session_new(int pause_ms)
{
    GomokuSession *self = g_object_new(GOMOKU_TYPE_SESSION, NULL);
    self->pause_ms = pause_ms;
    return self;
}

void gomoku_session_set_time_source(GomokuSession *self, GomokuTimeSource source, gpointer data)
{
    gomoku_clock_set_source(self->clock, source, data);
}
