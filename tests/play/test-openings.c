/* Every path through Swap2, Swap and Pro, from both seats. test-renju.c has Renju's. */
#include "support/sessions.h"

static const struct {
    GomokuOpening opening;
    char black;
    const char *acts;
    const char *actors; /* before each act and after the last: O opens, S is the second player */
} paths[] = {
    {GOMOKU_OPENING_NONE, 'O', "h8 i9", "OSO"},
    {GOMOKU_OPENING_SWAP2, 'O', "h8 i9 c3 white a1 a2", "OOOSSOS"},
    {GOMOKU_OPENING_SWAP2, 'S', "h8 i9 c3 black a1 a2", "OOOSOSO"},
    {GOMOKU_OPENING_SWAP2, 'O', "h8 i9 c3 two d4 e5 black a1 a2", "OOOSSSOSOS"},
    {GOMOKU_OPENING_SWAP2, 'S', "h8 i9 c3 two d4 e5 white a1 a2", "OOOSSSOOSO"},
    {GOMOKU_OPENING_SWAP, 'O', "h8 i9 c3 white a1 a2", "OOOSSOS"},
    {GOMOKU_OPENING_SWAP, 'S', "h8 i9 c3 black a1 a2", "OOOSOSO"},
    {GOMOKU_OPENING_PRO, 'O', "h8 i9 k8 i8", "OSOSO"},
    {GOMOKU_OPENING_LONG_PRO, 'O', "h8 i9 l8 i8", "OSOSO"},
};

START_TEST(each_path_plays_undoes_redoes_and_restarts_at_every_step)
{
    const int opener = _i % 2;
    const char *actors = paths[_i / 2].actors;
    const int black_seat = opener ^ (paths[_i / 2].black == 'S');
    g_auto(GStrv) acts = g_strsplit(paths[_i / 2].acts, " ", -1);
    const int n_acts = (int)g_strv_length(acts);
    GomokuSetup setup = friends_setup(opener ? "exact" : "renju");
    setup.opening = paths[_i / 2].opening;
    setup.black_seat = opener;
    g_autoptr(GomokuSession) session = start_session(setup);
    const GomokuState *state = gomoku_session_get_state(session);

    for (int is_redo = 0; is_redo < 2; is_redo++) {
        for (int i = 0; i < n_acts; i++) {
            if (is_redo)
                gomoku_session_redo(session);
            else
                play_moves(session, acts[i]);
            restart_session(session);
            ck_assert_int_eq(gomoku_state_get_actor(state), opener ^ (actors[i + 1] == 'S'));
        }
        ck_assert(state->setup.black_seat == black_seat && !gomoku_session_can_redo(session));
        for (int i = n_acts - 1; i >= 0; i--) {
            gomoku_session_undo(session);
            restart_session(session);
            ck_assert_int_eq(gomoku_state_get_actor(state), opener ^ (actors[i] == 'S'));
        }
        ck_assert(state->setup.black_seat == opener && !gomoku_session_can_undo(session));
    }
}
END_TEST

static GomokuSession *start_against_computer(GomokuOpening opening, int opener)
{
    GomokuSetup setup = computer_setup(opener == 0 ? GOMOKU_BLACK : GOMOKU_WHITE);
    setup.opening = opening;
    return start_session(setup);
}

static void play_on_free_points(GomokuSession *session, int count)
{
    for (int i = 0; count > 0; i++)
        count -= gomoku_session_play(session, gomoku_point_nth(i, GOMOKU_STANDARD_SIZE), NULL);
}

START_TEST(the_computer_opens_and_follows_each_choice)
{
    static const char *const choices[] = {"black", "white", "two"};
    g_autoptr(GomokuSession) session =
        start_against_computer(_i < 3 ? GOMOKU_OPENING_SWAP2 : GOMOKU_OPENING_SWAP, 1);
    const GomokuState *state = gomoku_session_get_state(session);
    wait_for_computer(session);
    ck_assert_int_eq(gomoku_state_get_step(state), GOMOKU_STEP_SWAP);
    ck_assert(!gomoku_session_can_undo(session));

    play_moves(session, choices[_i % 3]);
    play_on_free_points(session, _i % 3);
    wait_for_computer(session);
    ck_assert_int_eq(gomoku_state_get_step(state), GOMOKU_STEP_PLAY);
    ck_assert_int_eq(state->game.turn, gomoku_setup_get_color(&state->setup, 0));
    if (_i != 2)
        ck_assert_int_eq(state->setup.black_seat, _i % 3);

    /* One undo for each thing the person did leads back to the offer, and no further. */
    for (int i = 0; i <= _i % 3; i++)
        gomoku_session_undo(session);
    ck_assert(gomoku_state_get_step(state) == GOMOKU_STEP_SWAP && state->game.n_moves == 3);
    ck_assert(state->setup.black_seat == 1 && !gomoku_session_can_undo(session));
}
END_TEST

START_TEST(the_computer_takes_the_better_side_of_a_lopsided_offer)
{
    const bool black_is_better = _i % 2;
    g_autoptr(GomokuSession) session =
        start_against_computer(_i < 2 ? GOMOKU_OPENING_SWAP2 : GOMOKU_OPENING_SWAP, 0);
    const GomokuState *state = gomoku_session_get_state(session);
    play_moves(session, black_is_better ? "h8 a1 i9" : "a1 h8 o15");
    wait_for_computer(session);
    ck_assert_int_eq(state->setup.black_seat, black_is_better);
    ck_assert_int_eq(state->game.n_moves, black_is_better ? 3 : 4);

    gomoku_session_undo(session);
    ck_assert(state->game.n_moves == 2 && state->setup.black_seat == 0);
    gomoku_session_redo(session);
    ck_assert(state->setup.black_seat == black_is_better && !gomoku_session_is_thinking(session));
}
END_TEST

START_TEST(the_computer_and_the_hint_keep_to_pro)
{
    g_autoptr(GomokuSession) session =
        start_against_computer(_i < 2 ? GOMOKU_OPENING_PRO : GOMOKU_OPENING_LONG_PRO, _i % 2);
    const GomokuGame *game = &gomoku_session_get_state(session)->game;
    while (game->n_moves < 3) {
        if (gomoku_session_is_thinking(session)) {
            wait_for_computer(session);
        } else {
            wait_for_hint(session);
            ck_assert(gomoku_session_play(session, gomoku_session_get_hint(session), NULL));
        }
    }
    ck_assert_int_eq(game->moves[0], gomoku_point_parse("h8"));
    ck_assert_int_gt(MAX(ABS(gomoku_point_column(game->moves[2]) - 7),
                         ABS(gomoku_point_row(game->moves[2]) - 7)),
                     _i < 2 ? 2 : 3);
}
END_TEST

START_TEST(a_hint_at_a_choice_names_a_colour)
{
    GomokuSetup setup = friends_setup("freestyle");
    setup.opening = GOMOKU_OPENING_SWAP2;
    g_autoptr(GomokuSession) session = start_session(setup);
    play_moves(session, "h8 a1 i9");
    wait_for_hint(session);
    ck_assert_int_eq(gomoku_session_get_hinted_decision(session), GOMOKU_TAKE_BLACK);
    ck_assert_int_eq(gomoku_session_get_hint(session), GOMOKU_NO_POINT);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_path_plays_undoes_redoes_and_restarts_at_every_step, 0,
                        2 * G_N_ELEMENTS(paths));
    tcase_add_loop_test(tests, the_computer_opens_and_follows_each_choice, 0, 5);
    tcase_add_loop_test(tests, the_computer_takes_the_better_side_of_a_lopsided_offer, 0, 4);
    tcase_add_loop_test(tests, the_computer_and_the_hint_keep_to_pro, 0, 4);
    tcase_add_test(tests, a_hint_at_a_choice_names_a_colour);
}
