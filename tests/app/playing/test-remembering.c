#include "app/driver.h"

START_TEST(a_killed_game_continues)
{
    g_auto(App) app = app_new();
    app_launch(&app, "--opponent=normal --rules=exact");
    press_keys("ctrl+h");
    app_wait_for(&app, "Try H8");
    type_moves("h8");
    app_wait_for_saved(&app, ";B[hh]");
    app_kill(&app, SIGKILL);

    app_launch(&app, "");
    app_wait_for(&app, "H8, black*");
    ck_assert(app_shows(&app, "Normal") && app_shows(&app, "Exactly Five"));
    app_click(&app, "Continue");
    app_wait_for(&app, "*, white, last move");
    app_wait_for(&app, "Hint");
    app_wait_for_saved(&app, "XH[1]");
}
END_TEST

START_TEST(the_dialog_makes_a_custom_game_and_remembers_it)
{
    g_auto(App) app = app_new();
    app_launch(&app, "");
    press_keys("ctrl+n");
    app_click(&app, "A Friend");
    app_click(&app, "Renju");
    press_keys("Down Down");
    app_click(&app, "Your own mix*");
    app_click(&app, "Black may not make two fours at once");
    g_free(xdotool("click 5 click 5 click 5"));
    app_click(&app, "Forbid for Both Players");
    app_wait_for(&app, "Nobody may make two fours at once");
    app_click(&app, "Start");
    app_wait_for(&app, "Freestyle, no double-three or overline for both");
    app_wait_for_saved(&app, "RU[freestyle+no-double-three+no-overline+both]");
    app_kill(&app, SIGTERM);

    app_launch(&app, "--opponent=hard --rules=large");
    app_wait_for(&app, "S19, empty");
    press_keys("ctrl+n");
    app_wait_for(&app, "Start");
    press_keys("Return");
    app_wait_for(&app, "Player 1’s turn");
    app_wait_for_saved(&app, "SZ[15]RU[freestyle+no-double-three+no-overline+both]");
}
END_TEST

START_TEST(flags_on_a_second_launch_archive_the_game)
{
    g_auto(App) app = app_new();
    app_launch(&app, "--opponent=friend");
    type_moves("h8 i9");
    app_wait_for(&app, "I9, white, last move");
    app_launch_again(&app, "--opponent=hard --color=white");
    app_wait_for_saved(&app, "PB[Gomoku (hard)]");

    g_autofree char *games = g_build_filename(app.data, "games", NULL);
    g_auto(GStrv) names = list_folder(games, "");
    g_autofree char *archived = read_file(games, names[0]);
    assert_contains(archived, ";B[hh];W[ig])");
}
END_TEST

START_TEST(a_damaged_save_gets_a_message)
{
    g_auto(App) app = app_new();
    write_file(app.data, "current.sgf", "(;XV[1]<b>&");
    app_launch(&app, "");
    app_wait_for(&app, "Your last game could not be opened*damaged-*");
    app_click(&app, "Dismiss");
    app_wait_until_gone(&app, "Your last game*");
    app_wait_for(&app, "Your turn");
}
END_TEST

START_TEST(the_game_goes_on_when_saving_fails)
{
    g_auto(App) app = app_new();
    write_file(app.home, "gomoku", "a file where the folder should be");
    app_launch(&app, "--opponent=friend");
    app_wait_for(&app, "The game cannot be saved*");
    type_moves("h8");
    app_wait_for(&app, "H8, black, last move");
    app_kill(&app, SIGKILL);
}
END_TEST

START_TEST(master_can_be_interrupted_and_keeps_its_thinking_time)
{
    g_auto(App) app = app_new();
    write_file(app.data, "current.sgf",
               "(;XV[1]XS[person:master]XM[600000]XB[0]XA[1]XT[0]XH[0]XU[0])");
    app_launch(&app, "");
    type_moves("b2");
    app_wait_for(&app, "Thinking…");
    press_keys("ctrl+z ctrl+h");
    app_wait_for(&app, "Try H8");
    type_moves("c3");
    app_wait_for(&app, "Thinking…");
    press_keys("ctrl+q");
    app_wait_for_exit(&app);
    app_wait_for_saved(&app, "XS[person:master]XM[600000]");

    app_launch(&app, "--opponent=master");
    type_moves("h8");
    app_wait_for(&app, "*, white, last move");
}
END_TEST

START_TEST(enter_continues_without_playing_a_stone)
{
    g_auto(App) app = app_new();
    write_file(app.data, "current.sgf", "(;XV[1]XS[person:person]XB[0]XA[0]XT[0]XH[0]XU[0];B[aa])");
    app_launch(&app, "");
    app_wait_for(&app, "Continue");
    press_keys("Return");
    app_wait_for(&app, "Hint");
    ck_assert(app_shows(&app, "H8, empty") && !app_shows(&app, "Undo"));
}
END_TEST

START_TEST(quitting_offers_to_save_elsewhere_what_could_not_be_saved)
{
    g_auto(App) app = app_new();
    write_file(app.home, "gomoku", "a file where the folder should be");
    app_launch(&app, "--opponent=friend");
    type_moves("a1 b2");
    app_wait_for(&app, "B2, white, last move");
    app_launch_again(&app, "--opponent=friend");
    app_wait_for(&app, "B2, empty");
    type_moves("h8");
    press_keys("ctrl+w");
    app_wait_for(&app, "Your latest moves cannot be saved*Not a directory*");
    answer(&app, "Cancel");
    wait_for_active_window("Gomoku");
    type_moves("i9");
    app_wait_for(&app, "I9, white, last move");

    press_keys("ctrl+q");
    answer(&app, "Save As…");
    choose_file(&app, "Save Game", "kept.sgf");
    app_wait_for_exit(&app);
    g_autofree char *kept = read_file(app.home, "kept.sgf");
    assert_contains(kept, ";B[ao];W[bn])\n(;");
    assert_contains(kept, ";B[hh];W[ig])");
}
END_TEST

START_TEST(quitting_asks_nothing_when_no_move_would_be_lost)
{
    g_auto(App) app = app_new();
    write_file(app.home, "gomoku", "a file where the folder should be");
    app_launch(&app, "--opponent=friend");
    app_wait_for(&app, "The game cannot be saved*");
    press_keys("ctrl+q");
    app_wait_for_exit(&app);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, enter_continues_without_playing_a_stone);
    tcase_add_test(tests, master_can_be_interrupted_and_keeps_its_thinking_time);
    tcase_add_test(tests, a_killed_game_continues);
    tcase_add_test(tests, the_dialog_makes_a_custom_game_and_remembers_it);
    tcase_add_test(tests, flags_on_a_second_launch_archive_the_game);
    tcase_add_test(tests, a_damaged_save_gets_a_message);
    tcase_add_test(tests, the_game_goes_on_when_saving_fails);
    tcase_add_test(tests, quitting_offers_to_save_elsewhere_what_could_not_be_saved);
    tcase_add_test(tests, quitting_asks_nothing_when_no_move_would_be_lost);
}
