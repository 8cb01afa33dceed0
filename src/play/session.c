#include "play/session.h"

#include "play/match.h"
#include "play/turn.h"

#include <glib/gi18n-lib.h>

struct _GomokuSession {
    GObject parent_instance;

    GomokuState state;
    bool suspended;
    GomokuClock *clock;
    int pause_ms;
    bool hints_by_master;
    bool warns;

    GomokuEngineQueue *queue;
    GCancellable *move_job;   /* the computer's turn, a hint, or the check of a person's move */
    GCancellable *assess_job; /* a draw offer, or once the game is over, the opening's verdict */

    /* These hold for one position. */
    GomokuAct hint;
    GomokuHint advice;     /* the hint's reasons, outside an opening procedure */
    GomokuPoint held_move; /* being checked for a blunder, or found to be one */
    GomokuBlunder blunder;
    bool was_warned[GOMOKU_POINT_LIMIT];
    GomokuDrawOffer draw_offer;
    bool has_verdict;
    GomokuVerdict verdict;
};

G_DEFINE_FINAL_TYPE(GomokuSession, gomoku_session, G_TYPE_OBJECT)

enum { REPLACING, CHANGED, MOVED, DECLARED, TICKED, RAN_LOW, N_SIGNALS };
static guint signals[N_SIGNALS];

/* A job's input and its answer. When a job was cancelled, its session may be gone. */
typedef struct {
    GomokuGame game;
    GomokuPoint move;
    bool by_master;
    union {
        GomokuHint hint;
        GomokuBlunder blunder;
        GomokuVerdict verdict;
        bool accepts_draw;
    };
} Job;

static void on_planned(GObject *queue, GAsyncResult *result, gpointer user_data);

static void emit_changed(GomokuSession *self)
{
    g_signal_emit(self, signals[CHANGED], 0);
}

static void cancel_job(GCancellable **slot)
{
    g_cancellable_cancel(*slot);
    g_clear_object(slot);
}

static void start_job(GomokuSession *self, GCancellable **slot, const Job *job, GomokuJobFunc run,
                      GAsyncReadyCallback callback)
{
    cancel_job(slot);
    *slot = g_cancellable_new();
    gomoku_engine_queue_run_async(self->queue, run, g_memdup2(job, sizeof *job), g_free, *slot,
                                  callback, self);
}

static void plan_turn(GomokuSession *self, GAsyncReadyCallback callback)
{
    self->move_job = g_cancellable_new();
    gomoku_turn_plan_async(self->queue, &self->state, self->pause_ms, self->move_job, callback,
                           self);
}

static void assess_opening(GomokuEngine *engine, const GomokuLimits *limits, gpointer data)
{
    Job *job = data;
    job->verdict = gomoku_assess_opening(engine, &job->game, limits);
}

static void on_opening_assessed(G_GNUC_UNUSED GObject *queue, GAsyncResult *result,
                                gpointer session)
{
    const Job *job = gomoku_engine_queue_run_finish(result);
    if (job == NULL)
        return;
    GomokuSession *self = session;
    self->has_verdict = true;
    self->verdict = job->verdict;
    emit_changed(self);
}

static void ask_for_verdict(GomokuSession *self)
{
    const int n_stones = gomoku_procedure_count_stones(&self->state.procedure);
    if (n_stones == 0 || self->state.game.n_moves < n_stones)
        return;
    Job job = {.game = self->state.game};
    gomoku_game_reopen(&job.game);
    gomoku_game_rewind(&job.game, n_stones);
    start_job(self, &self->assess_job, &job, assess_opening, on_opening_assessed);
}

/* Every change of position ends here, so no job outlives the position it was asked about. */
static void enter_position(GomokuSession *self, bool suspended)
{
    GomokuState *state = &self->state;
    cancel_job(&self->move_job);
    cancel_job(&self->assess_job);
    self->hint = self->held_move = GOMOKU_NO_POINT;
    memset(self->was_warned, 0, sizeof self->was_warned);
    self->draw_offer = GOMOKU_DRAW_OFFER_NONE;
    self->has_verdict = false;
    while (gomoku_game_must_pass(&state->game)) {
        state->n_redo = 0;
        gomoku_game_play(&state->game, GOMOKU_PASS, NULL);
    }

    self->suspended = suspended && !gomoku_state_is_over(state);
    gomoku_clock_run(self->clock, gomoku_session_can_pause(self)
                                      ? &state->time_left_ms[gomoku_state_get_actor(state)]
                                      : NULL);
    if (!suspended && gomoku_state_is_computers_turn(state))
        plan_turn(self, on_planned);
    if (gomoku_state_is_over(state))
        ask_for_verdict(self);
    emit_changed(self);
}

/* Ends the game by resignation, time or agreement. A draw has GOMOKU_NO_SEAT as its loser. */
static void end_game(GomokuSession *self, int loser, GomokuEnding ending)
{
    GomokuState *state = &self->state;
    const GomokuResult loss =
        loser == state->setup.black_seat ? GOMOKU_RESULT_WHITE : GOMOKU_RESULT_BLACK;
    gomoku_game_declare(&state->game, loser == GOMOKU_NO_SEAT ? GOMOKU_RESULT_DRAW : loss, ending);
    state->n_redo = 0;
    enter_position(self, false);
    g_signal_emit(self, signals[DECLARED], 0);
}

/* Charges the time used so far. False if the flag has fallen, which ends the game. */
static bool update_clock(GomokuSession *self)
{
    if (gomoku_clock_update(self->clock))
        return true;
    end_game(self, gomoku_state_get_actor(&self->state), GOMOKU_ENDING_TIME);
    return false;
}

static void on_tick(gpointer owner)
{
    GomokuSession *self = owner;
    const GomokuTimeControl *control = &self->state.setup.time;
    const int *left_ms = &self->state.time_left_ms[gomoku_state_get_actor(&self->state)];
    const bool was_low = gomoku_time_is_low(control, *left_ms);
    if (!update_clock(self))
        return;
    g_signal_emit(self, signals[TICKED], 0);
    if (!was_low && gomoku_time_is_low(control, *left_ms) && gomoku_session_is_persons_turn(self))
        g_signal_emit(self, signals[RAN_LOW], 0);
}

static void apply_plan(GomokuSession *self, const GomokuPlan *plan)
{
    GomokuState *state = &self->state;
    const int actor = gomoku_state_get_actor(state);
    const int n_stones = gomoku_board_count_stones(&state->game.board);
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
    if (gomoku_board_count_stones(&state->game.board) > n_stones)
        g_signal_emit(self, signals[MOVED], 0);
}

static void on_planned(G_GNUC_UNUSED GObject *queue, GAsyncResult *result, gpointer user_data)
{
    const GomokuPlan *plan = gomoku_turn_plan_finish(result);
    if (plan == NULL)
        return;

    GomokuSession *self = user_data;
    g_clear_object(&self->move_job);
    if (update_clock(self))
        apply_plan(self, plan);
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

void gomoku_session_reset_score(GomokuSession *self)
{
    self->state.score = (GomokuScore){0};
    self->state.is_unscored = gomoku_state_is_over(&self->state);
    emit_changed(self);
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
    if (gomoku_session_can_pause(self) && update_clock(self))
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
    /* Only Renju's procedures let a player pass. enter_position() does it for one who must. */
    if (act == GOMOKU_PASS && !gomoku_opening_is_renjus(self->state.setup.opening))
        act = GOMOKU_NO_POINT;
    GomokuState trial = self->state;
    return gomoku_state_act(&trial, act, error);
}

static void check_move(GomokuEngine *engine, const GomokuLimits *limits, gpointer data)
{
    Job *job = data;
    gomoku_coach_find_blunder(engine, &job->game, job->move, limits, &job->blunder);
}

static void on_move_checked(G_GNUC_UNUSED GObject *queue, GAsyncResult *result, gpointer session)
{
    const Job *job = gomoku_engine_queue_run_finish(result);
    GomokuSession *self = session;
    if (job == NULL || !update_clock(self))
        return;
    g_clear_object(&self->move_job);
    if (job->blunder.kind == GOMOKU_BLUNDER_NONE) {
        apply_plan(self, &(GomokuPlan){1, {job->move}});
        return;
    }
    self->blunder = job->blunder;
    self->was_warned[job->move] = true;
    self->state.n_hints++;
    emit_changed(self);
}

static bool is_in_opening(const GomokuSession *self)
{
    return gomoku_state_get_step(&self->state) != GOMOKU_STEP_PLAY;
}

bool gomoku_session_play(GomokuSession *self, GomokuAct act, GError **error)
{
    update_clock(self);
    if (!gomoku_session_check(self, act, error))
        return false;
    if (!self->warns || self->state.setup.without_hints || is_in_opening(self) ||
        act == GOMOKU_PASS || act == self->hint || self->was_warned[act]) {
        apply_plan(self, &(GomokuPlan){1, {act}});
        return true;
    }
    self->held_move = act;
    start_job(self, &self->move_job, &(Job){.game = self->state.game, .move = act}, check_move,
              on_move_checked);
    emit_changed(self);
    return true;
}

void gomoku_session_undo(GomokuSession *self)
{
    if (self->state.setup.allow_undo && update_clock(self) && gomoku_state_undo(&self->state))
        enter_position(self, false);
}

void gomoku_session_redo(GomokuSession *self)
{
    if (!gomoku_session_can_redo(self) || !update_clock(self))
        return;
    gomoku_state_redo(&self->state);
    enter_position(self, false);
}

static void give_hint(GomokuSession *self, GomokuAct hint)
{
    g_clear_object(&self->move_job);
    self->hint = hint;
    self->state.n_hints++;
    emit_changed(self);
}

static void find_hint(GomokuEngine *engine, const GomokuLimits *limits, gpointer data)
{
    Job *job = data;
    gomoku_coach_hint(engine, &job->game, job->by_master, limits, &job->hint);
}

static void on_hint_found(G_GNUC_UNUSED GObject *queue, GAsyncResult *result, gpointer session)
{
    const Job *job = gomoku_engine_queue_run_finish(result);
    if (job == NULL)
        return;
    GOMOKU_SESSION(session)->advice = job->hint;
    give_hint(session, job->hint.reason.move);
}

static void on_hint_planned(G_GNUC_UNUSED GObject *queue, GAsyncResult *result, gpointer session)
{
    const GomokuPlan *plan = gomoku_turn_plan_finish(result);
    if (plan != NULL)
        give_hint(session, plan->acts[0]);
}

void gomoku_session_ask_hint(GomokuSession *self)
{
    gomoku_session_resume(self);
    if (!gomoku_session_can_hint(self) || gomoku_session_is_seeking_hint(self))
        return;
    gomoku_session_cancel(self);
    if (self->hint != GOMOKU_NO_POINT)
        return;
    if (is_in_opening(self))
        plan_turn(self, on_hint_planned);
    else
        start_job(self, &self->move_job,
                  &(Job){.game = self->state.game, .by_master = self->hints_by_master}, find_hint,
                  on_hint_found);
}

void gomoku_session_cancel(GomokuSession *self)
{
    if (!gomoku_session_is_seeking_hint(self) && self->held_move == GOMOKU_NO_POINT)
        return;
    cancel_job(&self->move_job);
    self->held_move = GOMOKU_NO_POINT;
    emit_changed(self);
}

void gomoku_session_resign(GomokuSession *self)
{
    if (gomoku_session_can_resign(self) && update_clock(self))
        end_game(self, gomoku_session_get_resigning_seat(self), GOMOKU_ENDING_RESIGNATION);
}

static void consider_draw(GomokuEngine *engine, const GomokuLimits *limits, gpointer data)
{
    Job *job = data;
    job->accepts_draw =
        gomoku_assess_accepts_draw(engine, &job->game, gomoku_color_other(job->game.turn), limits);
}

static void on_draw_considered(G_GNUC_UNUSED GObject *queue, GAsyncResult *result,
                               gpointer user_data)
{
    const Job *job = gomoku_engine_queue_run_finish(result);
    GomokuSession *self = user_data;
    if (job == NULL || !update_clock(self))
        return;
    if (job->accepts_draw) {
        end_game(self, GOMOKU_NO_SEAT, GOMOKU_ENDING_AGREEMENT);
    } else {
        self->draw_offer = GOMOKU_DRAW_OFFER_DECLINED;
        emit_changed(self);
    }
}

void gomoku_session_offer_draw(GomokuSession *self)
{
    if (!gomoku_session_can_offer_draw(self) || !update_clock(self))
        return;
    const GomokuState *state = &self->state;
    if (!gomoku_setup_has_computer(&state->setup)) {
        end_game(self, GOMOKU_NO_SEAT, GOMOKU_ENDING_AGREEMENT);
        return;
    }
    gomoku_session_resume(self);
    self->draw_offer = GOMOKU_DRAW_OFFER_PENDING;
    start_job(self, &self->assess_job, &(Job){.game = state->game}, consider_draw,
              on_draw_considered);
    emit_changed(self);
}

GomokuEngineQueue *gomoku_session_get_engine_queue(GomokuSession *self)
{
    return self->queue;
}

const GomokuState *gomoku_session_get_state(GomokuSession *self)
{
    return &self->state;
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

GomokuPoint gomoku_session_get_held_move(GomokuSession *self)
{
    return self->held_move;
}

const GomokuBlunder *gomoku_session_get_warning(GomokuSession *self)
{
    return self->held_move != GOMOKU_NO_POINT && self->move_job == NULL ? &self->blunder : NULL;
}

int gomoku_session_get_resigning_seat(GomokuSession *self)
{
    return gomoku_setup_has_computer(&self->state.setup) ? 0 : gomoku_state_get_actor(&self->state);
}

GomokuDrawOffer gomoku_session_get_draw_offer(GomokuSession *self)
{
    return self->draw_offer;
}

const GomokuVerdict *gomoku_session_get_verdict(GomokuSession *self)
{
    return self->has_verdict ? &self->verdict : NULL;
}

bool gomoku_session_is_seeking_hint(GomokuSession *self)
{
    return self->move_job != NULL && gomoku_session_is_persons_turn(self) &&
           self->held_move == GOMOKU_NO_POINT;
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
    return self->move_job != NULL && gomoku_state_is_computers_turn(&self->state);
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

bool gomoku_session_can_hint(GomokuSession *self)
{
    return !self->state.setup.without_hints && gomoku_session_is_persons_turn(self);
}

bool gomoku_session_can_resign(GomokuSession *self)
{
    return !gomoku_state_is_over(&self->state) && self->state.game.n_moves > self->state.n_given;
}

bool gomoku_session_can_offer_draw(GomokuSession *self)
{
    return gomoku_session_can_resign(self) && gomoku_session_is_persons_turn(self) &&
           !is_in_opening(self) && self->draw_offer == GOMOKU_DRAW_OFFER_NONE;
}

static void gomoku_session_dispose(GObject *object)
{
    GomokuSession *self = GOMOKU_SESSION(object);
    cancel_job(&self->move_job);
    cancel_job(&self->assess_job);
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

void gomoku_session_set_hints_by_master(GomokuSession *self, bool by_master)
{
    self->hints_by_master = by_master;
}

void gomoku_session_set_warns(GomokuSession *self, bool warns)
{
    self->warns = warns;
}
