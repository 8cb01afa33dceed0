#include "play/match.h"

GomokuOutcome gomoku_state_get_outcome(const GomokuState *state)
{
    return (GomokuOutcome){
        .result = state->game.result,
        .ending = state->game.ending,
        .black_seat = state->setup.black_seat,
        .n_moves = state->game.n_moves,
        .n_hints = state->n_hints,
        .n_undos = state->n_undos,
    };
}

GomokuMatch gomoku_match_get_finished(const GomokuState *state)
{
    GomokuMatch match = state->earlier;
    if (gomoku_state_is_over(state))
        match.games[match.n_games++] = gomoku_state_get_outcome(state);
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

bool gomoku_match_is_over(const GomokuMatch *match, const GomokuSetup *setup)
{
    const int most =
        MAX(gomoku_match_get_half_points(match, 0), gomoku_match_get_half_points(match, 1));
    return match->n_games >= MAX(setup->n_games, 1) ||
           (gomoku_setup_is_best_of(setup) && most > setup->n_games);
}

bool gomoku_match_has_next_game(const GomokuState *state)
{
    const GomokuMatch match = gomoku_match_get_finished(state);
    return gomoku_state_is_over(state) && !gomoku_match_is_over(&match, &state->setup);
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
    next->score = gomoku_state_get_running_score(state);
}

void gomoku_score_add(GomokuScore *score, int winner)
{
    if (winner == GOMOKU_NO_SEAT)
        score->draws++;
    else
        score->wins[winner]++;
}

int gomoku_score_count_games(const GomokuScore *score)
{
    return score->wins[0] + score->wins[1] + score->draws;
}

GomokuScore gomoku_state_get_running_score(const GomokuState *state)
{
    if (!gomoku_setup_keeps_score(&state->setup))
        return (GomokuScore){0};
    GomokuScore score = state->score;
    const GomokuOutcome outcome = gomoku_state_get_outcome(state);
    if (gomoku_state_is_over(state) && !state->is_unscored)
        gomoku_score_add(&score, gomoku_outcome_get_winner(&outcome));
    return score;
}
