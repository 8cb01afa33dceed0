/* What session.c shares with ending.c and hint.c. */
#pragma once

#include "play/ending.h"

struct _GomokuSession {
    GObject parent_instance;

    GomokuState state;
    GomokuAct hint;
    GomokuHint advice; /* behind the hint, unless that belongs to an opening procedure */
    bool hints_by_master;
    bool warns;
    GomokuPoint held_move; /* being checked for a blunder, or found to be one */
    GomokuBlunder blunder;
    bool was_warned[GOMOKU_POINT_LIMIT]; /* in this position */
    bool suspended;
    GomokuClock *clock;

    GomokuEngineQueue *queue;
    GCancellable *job; /* the computer's move on its turn, a hint or a check on a person's */
    int pause_ms;

    GCancellable *judging; /* a draw offer while the game goes on, the opening once it is over */
    GomokuOffer offer;
    bool has_verdict;
    GomokuVerdict verdict;
};

void gomoku_session_emit_changed(GomokuSession *self);
void gomoku_session_carry_out(GomokuSession *self, GomokuAct act);
/* Starts checking a person's move for a blunder, if it needs that. */
bool gomoku_session_hold_move(GomokuSession *self, GomokuAct act);
/* Charges the time used so far. False if the flag has fallen, which ends the game. */
bool gomoku_session_keep_time(GomokuSession *self);
/* Ends the game away from the board. GOMOKU_NO_SEAT loses a draw. */
void gomoku_session_declare(GomokuSession *self, int loser, GomokuEnding ending);
/* Starts on the verdict, if the game is over and had an opening. */
void gomoku_session_assess_opening(GomokuSession *self);
