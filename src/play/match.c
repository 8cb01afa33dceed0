#include "play/match.h"

GomokuMatch gomoku_match_get_finished(const GomokuState *state)
{
    GomokuMatch match = state->earlier;
    if (gomoku_state_is_over(state))
        match.games[match.n_games++] = (GomokuOutcome){
            .result = state->game.result,
            .ending = state->game.ending,
            .black_seat = state->setup.black_seat,
            .n_moves = state->game.n_moves,
            .n_hints = state->n_hints,
            .n_undos = state->n_undos,
        };
    return match;
}

int gomoku_outcome_get_winner(const GomokuOutcome *outcome)
{
    if (outcome->result == GOMOKU_RESULT_DRAW)
        return GOMOKU_NO_SEAT;
    return outcome->result == GOMOKU_RESULT_BLACK ? outcome->black_seat : 1 - outcome->black_seat;
}

int gomoku_outcome_get_half_points(const GomokuOutcome *outcome, int seat)
{
    const int winner = gomoku_outcome_get_winner(outcome);
    return winner == GOMOKU_NO_SEAT ? 1 : 2 * (winner == seat);
}

int gomoku_match_get_half_points(const GomokuMatch *match, int seat)
{
    int sum = 0;
    for (int i = 0; i < match->n_games; i++)
        sum += gomoku_outcome_get_half_points(&match->games[i], seat);
    return sum;
}

bool gomoku_match_has_next_game(const GomokuState *state)
{
    return gomoku_state_is_over(state) && state->earlier.n_games + 1 < state->setup.n_games;
}

void gomoku_match_init_next_game(GomokuState *next, const GomokuState *state)
{
    gomoku_state_init(next, &state->setup);
    next->setup.black_seat = 1 - gomoku_state_get_opener(state);
    next->earlier = gomoku_match_get_finished(state);
}

void gomoku_match_init_again(GomokuState *next, const GomokuState *state, bool swap_seats)
{
    if (state->from_position) {
        GomokuGame position = state->game;
        gomoku_game_rewind(&position, state->n_given);
        gomoku_state_init_from(next, &state->setup, &position);
    } else {
        gomoku_state_init(next, &state->setup);
    }
    const int first_opener = gomoku_state_get_opener(state) ^ (state->earlier.n_games % 2);
    next->setup.black_seat = first_opener ^ swap_seats;
}
