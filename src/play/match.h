/* Several games between the same seats: a match, in which they take turns to open, or two friends'
 * single games with a running score. */
#pragma once

#include "play/state.h"

/* Of the game on the board, which is over. */
GomokuOutcome gomoku_state_get_outcome(const GomokuState *state);
/* The games that have ended, which includes the one on the board once it has. */
GomokuMatch gomoku_match_get_finished(const GomokuState *state);
/* GOMOKU_NO_SEAT for a draw. */
int gomoku_outcome_get_winner(const GomokuOutcome *outcome);
/* Two for a win, one for a draw. */
int gomoku_outcome_get_half_points(const GomokuOutcome *outcome, int seat);
int gomoku_match_get_half_points(const GomokuMatch *match, int seat);

/* Whether these games complete the setup's match, or its single game. */
bool gomoku_match_is_over(const GomokuMatch *match, const GomokuSetup *setup);
/* Whether this game is over, and the match is not. */
bool gomoku_match_has_next_game(const GomokuState *state);
void gomoku_match_init_next_game(GomokuState *next, const GomokuState *state);
/* The same game or match once more from its start, opened by the same seat or by the other.
 * The running score goes on. */
void gomoku_match_init_again(GomokuState *next, const GomokuState *state, bool swap_seats);

/* Counts a win for that seat, or a draw for GOMOKU_NO_SEAT. */
void gomoku_score_add(GomokuScore *score, int winner);
int gomoku_score_count_games(const GomokuScore *score);
/* With the game on the board once it is over. Zeros in a match and against the computer. */
GomokuScore gomoku_state_get_running_score(const GomokuState *state);
