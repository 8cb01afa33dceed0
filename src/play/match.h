/* A match: several games between the same seats, which take turns to open. */
#pragma once

#include "play/state.h"

/* The games that have ended, which includes the one on the board once it has. */
GomokuMatch gomoku_match_get_finished(const GomokuState *state);
/* GOMOKU_NO_SEAT for a draw. */
int gomoku_outcome_get_winner(const GomokuOutcome *outcome);
/* Two for a win, one for a draw. */
int gomoku_outcome_get_half_points(const GomokuOutcome *outcome, int seat);
int gomoku_match_get_half_points(const GomokuMatch *match, int seat);

/* Whether this game is over, and the match is not. */
bool gomoku_match_has_next_game(const GomokuState *state);
void gomoku_match_init_next_game(GomokuState *next, const GomokuState *state);
/* The same game or match once more from its start, opened by the same seat or by the other. */
void gomoku_match_init_again(GomokuState *next, const GomokuState *state, bool swap_seats);
