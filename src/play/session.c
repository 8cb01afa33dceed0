#include "play/session.h"

#include <glib/gi18n-lib.h>

struct _GomokuSession {
    GObject parent_instance;

    GomokuState state;
    GomokuPoint hint;
    bool suspended;

    GomokuThinker *thinker;
    GCancellable *job; /* the computer's move on its turn, a hint on a person's */
    int pause_ms;
};

G_DEFINE_FINAL_TYPE(GomokuSession, gomoku_session, G_TYPE_OBJECT)

enum { REPLACING, CHANGED, MOVED, N_SIGNALS };
static guint signals[N_SIGNALS];

static void on_answer(GObject *source, GAsyncResult *result, gpointer user_data);

static bool is_computer(const GomokuSession *self, GomokuColor color)
{
    return gomoku_setup_get_seat(&self->state.setup, color)->is_computer;
}

static void cancel_job(GomokuSession *self)
{
    g_cancellable_cancel(self->job);
    g_clear_object(&self->job);
}

static void start_job(GomokuSession *self)
{
    const GomokuGame *game = &self->state.game;
    const GomokuSeat *seat = gomoku_setup_get_seat(&self->state.setup, game->turn);
    /* Master takes the time it needs, and waits only for the last stone to land. */
    const int pause_ms = seat->level == GOMOKU_LEVEL_MASTER ? self->pause_ms / 3 : self->pause_ms;
    const GomokuQuestion question = {
        .game = *game,
        .is_hint = !seat->is_computer,
        .level = seat->level,
        .thinking_ms = seat->thinking_ms,
        .pause_ms = seat->is_computer ? pause_ms : 0,
    };
    self->job = g_cancellable_new();
    gomoku_thinker_ask_async(self->thinker, &question, self->job, on_answer, self);
}

/* Every change of position ends here, so no job outlives the position it was asked about. */
static void enter_position(GomokuSession *self, bool suspended)
{
    GomokuGame *game = &self->state.game;
    cancel_job(self);
    self->hint = GOMOKU_NO_POINT;
    if (gomoku_game_must_pass(game)) {
        self->state.n_redo = 0;
        gomoku_game_play(game, GOMOKU_PASS, NULL);
    }

    const bool goes_on = game->result == GOMOKU_RESULT_NONE;
    self->suspended = suspended && goes_on;
    if (goes_on && !suspended && is_computer(self, game->turn))
        start_job(self);
    g_signal_emit(self, signals[CHANGED], 0);
}

static bool play_move(GomokuSession *self, GomokuPoint point, GError **error)
{
    if (!gomoku_game_play(&self->state.game, point, error))
        return false;
    self->state.n_redo = 0;
    enter_position(self, false);
    g_signal_emit(self, signals[MOVED], 0);
    return true;
}

static void on_answer(GObject *source, GAsyncResult *result, gpointer user_data)
{
    const GomokuPoint point = gomoku_thinker_ask_finish(GOMOKU_THINKER(source), result);
    if (point == GOMOKU_NO_POINT)
        return; /* cancelled, and the session may be gone */

    GomokuSession *self = user_data;
    g_clear_object(&self->job);
    if (gomoku_session_is_persons_turn(self)) {
        self->hint = point;
        self->state.n_hints++;
        g_signal_emit(self, signals[CHANGED], 0);
        return;
    }

    g_autoptr(GError) error = NULL;
    if (!play_move(self, point, &error))
        g_critical("The engine chose an illegal move: %s", error->message);
}

static void replace_state(GomokuSession *self, const GomokuState *next)
{
    g_signal_emit(self, signals[REPLACING], 0);
    self->state = *next;
    self->state.started = g_get_real_time() / G_USEC_PER_SEC;
    enter_position(self, false);
}

void gomoku_session_start(GomokuSession *self, const GomokuSetup *setup)
{
    GomokuState next = {.setup = *setup};
    gomoku_game_init(&next.game, &setup->rules);
    replace_state(self, &next);
}

void gomoku_session_start_from(GomokuSession *self, const GomokuSetup *setup,
                               const GomokuGame *position)
{
    GomokuState next = {
        .setup = *setup, .game = *position, .from_position = true, .n_given = position->n_moves};
    next.setup.rules = position->board.rules;
    replace_state(self, &next);
}

void gomoku_session_play_again(GomokuSession *self, bool swap_colors)
{
    GomokuSetup setup = self->state.setup;
    GomokuGame position = self->state.game;
    setup.black_seat ^= swap_colors;
    gomoku_game_rewind(&position, self->state.n_given);
    if (self->state.from_position)
        gomoku_session_start_from(self, &setup, &position);
    else
        gomoku_session_start(self, &setup);
}

void gomoku_session_restore(GomokuSession *self, const GomokuState *state)
{
    g_signal_emit(self, signals[REPLACING], 0);
    self->state = *state;
    enter_position(self, gomoku_state_has_moves(state));
}

void gomoku_session_resume(GomokuSession *self)
{
    if (self->suspended)
        enter_position(self, false);
}

bool gomoku_session_check(GomokuSession *self, GomokuPoint point, GError **error)
{
    GomokuGame trial = self->state.game;
    if (trial.result == GOMOKU_RESULT_NONE && is_computer(self, trial.turn)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_BUSY, _("It is the computer’s turn"));
        return false;
    }
    /* Passing is never a choice: enter_position() does it for a player who must. */
    return gomoku_game_play(&trial, point == GOMOKU_PASS ? GOMOKU_NO_POINT : point, error);
}

bool gomoku_session_play(GomokuSession *self, GomokuPoint point, GError **error)
{
    return gomoku_session_check(self, point, error) && play_move(self, point, error);
}

/* The index of the last stone a person played, or -1. */
static int find_last_choice(const GomokuSession *self)
{
    const GomokuGame *game = &self->state.game;
    int index = game->n_moves - 1;
    while (index >= 0 && (game->moves[index] == GOMOKU_PASS ||
                          is_computer(self, gomoku_game_get_mover(game, index))))
        index--;
    return index;
}

void gomoku_session_undo(GomokuSession *self)
{
    if (!gomoku_session_can_undo(self))
        return;

    GomokuState *state = &self->state;
    const int last_choice = find_last_choice(self);
    while (state->game.n_moves > last_choice)
        state->redo[state->n_redo++] = gomoku_game_undo(&state->game);
    state->n_undos++;
    enter_position(self, false);
}

void gomoku_session_redo(GomokuSession *self)
{
    if (!gomoku_session_can_redo(self))
        return;

    GomokuState *state = &self->state;
    do {
        gomoku_game_replay(&state->game, state->redo[--state->n_redo], NULL);
    } while (state->n_redo > 0 && (is_computer(self, state->game.turn) ||
                                   state->redo[state->n_redo - 1] == GOMOKU_PASS));
    enter_position(self, false);
}

void gomoku_session_ask_hint(GomokuSession *self)
{
    gomoku_session_resume(self);
    if (gomoku_session_is_persons_turn(self) && self->hint == GOMOKU_NO_POINT && self->job == NULL)
        start_job(self);
}

GomokuThinker *gomoku_session_get_thinker(GomokuSession *self)
{
    return self->thinker;
}

const GomokuState *gomoku_session_get_state(GomokuSession *self)
{
    return &self->state;
}

GomokuPoint gomoku_session_get_hint(GomokuSession *self)
{
    return self->hint;
}

bool gomoku_session_is_suspended(GomokuSession *self)
{
    return self->suspended;
}

bool gomoku_session_is_thinking(GomokuSession *self)
{
    return self->job != NULL && is_computer(self, self->state.game.turn);
}

bool gomoku_session_is_persons_turn(GomokuSession *self)
{
    const GomokuGame *game = &self->state.game;
    return game->result == GOMOKU_RESULT_NONE && !is_computer(self, game->turn);
}

bool gomoku_session_can_undo(GomokuSession *self)
{
    return self->state.setup.allow_undo && find_last_choice(self) >= self->state.n_given;
}

bool gomoku_session_can_redo(GomokuSession *self)
{
    return self->state.n_redo > 0;
}

static void gomoku_session_dispose(GObject *object)
{
    GomokuSession *self = GOMOKU_SESSION(object);
    cancel_job(self);
    g_clear_object(&self->thinker);
    G_OBJECT_CLASS(gomoku_session_parent_class)->dispose(object);
}

static void gomoku_session_class_init(GomokuSessionClass *klass)
{
    static const char *const names[N_SIGNALS] = {"replacing", "changed", "moved"};
    G_OBJECT_CLASS(klass)->dispose = gomoku_session_dispose;
    for (int i = 0; i < N_SIGNALS; i++)
        signals[i] = g_signal_new(names[i], GOMOKU_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void gomoku_session_init(GomokuSession *self)
{
    self->hint = GOMOKU_NO_POINT;
    self->thinker = gomoku_thinker_new();
}

GomokuSession *gomoku_session_new(int pause_ms)
{
    GomokuSession *self = g_object_new(GOMOKU_TYPE_SESSION, NULL);
    self->pause_ms = pause_ms;
    return self;
}
