#include "play/state.h"

GomokuName gomoku_name_make(const char *text)
{
    g_autofree char *valid = g_strchug(g_utf8_make_valid(text, -1));
    GomokuName name = {""};
    g_utf8_strncpy(name.text, valid, GOMOKU_MAX_NAME_LENGTH);
    for (char *c = name.text; *c != '\0'; c++) {
        if (g_ascii_iscntrl(*c))
            *c = ' ';
    }
    g_strstrip(name.text);
    return name;
}

void gomoku_state_init(GomokuState *state, const GomokuSetup *setup)
{
    *state = (GomokuState){
        .setup = *setup,
        .procedure = {.opening = setup->opening},
        .time_left_ms = {setup->time.main_ms, setup->time.main_ms},
        .started = g_get_real_time() / G_USEC_PER_SEC,
    };
    gomoku_game_init(&state->game, &state->setup.rules);
}

void gomoku_state_init_from(GomokuState *state, const GomokuSetup *setup,
                            const GomokuGame *position)
{
    GomokuSetup single = *setup;
    single.rules = position->board.rules;
    single.is_tournament = false;
    single.opening = GOMOKU_OPENING_NONE;
    single.n_games = 0;
    gomoku_state_init(state, &single);
    state->game = *position;
    state->from_position = true;
    state->n_given = position->n_moves;
    gomoku_game_reopen(&state->game);
}

GomokuStepKind gomoku_state_get_step(const GomokuState *state)
{
    return gomoku_state_is_over(state) ? GOMOKU_STEP_PLAY
                                       : gomoku_procedure_get_step(&state->procedure)->kind;
}

int gomoku_state_get_opener(const GomokuState *state)
{
    return state->setup.black_seat ^ gomoku_procedure_has_swapped(&state->procedure);
}

int gomoku_state_get_actor(const GomokuState *state)
{
    const int opener = gomoku_state_get_opener(state);
    return gomoku_procedure_is_openers_turn(&state->procedure, &state->game) ? opener : 1 - opener;
}

int gomoku_state_count_given_moves(const GomokuState *state)
{
    return MAX(state->n_given, gomoku_procedure_count_stones(&state->procedure));
}

bool gomoku_state_is_computers_turn(const GomokuState *state)
{
    return !gomoku_state_is_over(state) &&
           !gomoku_seat_is_person(&state->setup.seats[gomoku_state_get_actor(state)]);
}

bool gomoku_state_has_person_won(const GomokuState *state)
{
    const GomokuColor winner = gomoku_game_get_winner(&state->game);
    return winner != GOMOKU_EMPTY && gomoku_setup_is_person(&state->setup, winner);
}

GomokuRow gomoku_state_find_fresh_overline(const GomokuState *state)
{
    const GomokuGame *game = &state->game;
    for (int i = game->n_moves - 1; i >= MAX(game->n_moves - 2, 0) && !gomoku_state_is_over(state);
         i--) {
        const GomokuColor mover = gomoku_game_get_mover(game, i);
        for (int direction = 0; direction < GOMOKU_N_DIRECTIONS && game->moves[i] != GOMOKU_PASS;
             direction++) {
            const GomokuRow row =
                gomoku_board_get_row(&game->board, game->moves[i], mover, direction);
            if (row.length > 5)
                return row;
        }
        if (gomoku_setup_is_person(&state->setup, mover))
            break;
    }
    return (GomokuRow){0};
}

static void update_black_seat(GomokuState *state, int opener)
{
    state->setup.black_seat = opener ^ gomoku_procedure_has_swapped(&state->procedure);
}

bool gomoku_state_act(GomokuState *state, GomokuAct act, GError **error)
{
    const int opener = gomoku_state_get_opener(state);
    if (!gomoku_procedure_act(&state->procedure, &state->game, act, error))
        return false;
    update_black_seat(state, opener);
    return true;
}

static bool undo_persons_act(GomokuState *state)
{
    const int opener = gomoku_state_get_opener(state);
    while (state->game.n_moves > state->n_given) {
        const GomokuAct act = gomoku_procedure_undo(&state->procedure, &state->game);
        state->redo[state->n_redo++] = act;
        update_black_seat(state, opener);
        if (!gomoku_game_must_pass(&state->game) && !gomoku_state_is_computers_turn(state))
            return true;
    }
    return false;
}

bool gomoku_state_undo(GomokuState *state)
{
    /* Undo gives no time back, so the flag would only fall again. */
    if (state->game.ending == GOMOKU_ENDING_TIME)
        return false;
    GomokuState before = *state;
    if (!gomoku_game_reopen(&before.game) && !undo_persons_act(&before))
        return false;
    *state = before;
    state->n_undos++;
    state->is_unscored = false;
    return true;
}

void gomoku_state_redo(GomokuState *state)
{
    do {
        const GomokuAct act = state->redo[--state->n_redo];
        /* A saved game may end on a forbidden move, which only a replay accepts. */
        if (!gomoku_state_act(state, act, NULL))
            gomoku_game_replay(&state->game, act, NULL);
    } while (state->n_redo > 0 &&
             (gomoku_state_is_computers_turn(state) || gomoku_game_must_pass(&state->game)));
}
