/* Matches, resigning, draw offers and names. */
#include "play/match.h"
#include "play/save.h"
#include "support/sessions.h"

static void assert_score(GomokuSession *session, int first, int second)
{
    restart_session(session);
    const GomokuMatch match = gomoku_match_get_finished(gomoku_session_get_state(session));
    ck_assert_int_eq(gomoku_match_get_half_points(&match, 0), first);
    ck_assert_int_eq(gomoku_match_get_half_points(&match, 1), second);
}

START_TEST(a_match_alternates_the_opener_and_scores_by_seat)
{
    GomokuSetup setup = friends_setup("exact");
    setup.opening = GOMOKU_OPENING_SWAP2;
    setup.n_games = 4;
    g_autoptr(GomokuSession) session = start_session(setup);
    const GomokuState *state = gomoku_session_get_state(session);
    static const struct {
        const char *acts;
        void (*end)(GomokuSession *session);
        int half_points[GOMOKU_N_SEATS];
    } games[] = {
        {"a1 b1 a2 black b2 a3 b3 a4 b4 a5", NULL, {0, 2}},
        {"a1 b1 a2 black", gomoku_session_resign, {2, 2}},
        {"a1 b1 a2 white", gomoku_session_offer_draw, {3, 3}},
        {"a1 b1 a2 two c1 c2", gomoku_session_resign, {5, 3}},
    };
    for (int i = 0; i < setup.n_games; i++) {
        ck_assert_int_eq(gomoku_state_get_actor(state), i % 2);
        play_moves(session, games[i].acts);
        if (games[i].end != NULL) {
            gomoku_session_start_next_game(session); /* not before this one is over */
            games[i].end(session);
        }
        assert_score(session, games[i].half_points[0], games[i].half_points[1]);
        ck_assert(gomoku_match_has_next_game(state) == (i < 3));
        gomoku_session_start_next_game(session);
        assert_score(session, games[i].half_points[0], games[i].half_points[1]);
    }
    gomoku_session_play_again(session, _i);
    assert_score(session, 0, 0);
    ck_assert_int_eq(gomoku_state_get_actor(state), _i);
}
END_TEST

static void win_as_black(GomokuSession *session)
{
    play_moves(session, "a1 b1 a2 b2 a3 b3 a4 b4 a5");
}

static void win_as_white(GomokuSession *session)
{
    play_moves(session, "h8 b1 a2 b2 a3 b3 a4 b4 a5 b5");
}

START_TEST(a_best_of_match_ends_when_one_seat_cannot_be_caught)
{
    /* Each game's winning seat, or a draw. */
    static const struct {
        int n_games;
        const char *winners;
    } matches[] = {{3, "00"}, {3, "011"}, {3, "0=1"}, {5, "1=1="}, {7, "0101010"}, {4, "0000"}};
    GomokuSetup setup = friends_setup("freestyle");
    setup.n_games = matches[_i].n_games;
    g_autoptr(GomokuSession) session = start_session(setup);
    const GomokuState *state = gomoku_session_get_state(session);
    for (const char *winner = matches[_i].winners; *winner != '\0'; winner++) {
        if (*winner == '=') {
            play_moves(session, "h8");
            gomoku_session_offer_draw(session);
        } else if (*winner - '0' == state->setup.black_seat) {
            win_as_black(session);
        } else {
            win_as_white(session);
        }
        restart_session(session);
        ck_assert(gomoku_state_is_over(state));
        ck_assert(gomoku_match_has_next_game(state) == (winner[1] != '\0'));
        gomoku_session_start_next_game(session);
    }
}
END_TEST

static void assert_running_score(GomokuSession *session, int first, int second, int draws)
{
    restart_session(session);
    const GomokuScore score = gomoku_state_get_running_score(gomoku_session_get_state(session));
    ck_assert_int_eq(score.wins[0], first);
    ck_assert_int_eq(score.wins[1], second);
    ck_assert_int_eq(score.draws, draws);
}

START_TEST(the_running_score_follows_the_players_until_it_is_reset)
{
    g_autoptr(GomokuSession) session = start_session(friends_setup("freestyle"));
    win_as_black(session);
    assert_running_score(session, 1, 0, 0);
    gomoku_session_play_again(session, true);
    assert_running_score(session, 1, 0, 0);
    win_as_black(session);
    assert_running_score(session, 1, 1, 0);
    gomoku_session_undo(session);
    assert_running_score(session, 1, 0, 0);
    gomoku_session_offer_draw(session);
    gomoku_session_play_again(session, false);
    win_as_white(session);
    assert_running_score(session, 2, 0, 1);

    gomoku_session_reset_score(session);
    assert_running_score(session, 0, 0, 0);
    gomoku_session_play_again(session, false);
    win_as_black(session);
    assert_running_score(session, 0, 1, 0);
    const GomokuSetup setup = friends_setup("freestyle");
    gomoku_session_start(session, &setup);
    assert_running_score(session, 0, 0, 0);
}
END_TEST

START_TEST(a_saved_running_score_opens)
{
    g_autofree char *path = data_path("saves/running-score.sgf");
    g_autofree char *text = read_file(path, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autofree GomokuState *state = gomoku_save_read(bytes, NULL);
    const GomokuScore score = gomoku_state_get_running_score(state);
    ck_assert(score.wins[0] == 3 && score.wins[1] == 2 && score.draws == 1);
}
END_TEST

START_TEST(the_person_resigns_even_on_the_computers_turn_and_undo_withdraws_it)
{
    g_autoptr(GomokuSession) session = start_session(computer_setup(GOMOKU_BLACK));
    const GomokuState *state = gomoku_session_get_state(session);
    ck_assert(!gomoku_session_can_resign(session));
    play_moves(session, "h8");
    gomoku_session_resign(session);
    ck_assert(!gomoku_session_is_thinking(session));
    g_autofree char *text = gomoku_save_write(state);
    assert_contains(text, "RE[W+R]");
    restart_session(session);

    gomoku_session_undo(session);
    wait_for_computer(session);
    ck_assert(state->game.n_moves == 2 && state->n_undos == 1);
}
END_TEST

START_TEST(the_computer_accepts_a_draw_only_without_chances)
{
    const bool is_lost = _i;
    const GomokuSetup setup = computer_setup(GOMOKU_BLACK);
    const GomokuGame position =
        game_from_moves("freestyle", is_lost ? "h8 a1 i8 a15 j8 o1" : "a1 h8 a15 i9 o1 h9");
    g_autofree GomokuState *saved = g_new(GomokuState, 1);
    gomoku_state_init(saved, &setup);
    saved->game = position;
    g_autoptr(GomokuSession) session = gomoku_session_new(0);
    gomoku_session_restore(session, saved);

    gomoku_session_offer_draw(session);
    ck_assert_int_eq(gomoku_session_get_draw_offer(session), GOMOKU_DRAW_OFFER_PENDING);
    while (gomoku_session_get_draw_offer(session) == GOMOKU_DRAW_OFFER_PENDING)
        g_main_context_iteration(NULL, TRUE);
    ck_assert_int_eq(gomoku_session_get_state(session)->game.result,
                     is_lost ? GOMOKU_RESULT_DRAW : GOMOKU_RESULT_NONE);
    ck_assert(!gomoku_session_can_offer_draw(session));
    restart_session(session);
}
END_TEST

START_TEST(the_verdict_is_on_the_position_that_was_chosen_from)
{
    GomokuSetup setup = friends_setup("freestyle");
    setup.opening = GOMOKU_OPENING_SWAP2;
    g_autoptr(GomokuSession) session = start_session(setup);
    play_moves(session, _i == 0 ? "h8 a1 i9 white a15" : "a1 h8 o15 two i9 a15 black o1");
    gomoku_session_resign(session);
    while (gomoku_session_get_verdict(session) == NULL)
        g_main_context_iteration(NULL, TRUE);
    ck_assert_int_eq(gomoku_session_get_verdict(session)->favoured, _i);
    ck_assert_int_ge(gomoku_session_get_verdict(session)->advantage, GOMOKU_ADVANTAGE_CLEAR);
    gomoku_session_undo(session);
    ck_assert_ptr_null(gomoku_session_get_verdict(session));
}
END_TEST

START_TEST(hints_can_be_off)
{
    GomokuSetup setup = friends_setup("freestyle");
    setup.without_hints = true;
    g_autoptr(GomokuSession) session = start_session(setup);
    restart_session(session);
    ck_assert(gomoku_session_is_persons_turn(session) && !gomoku_session_can_hint(session));
}
END_TEST

START_TEST(any_text_makes_a_name_that_is_saved)
{
    static const char *const names[][2] = {
        {"  a]b\\c:\n d ", "a]b\\c:  d"},
        {"\xff", "\ufffd"},
        {"오목오목오목오목오목오목오목오목오목오목오목",
         "오목오목오목오목오목오목오목오목오목오목"},
    };
    GomokuSetup setup = friends_setup("freestyle");
    setup.seats[1].name = gomoku_name_make(names[_i][0]);
    g_autoptr(GomokuSession) session = start_session(setup);
    restart_session(session);
    ck_assert_str_eq(gomoku_session_get_state(session)->setup.seats[1].name.text, names[_i][1]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_match_alternates_the_opener_and_scores_by_seat, 0, 2);
    tcase_add_loop_test(tests, a_best_of_match_ends_when_one_seat_cannot_be_caught, 0, 6);
    tcase_add_test(tests, the_running_score_follows_the_players_until_it_is_reset);
    tcase_add_test(tests, a_saved_running_score_opens);
    tcase_add_test(tests, the_person_resigns_even_on_the_computers_turn_and_undo_withdraws_it);
    tcase_add_loop_test(tests, the_computer_accepts_a_draw_only_without_chances, 0, 2);
    tcase_add_loop_test(tests, the_verdict_is_on_the_position_that_was_chosen_from, 0, 2);
    tcase_add_test(tests, hints_can_be_off);
    tcase_add_loop_test(tests, any_text_makes_a_name_that_is_saved, 0, 3);
}
