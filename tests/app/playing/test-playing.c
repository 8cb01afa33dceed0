#include "app/driver.h"

static void click_point(const App *app, const char *point)
{
    g_autofree char *name = g_strconcat(point, ", *", NULL);
    app_click(app, name);
}

/* Follows the hints until the game ends. */
static void play_by_hints(const App *app)
{
    for (int tries = 0; !app_shows(app, "Play Again"); tries++) {
        wait_a_moment(tries, "the end of the game");
        if (!app_shows(app, "Your turn"))
            continue;
        app_click(app, "Hint");
        g_autofree char *advice = app_read(app, "Try *");
        g_auto(GStrv) words = g_strsplit(advice, " ", -1);
        click_point(app, words[1]);
        app_wait_until_gone(app, advice);
    }
}

START_TEST(a_game_is_won_against_the_computer)
{
    g_auto(App) app = app_new();
    app_launch(&app, "");
    app_wait_for(&app, "Easy");
    play_by_hints(&app);
    /* Easy has its lucky days. */
    for (int n_games = 1; !app_shows(&app, "You win!"); n_games++) {
        ck_assert_int_lt(n_games, 5);
        app_click(&app, "Play Again");
        app_wait_for(&app, "Your turn");
        play_by_hints(&app);
    }
    app_wait_for(&app, "* moves · * hints · 0 undos");
    app_wait_for_saved(&app, "RE[B+]");

    app_click(&app, "Swap Colours");
    app_wait_for(&app, "*, black, last move");
    app_wait_for(&app, "Your turn");
    app_wait_for_saved(&app, "PB[Gomoku (easy)]");
}
END_TEST

START_TEST(two_friends_play_a_game_with_a_forbidden_point)
{
    g_auto(App) app = app_new();
    app_launch(&app, "--opponent=friend --rules=renju");
    const char *const opening[] = {"F8", "A1", "G8", "A2", "H6", "A3", "H7", "A4"};
    for (size_t i = 0; i < G_N_ELEMENTS(opening); i++)
        click_point(&app, opening[i]);
    app_click(&app, "H8, forbidden, double-three");
    app_wait_for(&app, "Black may not make two open threes at once");
    app_wait_for(&app, "Player 1’s turn");

    click_point(&app, "O15");
    click_point(&app, "A5");
    app_wait_for(&app, "Player 2 wins!");
    app_wait_for(&app, "10 moves · 0 hints · 0 undos");
    app_click(&app, "Undo");
    app_wait_for(&app, "Player 2’s turn");
    press_keys("shift+ctrl+z");
    app_wait_for(&app, "10 moves · 0 hints · 1 undo");

    app_click(&app, "Play Again");
    app_wait_for_saved(&app, "XU[0])");
    g_autofree char *games = g_build_filename(app.data, "games", NULL);
    g_auto(GStrv) names = list_folder(games, "");
    ck_assert_uint_eq(g_strv_length(names), 1);
}
END_TEST

START_TEST(confirming_takes_a_second_tap_or_the_button)
{
    g_auto(App) app = app_new();
    write_file(app.home, "glib-2.0/settings/keyfile",
               "[io/github/gomoku_gtk/Gomoku]\nconfirm-moves='always'\n");
    app_launch(&app, "--opponent=friend");

    click_point(&app, "H8");
    app_wait_for(&app, "H8, empty, chosen");
    click_point(&app, "J9");
    app_click(&app, "J9, empty, chosen");
    app_wait_for(&app, "J9, black, last move");
    ck_assert(app_shows(&app, "H8, empty"));

    click_point(&app, "C3");
    app_click(&app, "Place Here");
    app_wait_for(&app, "C3, white, last move");
    ck_assert(!app_shows(&app, "Place Here"));
}
END_TEST

START_TEST(undo_during_thinking_lets_no_stale_move_land)
{
    g_auto(App) app = app_new();
    app_launch(&app, "--opponent=hard");
    press_keys("h 8 Return ctrl+z");
    app_wait_for_saved(&app, "XU[1]XR[hh])");
    g_usleep(G_USEC_PER_SEC); /* twice the computer's pause */
    ck_assert(app_shows(&app, "Your turn") && !app_shows(&app, "*, *last move"));

    press_keys("shift+ctrl+z");
    app_wait_for(&app, "*, white, last move");
    press_keys("a 1 Return ctrl+w");
    app_wait_for_exit(&app);
    app_wait_for_saved(&app, ";B[ao]");
}
END_TEST

START_TEST(the_keyboard_alone_is_enough)
{
    g_auto(App) app = app_new();
    app_launch(&app, "--opponent=friend --rules=large");
    press_keys("Up Right Return");
    app_wait_for(&app, "K11, black, last move");
    type_moves("k11");
    app_wait_for(&app, "K11 already has a stone");
    type_moves("t1");
    app_wait_for(&app, "T1 is off the 19×19 board");
    type_moves("9x");
    app_wait_for(&app, "“9X” is not a point");
    press_keys("a 1 Escape S 1 8 BackSpace 9 Return Down Return");
    app_wait_for_saved(&app, "\n;B[ki];W[sa];B[sb])");

    press_keys("ctrl+question");
    app_wait_for(&app, "Play a point");
}
END_TEST

START_TEST(the_forced_pass_and_both_draws_are_announced)
{
    g_auto(App) app = app_new();
    g_autofree char *joined = edge_case_moves("Black passes");
    const GomokuGame game = game_from_moves("renju", joined);
    g_autofree char *moves = format_moves(&game);
    app_launch(&app, "--opponent=friend --rules=renju");
    type_moves(moves);
    app_wait_for_saved(&app, ";B[])");
    app_wait_for(&app, "Black has to pass");
    type_moves("d1");
    app_wait_for(&app, "The board is full");
    app_wait_for(&app, "Draw");

    app_kill(&app, SIGTERM);
    write_file(app.data, "current.sgf",
               "(;XV[1]XS[person:person]XB[0]XA[1]XT[0]XH[0]XU[0];B[];W[])");
    app_launch(&app, "");
    app_wait_for(&app, "Both players passed");
}
END_TEST

START_TEST(looking_back_undoes_nothing_and_enter_plays_only_what_shows)
{
    g_auto(App) app = app_new();
    app_launch(&app, "--opponent=friend --rules=exact");
    press_keys("Return"); /* only shows the cursor */
    type_moves("a8 a1 b8 c1 c8 e1 e8 g1 f8 i1 d8");
    app_wait_for(&app, "Six in a row does not win");
    ck_assert(app_shows(&app, "H8, empty"));

    app_click(&app, "3. B8, black");
    app_wait_for(&app, "Looking back · Move 3 of 11");
    ck_assert(app_shows(&app, "B8, black, last move") && app_shows(&app, "C8, empty"));
    click_point(&app, "O15");
    app_wait_for(&app, "O15, empty, chosen");
    ck_assert(app_shows(&app, "D8, black, last move") && !app_shows(&app, "Looking back*"));
    g_free(xdotool("click 4 click 4"));
    app_wait_for(&app, "Looking back · Move 9 of 11");
    press_keys("ctrl+Right");
    app_wait_for(&app, "Looking back · Move 10 of 11");
    type_moves("o1");
    app_wait_for(&app, "O1, white, last move");
    app_wait_for_saved(&app, "XU[0]\n");

    press_keys("ctrl+h");
    g_autofree char *hinted = app_read(&app, "*, empty, hint");
    g_autofree char *played =
        g_strdup_printf("%.*s, black, last move", (int)strcspn(hinted, ","), hinted);
    press_keys("Return");
    app_wait_for(&app, played);
}
END_TEST

START_TEST(two_friends_keep_their_score_across_a_restart)
{
    g_auto(App) app = app_new();
    g_autofree char *sample = data_path("saves/running-score.sgf");
    g_autofree char *text = read_file(sample, NULL);
    write_file(app.data, "current.sgf", text);
    app_launch(&app, "");
    app_wait_for(&app, "Mina leads 3–2 · 1 draw");
    app_click(&app, "Swap Colours");
    app_wait_for(&app, "Jun’s turn");
    app_kill(&app, SIGTERM);

    app_launch(&app, "");
    ck_assert(app_shows(&app, "Mina: score 3") && app_shows(&app, "Jun: score 2"));
    type_moves("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    app_wait_for(&app, "Level at 3–3 · 1 draw");
    app_click(&app, "Reset Score");
    answer(&app, "Reset");
    app_wait_for(&app, "Jun: score 0");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, looking_back_undoes_nothing_and_enter_plays_only_what_shows);
    tcase_add_test(tests, two_friends_keep_their_score_across_a_restart);
    tcase_add_test(tests, a_game_is_won_against_the_computer);
    tcase_add_test(tests, two_friends_play_a_game_with_a_forbidden_point);
    tcase_add_test(tests, confirming_takes_a_second_tap_or_the_button);
    tcase_add_test(tests, undo_during_thinking_lets_no_stale_move_land);
    tcase_add_test(tests, the_keyboard_alone_is_enough);
    tcase_add_test(tests, the_forced_pass_and_both_draws_are_announced);
}
