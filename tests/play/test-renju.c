/* Renju's opening procedures in a session: every path from both seats, and passing. */
#include "play/save.h"
#include "support/sessions.h"

/* Each act starts with its player's colour. A "?" is a chance to swap, which is tried both ways. */
static const struct {
    GomokuOpening opening;
    int n_swaps;
    const char *acts;
} paths[] = {
    {GOMOKU_OPENING_RIF, 1, "Bh8 Bh9 Bj10 W? Wg7 Bi7 Bi9 Wi9 Wo1 Bo2"},
    {GOMOKU_OPENING_YAMAGUCHI, 1, "Bh8 Bh9 Bj10 B1 W? Wg7 Bi7 Wi7 Wo1"},
    {GOMOKU_OPENING_YAMAGUCHI, 1, "Bh8 Bh9 Bj10 B3 W? Wg7 Bi7 Bi8 Bi9 Wi8 Wo1"},
    {GOMOKU_OPENING_SOOSORV_8, 2, "Bh8 Bi9 Bj7 W? Wg7 W1 B? Bi7 Wi7 Wo1"},
    {GOMOKU_OPENING_SOOSORV_8, 2,
     "Bh8 Bi9 Bj7 W? Wg7 W8 B? Ba1 Ba2 Ba3 Ba4 Ba5 Ba6 Ba7 Ba8 Wa8 Wo1"},
    {GOMOKU_OPENING_TARAGUCHI_10, 5, "Bh8 W? Wi9 B? Bj7 W? Wk8 B? Bd8 W? Wo1 Bo2"},
    {GOMOKU_OPENING_TARAGUCHI_10, 3,
     "Bh8 W? Wi9 B? Bj7 W? Wk8 Bten Ba1 Ba2 Ba3 Ba4 Ba5 Ba6 Ba7 Ba8 Ba9 Ba10 Wa1 Wo1"},
};

enum { MAIN_MS = 60000, INCREMENT_MS = 2000, ACT_MS = 100, MAX_ACTS = 24 };

static gint64 read_time(gpointer now)
{
    return *(gint64 *)now;
}

static GomokuSetup renju_setup(GomokuOpening opening, int opener)
{
    GomokuSetup setup = friends_setup("renju");
    setup.opening = opening;
    setup.black_seat = opener;
    return setup;
}

/* Plays it on the clock, with a restart after each act. Notes who acted. */
static void play_path(GomokuSession *session, GStrv acts, unsigned swaps, gint64 *now,
                      int actors[MAX_ACTS])
{
    const GomokuState *state = gomoku_session_get_state(session);
    int black_seat = state->setup.black_seat;
    int left_ms[GOMOKU_N_SEATS] = {MAIN_MS, MAIN_MS};
    for (int i = 0; acts[i] != NULL; i++) {
        const bool by_black = acts[i][0] == 'B';
        const char *act = acts[i] + 1;
        actors[i] = black_seat ^ !by_black;
        ck_assert_int_eq(gomoku_state_get_actor(state), actors[i]);
        if (act[0] == '?') {
            act = by_black != (swaps & 1) ? "black" : "white";
            black_seat ^= (int)(swaps & 1);
            swaps >>= 1;
        }
        gomoku_session_resume(session);
        *now += ACT_MS * G_TIME_SPAN_MILLISECOND;
        play_moves(session, act);
        restart_session(session);
        left_ms[actors[i]] +=
            (gomoku_state_get_actor(state) != actors[i] ? INCREMENT_MS : 0) - ACT_MS;
        ck_assert_mem_eq(state->time_left_ms, left_ms, sizeof left_ms);
        ck_assert_int_eq(state->setup.black_seat, black_seat);
    }
}

START_TEST(each_path_keeps_time_restarts_undoes_and_goes_on_to_the_next_game)
{
    g_auto(GStrv) acts = g_strsplit(paths[_i / 2].acts, " ", -1);
    const int opener = _i % 2;
    GomokuSetup setup = renju_setup(paths[_i / 2].opening, opener);
    setup.time = (GomokuTimeControl){MAIN_MS, INCREMENT_MS};
    setup.n_games = 2;
    gint64 now = 0;
    g_autoptr(GomokuSession) session = gomoku_session_new(0);
    gomoku_session_set_time_source(session, read_time, &now);
    const GomokuState *state = gomoku_session_get_state(session);

    for (unsigned swaps = 0; swaps < 1U << paths[_i / 2].n_swaps; swaps++) {
        int actors[MAX_ACTS] = {0};
        gomoku_session_start(session, &setup);
        play_path(session, acts, swaps, &now, actors);
        const GomokuState end = *state;
        for (int i = (int)g_strv_length(acts) - 1; i >= 0; i--) {
            gomoku_session_undo(session);
            restart_session(session);
            ck_assert_int_eq(gomoku_state_get_actor(state), actors[i]);
        }
        ck_assert(state->setup.black_seat == opener && !gomoku_session_can_undo(session));
        while (gomoku_session_can_redo(session))
            gomoku_session_redo(session);
        ck_assert(gomoku_game_has_same_position(&state->game, &end.game));
        ck_assert_int_eq(state->setup.black_seat, end.setup.black_seat);

        gomoku_session_resign(session);
        gomoku_session_start_next_game(session);
        ck_assert(gomoku_state_get_actor(state) == 1 - opener && state->procedure.n_acts == 0);
    }
}
END_TEST

/* The first act that is allowed, trying decisions before points. */
static void act_somehow(GomokuSession *session, GomokuAct preferred)
{
    if (gomoku_session_play(session, preferred, NULL) ||
        gomoku_session_play(session, GOMOKU_TAKE_BLACK, NULL) ||
        gomoku_session_play(session, gomoku_act_declare(9), NULL) ||
        gomoku_session_play(session, gomoku_act_declare(3), NULL))
        return;
    for (int i = 0; !gomoku_session_play(session, gomoku_point_nth(i, GOMOKU_STANDARD_SIZE), NULL);)
        ck_assert_int_lt(++i, GOMOKU_MAX_STONES);
}

/* On a clock that stands at one second, Master has no time at all. */
START_TEST(the_computer_follows_each_choice_in_both_seats_however_short_of_time)
{
    static const GomokuAct choices[] = {GOMOKU_TAKE_BLACK, GOMOKU_TAKE_WHITE, GOMOKU_OFFER_TEN};
    GomokuSetup setup = renju_setup(GOMOKU_OPENING_RIF + _i / 6, _i % 2);
    setup.seats[1] = gomoku_seat_make_computer(GOMOKU_RUNG_MASTER, 0);
    setup.time.main_ms = 1000;
    gint64 now = 0;
    g_autoptr(GomokuSession) session = gomoku_session_new(0);
    gomoku_session_set_time_source(session, read_time, &now);
    gomoku_session_start(session, &setup);
    const GomokuState *state = gomoku_session_get_state(session);

    int n_own_acts = 0;
    while (gomoku_state_get_step(state) != GOMOKU_STEP_PLAY ||
           gomoku_session_is_thinking(session)) {
        if (gomoku_session_is_thinking(session)) {
            wait_for_computer(session);
            continue;
        }
        ck_assert(!gomoku_session_can_offer_draw(session));
        ck_assert(!gomoku_session_check(session, GOMOKU_PASS, NULL));
        restart_session(session);
        act_somehow(session, choices[_i / 2 % 3]);
        n_own_acts++;
    }
    ck_assert_int_eq(state->game.n_moves, state->setup.black_seat == 0 ? 6 : 5);
    for (int i = 0; i < n_own_acts; i++) {
        ck_assert(gomoku_session_can_undo(session));
        gomoku_session_undo(session);
        ck_assert(gomoku_session_is_persons_turn(session));
    }
    ck_assert(!gomoku_session_can_undo(session));
}
END_TEST

START_TEST(a_hint_names_a_number_and_then_a_move_that_is_not_yet_offered)
{
    g_autoptr(GomokuSession) session = start_session(renju_setup(GOMOKU_OPENING_SOOSORV_8, 0));
    play_moves(session, "h8 h9 i9 white a1");
    wait_for_hint(session);
    ck_assert_int_eq(gomoku_session_get_hinted_decision(session), gomoku_act_declare(8));
    play_moves(session, "2 black");
    for (int i = 0; i < 2; i++) {
        wait_for_hint(session);
        ck_assert(gomoku_session_play(session, gomoku_session_get_hint(session), NULL));
    }
    ck_assert_int_eq(gomoku_state_get_step(gomoku_session_get_state(session)), GOMOKU_STEP_SELECT);
}
END_TEST

START_TEST(a_pass_is_a_move_to_undo_and_two_make_a_draw)
{
    g_autoptr(GomokuSession) session = start_session(renju_setup(GOMOKU_OPENING_RIF, 0));
    const GomokuState *state = gomoku_session_get_state(session);
    gomoku_session_set_warns(session, true);
    play_moves(session, "h8 h9 j10 white g7 i7 i9 i9 pass");
    restart_session(session);
    play_moves(session, "pass");
    ck_assert_int_eq(state->game.ending, GOMOKU_ENDING_TWO_PASSES);
    restart_session(session);
    for (int n_moves = 6; n_moves >= 5; n_moves--) {
        gomoku_session_undo(session);
        ck_assert_int_eq(state->game.n_moves, n_moves);
    }
    restart_session(session);
    gomoku_session_redo(session);
    assert_moves(session, "h8 h9 j10 g7 i9 pass");
}
END_TEST

START_TEST(the_computer_answers_a_pass)
{
    GomokuSetup setup = renju_setup(GOMOKU_OPENING_RIF, 0);
    g_autoptr(GomokuSession) session = start_session(setup);
    play_moves(session, "h8 h9 j10 black g7 i7 i9 i9");
    GomokuState state = *gomoku_session_get_state(session);
    state.setup.seats[1] =
        gomoku_seat_make_computer(_i ? GOMOKU_RUNG_MASTER : GOMOKU_RUNG_EASY, 20);
    gomoku_session_restore(session, &state);
    play_moves(session, "pass");
    wait_for_computer(session);
    ck_assert_int_eq(
        gomoku_board_count(&gomoku_session_get_state(session)->game.board, GOMOKU_BLACK), 4);
    gomoku_session_undo(session);
    assert_moves(session, "h8 h9 j10 g7 i9");
}
END_TEST

START_TEST(nobody_passes_by_choice_without_one_of_these_procedures)
{
    g_autoptr(GomokuSession) session =
        start_session(renju_setup(_i ? GOMOKU_OPENING_SWAP : GOMOKU_OPENING_NONE, 0));
    play_moves(session, _i ? "h8 h9 j10 white a1 a2" : "h8 h9 j10 a1 a2");
    ck_assert(!gomoku_session_play(session, GOMOKU_PASS, NULL));
}
END_TEST

START_TEST(a_game_saved_among_its_offers_opens_whole)
{
    g_autofree char *folder = data_path("saves");
    g_autofree char *text = read_file(folder, "soosorv-8.sgf");
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autofree GomokuState *state = gomoku_save_read(bytes, NULL);
    const GomokuOffers offers = gomoku_procedure_get_offers(&state->procedure);
    ck_assert(gomoku_state_get_step(state) == GOMOKU_STEP_OFFER && state->setup.black_seat == 1);
    ck_assert(gomoku_procedure_count_offers(&state->procedure) == 4 && offers.count == 2);
    ck_assert_int_eq(offers.points[1], gomoku_point_parse("j8"));
    ck_assert(state->n_redo == 1 && state->redo[0] == gomoku_point_parse("g9"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_path_keeps_time_restarts_undoes_and_goes_on_to_the_next_game, 0,
                        2 * G_N_ELEMENTS(paths));
    tcase_add_loop_test(tests, the_computer_follows_each_choice_in_both_seats_however_short_of_time,
                        0, 24);
    tcase_add_test(tests, a_hint_names_a_number_and_then_a_move_that_is_not_yet_offered);
    tcase_add_test(tests, a_pass_is_a_move_to_undo_and_two_make_a_draw);
    tcase_add_loop_test(tests, the_computer_answers_a_pass, 0, 2);
    tcase_add_loop_test(tests, nobody_passes_by_choice_without_one_of_these_procedures, 0, 2);
    tcase_add_test(tests, a_game_saved_among_its_offers_opens_whole);
}
