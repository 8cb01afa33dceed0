/* The game in progress: whose turn it is, undo and redo, hints and warnings, the computer's
 * moves, the clocks, resigning and draw offers.
 *
 * Signals, none with arguments:
 *   replacing  the game is about to give way to another; its state is still there
 *   changed    anything that the getters return may differ
 *   moved      after "changed", when the change was a newly played stone
 *   declared   after "changed", when the game ended by resignation, time or agreement
 *   ticked     a second has gone from the running clock, and nothing else has changed
 *   ran-low    after "ticked", when that left a person short of time */
#pragma once

#include "coach/blunder.h"
#include "coach/hint.h"
#include "play/assess.h"
#include "play/clock.h"
#include "play/engine-queue.h"
#include "play/state.h"

#define GOMOKU_TYPE_SESSION (gomoku_session_get_type())
G_DECLARE_FINAL_TYPE(GomokuSession, gomoku_session, GOMOKU, SESSION, GObject)

/* Of a draw offered to the computer in this position. */
typedef enum {
    GOMOKU_DRAW_OFFER_NONE,
    GOMOKU_DRAW_OFFER_PENDING,
    GOMOKU_DRAW_OFFER_DECLINED
} GomokuDrawOffer;

/* The computer takes at least `pause_ms` over a move, and Master a third of that. Start or restore
 * a game before all else. */
GomokuSession *gomoku_session_new(int pause_ms);
/* Before the first game. */
void gomoku_session_set_time_source(GomokuSession *self, GomokuTimeSource source, gpointer data);
/* From the next hint on. By default, hints come from Hard. */
void gomoku_session_set_hints_by_master(GomokuSession *self, bool by_master);
/* Whether a person's move is held back when it is a blunder, in a game that allows hints. */
void gomoku_session_set_warns(GomokuSession *self, bool warns);

void gomoku_session_start(GomokuSession *self, const GomokuSetup *setup);
/* Plays on from a position, under its rules. Undo never goes back beyond it. */
void gomoku_session_start_from(GomokuSession *self, const GomokuSetup *setup,
                               const GomokuGame *position);
/* Starts this game or match anew, with the other seat to open it if asked. */
void gomoku_session_play_again(GomokuSession *self, bool swap_seats);
/* Sets two friends' running score to nothing, a finished game on the board included. */
void gomoku_session_reset_score(GomokuSession *self);
/* An unfinished game comes back suspended: the computer and the clock wait until it is resumed. */
void gomoku_session_restore(GomokuSession *self, const GomokuState *state);
/* Playing, undoing, redoing and asking for a hint resume the game too. */
void gomoku_session_resume(GomokuSession *self);

/* A person's move, decision or pass. Fails as gomoku_procedure_act() does, or with G_IO_ERROR_BUSY
 * out of turn. With warnings on, the move is first checked; a blunder is played only when repeated.
 */
bool gomoku_session_play(GomokuSession *self, GomokuAct act, GError **error);
/* Whether gomoku_session_play() would accept the act, and if not, why. */
bool gomoku_session_check(GomokuSession *self, GomokuAct act, GError **error);

/* These do nothing when they are not possible. */
void gomoku_session_undo(GomokuSession *self);
void gomoku_session_redo(GomokuSession *self);
void gomoku_session_ask_hint(GomokuSession *self);
/* Gives up a hint that is being looked for, or a move that is held back. */
void gomoku_session_cancel(GomokuSession *self);
void gomoku_session_pause(GomokuSession *self);
void gomoku_session_start_next_game(GomokuSession *self);
void gomoku_session_resign(GomokuSession *self);
/* The computer considers it. Friends have agreed before this is called. */
void gomoku_session_offer_draw(GomokuSession *self);

/* The application's one engine, for other jobs to queue for. */
GomokuEngineQueue *gomoku_session_get_engine_queue(GomokuSession *self);
const GomokuState *gomoku_session_get_state(GomokuSession *self);
/* These are GOMOKU_NO_POINT unless a hint was asked for in this position, and is of that kind. */
GomokuPoint gomoku_session_get_hint(GomokuSession *self);
GomokuAct gomoku_session_get_hinted_decision(GomokuSession *self);
/* NULL without a hint, and for one within an opening procedure. */
const GomokuHint *gomoku_session_get_advice(GomokuSession *self);
bool gomoku_session_is_seeking_hint(GomokuSession *self);
/* The move that is being checked or was warned about, or GOMOKU_NO_POINT. */
GomokuPoint gomoku_session_get_held_move(GomokuSession *self);
/* NULL unless the held move is a blunder. */
const GomokuBlunder *gomoku_session_get_warning(GomokuSession *self);
/* The person against the computer; between friends, whoever's turn it is. */
int gomoku_session_get_resigning_seat(GomokuSession *self);
GomokuDrawOffer gomoku_session_get_draw_offer(GomokuSession *self);
/* How the opening procedure's last position stood. NULL until a moment after the game's end. */
const GomokuVerdict *gomoku_session_get_verdict(GomokuSession *self);
bool gomoku_session_is_suspended(GomokuSession *self);
/* Suspended with a clock stopped, so that the board must not be seen. */
bool gomoku_session_is_paused(GomokuSession *self);
bool gomoku_session_is_thinking(GomokuSession *self);
bool gomoku_session_is_persons_turn(GomokuSession *self);
bool gomoku_session_can_undo(GomokuSession *self);
bool gomoku_session_can_redo(GomokuSession *self);
bool gomoku_session_can_hint(GomokuSession *self);
bool gomoku_session_can_pause(GomokuSession *self);
bool gomoku_session_can_resign(GomokuSession *self);
/* Once in a position, on a person's turn, after the opening procedure. */
bool gomoku_session_can_offer_draw(GomokuSession *self);
