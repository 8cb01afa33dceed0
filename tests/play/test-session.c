#include "support/sessions.h"

static const GomokuGame *game_of(GomokuSession *session)
{
    return &gomoku_session_get_state(session)->game;
}

/* Gives cancelled jobs time to finish and report. */
static void let_jobs_land(void)
{
    for (int i = 0; i < 100; i++) {
        g_usleep(2000);
        while (g_main_context_iteration(NULL, FALSE))
            continue;
    }
}

START_TEST(between_friends_undo_and_redo_take_one_move)
{
    g_autoptr(GomokuSession) session = start_session(friends_setup("freestyle"));
    play_moves(session, "h8 i9 j10");
    gomoku_session_undo(session);
    gomoku_session_undo(session);
    assert_moves(session, "h8");
    gomoku_session_redo(session);
    assert_moves(session, "h8 i9");
    play_moves(session, "a1");
    ck_assert(!gomoku_session_can_redo(session));
    ck_assert_int_eq(gomoku_session_get_state(session)->n_undos, 2);
}
END_TEST

START_TEST(undo_takes_the_reply_too_and_redo_returns_the_same_one)
{
    g_autoptr(GomokuSession) session = start_session(computer_setup(GOMOKU_BLACK));
    play_moves(session, "h8");
    ck_assert(!gomoku_session_play(session, gomoku_point_parse("a1"), NULL));
    wait_for_computer(session);
    g_autofree char *moves = format_moves(game_of(session));
    gomoku_session_undo(session);
    assert_moves(session, "");
    gomoku_session_redo(session);
    assert_moves(session, moves);
    ck_assert(!gomoku_session_is_thinking(session));
}
END_TEST

START_TEST(undo_while_thinking_takes_only_your_move)
{
    g_autoptr(GomokuSession) session = start_session(computer_setup(GOMOKU_BLACK));
    play_moves(session, "h8");
    wait_for_computer(session);
    play_moves(session, "a1");
    g_usleep(_i * 100000UL); /* the second time round, the answer is already on its way */
    gomoku_session_undo(session);
    let_jobs_land();
    ck_assert_int_eq(game_of(session)->n_moves, 2);
    ck_assert_int_eq(gomoku_session_get_hint(session), GOMOKU_NO_POINT);
    gomoku_session_redo(session);
    wait_for_computer(session);
    ck_assert_int_eq(game_of(session)->n_moves, 4);
}
END_TEST

START_TEST(undo_is_off_when_only_the_computer_has_moved_or_it_is_not_allowed)
{
    g_autoptr(GomokuSession) session = start_session(computer_setup(GOMOKU_WHITE));
    wait_for_computer(session);
    ck_assert(!gomoku_session_can_undo(session));

    GomokuSetup strict = friends_setup("freestyle");
    strict.allow_undo = false;
    gomoku_session_start(session, &strict);
    play_moves(session, "h8");
    gomoku_session_undo(session);
    assert_moves(session, "h8");
}
END_TEST

START_TEST(undo_works_after_the_computer_has_won)
{
    g_autoptr(GomokuSession) session = start_session(computer_setup(GOMOKU_BLACK));
    for (int i = 0; game_of(session)->result == GOMOKU_RESULT_NONE; i++) {
        if (gomoku_session_play(session, gomoku_point_nth(7 * i, 15), NULL))
            wait_for_computer(session);
    }
    const int n_moves = game_of(session)->n_moves;
    ck_assert_int_eq(game_of(session)->result, GOMOKU_RESULT_WHITE);
    gomoku_session_undo(session);
    ck_assert_int_eq(game_of(session)->n_moves, n_moves - 2);
    ck_assert(gomoku_session_is_persons_turn(session));
}
END_TEST

START_TEST(the_forced_pass_is_played_undone_and_redone)
{
    g_autofree char *moves = edge_case_moves("Black passes");
    g_autoptr(GomokuSession) session = start_session(friends_setup("renju"));
    ck_assert(!gomoku_session_play(session, GOMOKU_PASS, NULL));
    play_moves(session, moves);
    ck_assert_int_eq(gomoku_game_get_last_move(game_of(session)), GOMOKU_PASS);
    gomoku_session_undo(session);
    ck_assert_int_eq(game_of(session)->n_moves, 223);
    gomoku_session_redo(session);
    play_moves(session, "d1");
    ck_assert_int_eq(game_of(session)->result, GOMOKU_RESULT_DRAW);
}
END_TEST

START_TEST(a_last_point_that_is_forbidden_to_both_is_a_draw)
{
    GomokuSetup setup = friends_setup("freestyle+no-overline+both");
    setup.rules.size = 6;
    g_autoptr(GomokuSession) session = start_session(setup);
    play_moves(session, "a1a5a2b5a3c1a4c2a6c4b1c5b2c6b3d2b4d4b6d6d1e1d3e2d5e5e3e6e4f1f2f4f3f6f5");
    ck_assert_int_eq(game_of(session)->ending, GOMOKU_ENDING_TWO_PASSES);
    restart_session(session);
    gomoku_session_undo(session);
    ck_assert_int_eq(game_of(session)->n_moves, 34);
    gomoku_session_redo(session);
    ck_assert_int_eq(game_of(session)->ending, GOMOKU_ENDING_TWO_PASSES);
}
END_TEST

START_TEST(a_hint_counts_once_and_never_outlives_its_position)
{
    g_autoptr(GomokuSession) session = start_session(friends_setup("freestyle"));
    play_moves(session, "h8 a1 i8 a3 j8 g8 k8");
    gomoku_session_ask_hint(session);
    gomoku_session_ask_hint(session);
    while (gomoku_session_get_hint(session) == GOMOKU_NO_POINT)
        g_main_context_iteration(NULL, TRUE);
    gomoku_session_ask_hint(session);
    ck_assert_int_eq(gomoku_session_get_hint(session), gomoku_point_parse("l8"));

    play_moves(session, "l8");
    gomoku_session_ask_hint(session);
    play_moves(session, "o1");
    let_jobs_land();
    ck_assert_int_eq(gomoku_session_get_hint(session), GOMOKU_NO_POINT);
    ck_assert_int_eq(gomoku_session_get_state(session)->n_hints, 1);
}
END_TEST

START_TEST(a_hint_can_be_cancelled_and_then_counts_for_nothing)
{
    g_autoptr(GomokuSession) session = start_session(friends_setup("freestyle"));
    gomoku_session_ask_hint(session);
    ck_assert(gomoku_session_is_seeking_hint(session));
    gomoku_session_cancel(session);
    ck_assert(!gomoku_session_is_seeking_hint(session));
    let_jobs_land();
    ck_assert_int_eq(gomoku_session_get_hint(session), GOMOKU_NO_POINT);
    ck_assert_int_eq(gomoku_session_get_state(session)->n_hints, 0);
}
END_TEST

static void play_checked(GomokuSession *session, const char *move)
{
    play_moves(session, move);
    while (gomoku_session_get_held_move(session) != GOMOKU_NO_POINT &&
           gomoku_session_get_warning(session) == NULL)
        g_main_context_iteration(NULL, TRUE);
}

START_TEST(a_blunder_is_asked_about_once_and_counts_as_a_hint)
{
    g_autoptr(GomokuSession) session = start_session(friends_setup("freestyle"));
    const GomokuState *state = gomoku_session_get_state(session);
    play_moves(session, "h8 i9 i8 g8 j8 j9");
    gomoku_session_set_warns(session, true);
    play_checked(session, "k8");
    ck_assert_int_eq(state->game.n_moves, 7);
    ck_assert_int_eq(state->n_hints, 0);

    play_checked(session, "a1");
    ck_assert_int_eq(gomoku_session_get_warning(session)->kind, GOMOKU_BLUNDER_LOSES);
    ck_assert_int_eq(state->game.n_moves, 7);
    gomoku_session_cancel(session);
    ck_assert_ptr_null(gomoku_session_get_warning(session));

    play_moves(session, "a1");
    ck_assert_int_eq(state->game.n_moves, 8);
    ck_assert_int_eq(state->n_hints, 1);
}
END_TEST

START_TEST(a_game_without_hints_has_no_warnings)
{
    GomokuSetup setup = friends_setup("freestyle");
    setup.without_hints = true;
    g_autoptr(GomokuSession) session = start_session(setup);
    gomoku_session_set_warns(session, true);
    play_moves(session, "h8 i9 i8 g8 j8 j9 k8 a1");
    assert_moves(session, "h8 i9 i8 g8 j8 j9 k8 a1");
}
END_TEST

START_TEST(a_restored_game_waits_until_it_is_resumed)
{
    const GomokuState state = {.setup = computer_setup(GOMOKU_BLACK),
                               .game = game_from_moves("freestyle", "h8")};
    g_autoptr(GomokuSession) session = gomoku_session_new(0);
    gomoku_session_restore(session, &state);
    ck_assert(gomoku_session_is_suspended(session) && !gomoku_session_is_thinking(session));
    gomoku_session_resume(session);
    wait_for_computer(session);
    ck_assert_int_eq(game_of(session)->n_moves, 2);
}
END_TEST

/* A stale answer would land as a hint or a move that is illegal, or after the session is freed. */
START_TEST(anything_is_safe_at_any_instant)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(7);
    GomokuSession *session = start_session(computer_setup(GOMOKU_BLACK));
    for (int i = 0; i < 2000; i++) {
        const int deed = g_rand_int_range(dice, 0, 40);
        const GomokuSetup setup = computer_setup(i % 2);
        if (deed == 0)
            gomoku_session_start(session, &setup);
        else if (deed < 4)
            gomoku_session_undo(session);
        else if (deed < 7)
            gomoku_session_redo(session);
        else if (deed < 14)
            gomoku_session_ask_hint(session);
        else if (deed < 24)
            gomoku_session_play(session, gomoku_point_nth(g_rand_int_range(dice, 0, 225), 15),
                                NULL);
        else
            g_main_context_iteration(NULL, FALSE);
        g_usleep(g_rand_int_range(dice, 0, 300));

        const GomokuPoint hint = gomoku_session_get_hint(session);
        ck_assert(hint == GOMOKU_NO_POINT || gomoku_session_check(session, hint, NULL));
        ck_assert(game_of(session)->result != GOMOKU_RESULT_NONE ||
                  gomoku_session_is_thinking(session) != gomoku_session_is_persons_turn(session));
    }
    const GomokuSetup setup = computer_setup(GOMOKU_WHITE);
    gomoku_session_start(session, &setup);
    g_object_unref(session);
    let_jobs_land();
}
END_TEST

START_TEST(a_six_is_news_until_a_person_moves)
{
    const GomokuSetup setup = friends_setup("exact");
    GomokuState state;
    gomoku_state_init(&state, &setup);
    state.game = game_from_moves("exact", "a8 a1 b8 c1 c8 e1 e8 g1 f8 i1");
    ck_assert_int_eq(gomoku_state_find_fresh_overline(&state).length, 0);
    ck_assert(gomoku_game_play_text(&state.game, "d8", NULL));
    ck_assert_int_eq(gomoku_state_find_fresh_overline(&state).length, 6);
    ck_assert(gomoku_game_play_text(&state.game, "k1", NULL));
    ck_assert_int_eq(gomoku_state_find_fresh_overline(&state).length, 0);
    state.setup.seats[1] = gomoku_seat_make_computer(GOMOKU_RUNG_EASY, 0);
    ck_assert_int_eq(gomoku_state_find_fresh_overline(&state).length, 6);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_six_is_news_until_a_person_moves);
    tcase_add_test(tests, between_friends_undo_and_redo_take_one_move);
    tcase_add_test(tests, undo_takes_the_reply_too_and_redo_returns_the_same_one);
    tcase_add_loop_test(tests, undo_while_thinking_takes_only_your_move, 0, 2);
    tcase_add_test(tests, undo_is_off_when_only_the_computer_has_moved_or_it_is_not_allowed);
    tcase_add_test(tests, undo_works_after_the_computer_has_won);
    tcase_add_test(tests, the_forced_pass_is_played_undone_and_redone);
    tcase_add_test(tests, a_last_point_that_is_forbidden_to_both_is_a_draw);
    tcase_add_test(tests, a_hint_counts_once_and_never_outlives_its_position);
    tcase_add_test(tests, a_hint_can_be_cancelled_and_then_counts_for_nothing);
    tcase_add_test(tests, a_blunder_is_asked_about_once_and_counts_as_a_hint);
    tcase_add_test(tests, a_game_without_hints_has_no_warnings);
    tcase_add_test(tests, a_restored_game_waits_until_it_is_resumed);
    tcase_add_test(tests, anything_is_safe_at_any_instant);
}
