/* Clocks, on a time source that moves only when a test says so. */
#include "play/save.h"
#include "play/turn.h"
#include "storage/store.h"
#include "support/sessions.h"

enum { MAIN_MS = 60000, INCREMENT_MS = 2000 };

static gint64 read_time(gpointer now)
{
    return *(gint64 *)now;
}

static GomokuSession *start_timed(GomokuSetup setup, gint64 *now)
{
    GomokuSession *session = gomoku_session_new(0);
    setup.time = (GomokuTimeControl){MAIN_MS, INCREMENT_MS};
    gomoku_session_set_time_source(session, read_time, now);
    gomoku_session_start(session, &setup);
    return session;
}

static void pass_time(gint64 *now, int ms)
{
    *now += ms * G_TIME_SPAN_MILLISECOND;
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

static void assert_times(GomokuSession *session, int first, int second)
{
    ck_assert_int_eq(gomoku_session_get_state(session)->time_left_ms[0], first);
    ck_assert_int_eq(gomoku_session_get_state(session)->time_left_ms[1], second);
}

static void assert_flag_fell(GomokuSession *session, int seat)
{
    const GomokuState *state = gomoku_session_get_state(session);
    ck_assert_int_eq(state->game.ending, GOMOKU_ENDING_TIME);
    ck_assert_int_eq(gomoku_game_get_winner(&state->game),
                     gomoku_setup_get_color(&state->setup, 1 - seat));
    ck_assert(state->time_left_ms[seat] == 0 && !gomoku_session_can_undo(session));
}

START_TEST(clocks_follow_the_seat_and_a_turn_earns_one_increment)
{
    gint64 now = 0;
    GomokuSetup setup = friends_setup("freestyle");
    setup.opening = GOMOKU_OPENING_SWAP2;
    g_autoptr(GomokuSession) session = start_timed(setup, &now);
    pass_time(&now, 10250);
    play_moves(session, "h8 i9 c3");
    assert_times(session, 51750, 60000);
    pass_time(&now, 5000);
    play_moves(session, "black");
    assert_times(session, 51750, 57000);
    pass_time(&now, 700);
    play_moves(session, "a1");
    assert_times(session, 53050, 57000);
    pass_time(&now, 1000);
    assert_times(session, 53050, 56000);
    gomoku_session_undo(session);
    pass_time(&now, 3000);
    assert_times(session, 50050, 56000);
}
END_TEST

START_TEST(the_flag_falls_during_a_choice)
{
    gint64 now = 0;
    GomokuSetup setup = friends_setup("freestyle");
    setup.opening = GOMOKU_OPENING_SWAP2;
    g_autoptr(GomokuSession) session = start_timed(setup, &now);
    play_moves(session, _i == 0 ? "h8 i9 c3" : "h8 i9 c3 two d4 e5");
    pass_time(&now, MAIN_MS + _i * INCREMENT_MS - 1);
    ck_assert(gomoku_session_is_persons_turn(session));
    pass_time(&now, 1);
    assert_flag_fell(session, 1 - _i);
    ck_assert(!gomoku_session_play(session, GOMOKU_TAKE_BLACK, NULL));

    restart_session(session);
    assert_flag_fell(session, 1 - _i);
    g_autofree char *text = gomoku_save_write(gomoku_session_get_state(session));
    assert_contains(text, _i == 0 ? "RE[B+T]" : "RE[W+T]");
}
END_TEST

START_TEST(a_move_that_beats_the_tick_but_not_the_flag_is_too_late)
{
    gint64 now = 0;
    g_autoptr(GomokuSession) session = start_timed(friends_setup("freestyle"), &now);
    now += MAIN_MS * G_TIME_SPAN_MILLISECOND;
    ck_assert(!gomoku_session_play(session, gomoku_point_parse("h8"), NULL));
    assert_flag_fell(session, 0);
}
END_TEST

static void note_done(G_GNUC_UNUSED GObject *queue, G_GNUC_UNUSED GAsyncResult *result,
                      gpointer done)
{
    *(bool *)done = true;
}

START_TEST(the_flag_falls_during_the_computers_search)
{
    gint64 now = 0;
    GomokuSetup setup = computer_setup(GOMOKU_BLACK);
    setup.seats[1].rung = GOMOKU_RUNG_MASTER;
    setup.opening = _i == 0 ? GOMOKU_OPENING_NONE : GOMOKU_OPENING_SWAP2;
    g_autoptr(GomokuSession) session = start_timed(setup, &now);
    const char *moves = _i == 0 ? "h8" : "h8 i9 c3";
    play_moves(session, moves);
    ck_assert(gomoku_session_is_thinking(session));
    const GomokuState waiting = *gomoku_session_get_state(session);
    pass_time(&now, MAIN_MS);
    assert_flag_fell(session, 1);

    /* Once a later job has answered, the search has stopped, and its move was dropped. */
    bool done = false;
    gomoku_turn_plan_async(gomoku_session_get_engine_queue(session), &waiting, 0, NULL, note_done,
                           &done);
    while (!done)
        g_main_context_iteration(NULL, TRUE);
    assert_moves(session, moves);
}
END_TEST

START_TEST(no_time_runs_in_a_pause_or_before_a_restored_game_continues)
{
    gint64 now = 0;
    g_autoptr(GomokuSession) session = start_timed(friends_setup("freestyle"), &now);
    pass_time(&now, 400);
    gomoku_session_pause(session);
    pass_time(&now, 10 * MAIN_MS);
    gomoku_session_resume(session);
    pass_time(&now, 600);
    assert_times(session, 59000, 60000);

    restart_session(session);
    ck_assert(gomoku_session_is_paused(session));
    pass_time(&now, 10 * MAIN_MS);
    gomoku_session_resume(session);
    pass_time(&now, 1000);
    assert_times(session, 58000, 60000);
}
END_TEST

static void count_warning(int *count)
{
    (*count)++;
}

START_TEST(low_time_warns_once_and_the_disk_is_never_far_behind)
{
    gint64 now = 0;
    int n_warnings = 0;
    g_autofree char *folder = make_scratch_folder();
    g_autoptr(GomokuStore) store = gomoku_store_new(folder);
    g_autoptr(GomokuSession) session = start_timed(friends_setup("freestyle"), &now);
    g_signal_connect_swapped(session, "ran-low", G_CALLBACK(count_warning), &n_warnings);
    gomoku_store_follow(store, session);
    play_moves(session, "h8");
    for (int left = MAIN_MS - 1000; left > 0; left -= 1000) {
        pass_time(&now, 1000);
        ck_assert_int_eq(n_warnings, left <= 10000);
        ck_assert(gomoku_store_flush(store, NULL));
        g_autofree char *kept_path = NULL;
        g_autofree GomokuState *saved = gomoku_store_load(store, &kept_path, NULL);
        ck_assert_int_lt(saved->time_left_ms[1] - left, 3000);
    }
}
END_TEST

START_TEST(the_computers_shares_last_a_whole_board)
{
    const GomokuTimeControl control = {MAIN_MS, _i * INCREMENT_MS};
    const int overhead_ms = 5;
    int left = control.main_ms;
    ck_assert_int_gt(gomoku_time_get_share(&control, left), 1500);
    for (int turn = 0; turn < 19 * 19 / 2; turn++) {
        left -= gomoku_time_get_share(&control, left) + overhead_ms;
        ck_assert_int_gt(left, 0);
        left = gomoku_time_add_increment(&control, left);
    }
}
END_TEST

START_TEST(master_goes_by_its_clock_and_not_its_thinking_time)
{
    gint64 now = 0;
    g_autoptr(GomokuSession) session = start_timed(computer_setup(GOMOKU_BLACK), &now);
    g_autofree GomokuState *state = g_memdup2(gomoku_session_get_state(session), sizeof *state);
    state->setup.seats[1].rung = GOMOKU_RUNG_MASTER;
    state->setup.seats[1].thinking_ms = G_MAXINT;
    state->time_left_ms[1] = 1100;
    gomoku_session_restore(session, state);
    play_moves(session, "b2");
    wait_for_computer(session);
    assert_times(session, MAIN_MS + INCREMENT_MS, 1100 + INCREMENT_MS);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, clocks_follow_the_seat_and_a_turn_earns_one_increment);
    tcase_add_loop_test(tests, the_flag_falls_during_a_choice, 0, 2);
    tcase_add_test(tests, a_move_that_beats_the_tick_but_not_the_flag_is_too_late);
    tcase_add_loop_test(tests, the_flag_falls_during_the_computers_search, 0, 2);
    tcase_add_test(tests, no_time_runs_in_a_pause_or_before_a_restored_game_continues);
    tcase_add_test(tests, low_time_warns_once_and_the_disk_is_never_far_behind);
    tcase_add_loop_test(tests, the_computers_shares_last_a_whole_board, 0, 2);
    tcase_add_test(tests, master_goes_by_its_clock_and_not_its_thinking_time);
}
