/* The state of an attempt at a challenge. Plain data, so a job can work on a copy.
 *
 *   ASKING ── play, show, hint ──▶ THINKING ── think ──▶ PLAYING ── step … ──▶ ASKING or ENDED */
#pragma once

#include "coach/puzzles/check-answer.h"

typedef enum {
    GOMOKU_PHASE_ASKING,
    GOMOKU_PHASE_THINKING, /* waits for gomoku_attempt_think() */
    GOMOKU_PHASE_PLAYING,  /* waits for gomoku_attempt_step() */
    GOMOKU_PHASE_ENDED,
} GomokuPhase;

typedef enum { GOMOKU_HELP_NONE, GOMOKU_HELP_CLUE, GOMOKU_HELP_POINT, GOMOKU_HELP_SHOW } GomokuHelp;

typedef struct {
    GomokuChallenge challenge;
    GomokuGame game; /* as it shows */
    GomokuProcedure procedure;
    GomokuPhase phase;
    GomokuHelp help;
    GomokuRuling ruling; /* on the move that was tried or shown last */
    GomokuPoint tried;
    GomokuPoint trap;  /* a block that was forbidden, or GOMOKU_NO_POINT */
    GomokuLine threat; /* the clue for a defence */

    int n_correct;   /* the game's moves up to the last question */
    GomokuLine plan; /* from there: a good move, or a whole proof */
    bool has_proof;
    GomokuLine script; /* being played */
    int n_played;
} GomokuAttempt;

void gomoku_attempt_start(GomokuAttempt *attempt, const GomokuChallenge *challenge);
/* Whether a point can be given as the answer now. */
bool gomoku_attempt_check(const GomokuAttempt *attempt, GomokuPoint point, GError **error);
/* Takes a point that passed the check. */
void gomoku_attempt_play(GomokuAttempt *attempt, GomokuPoint point);
/* While asking: first a clue, if there is one, and then the point. */
void gomoku_attempt_hint(GomokuAttempt *attempt);
/* Plays the solution out from the last question. */
void gomoku_attempt_show(GomokuAttempt *attempt);
/* Takes back a wrong move. After anything else, starts again. */
void gomoku_attempt_retry(GomokuAttempt *attempt);

/* Slow. Only the cancellation in `limits` counts. */
void gomoku_attempt_think(GomokuAttempt *attempt, GomokuEngine *engine, const GomokuLimits *limits);
void gomoku_attempt_step(GomokuAttempt *attempt);

/* The moves and offers that have been made since the challenge's position. */
int gomoku_attempt_count_acts(const GomokuAttempt *attempt);
/* Whether the person reached the goal, as against being shown. */
bool gomoku_attempt_is_solved(const GomokuAttempt *attempt);
bool gomoku_attempt_is_wrong(const GomokuAttempt *attempt);
