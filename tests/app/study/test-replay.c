/* Opening, replaying, editing and saving games, in the real program. */
#include "app/driver.h"

#include <glib/gstdio.h>

#define GAME "(;GM[4]PB[<b>Ann & co]PW[Bo];B[hh];W[ig]C[<i>Solid];B[jj])"

static void open_in_running_app(const App *app, const char *name, const char *text)
{
    g_autofree char *before = g_get_current_dir();
    write_file(app->home, name, text);
    ck_assert_int_eq(g_chdir(app->home), 0);
    app_launch_again(app, name);
    ck_assert_int_eq(g_chdir(before), 0);
}

START_TEST(a_file_is_replayed_without_disturbing_the_game)
{
    g_auto(App) app = app_new();
    app_launch(&app, "--opponent=friend");
    type_moves("a1");
    open_in_running_app(&app, "game.sgf", GAME);
    app_wait_for(&app, "<b>Ann & co vs Bo");
    app_wait_for(&app, "Freestyle (assumed)");
    press_keys("Left");
    app_wait_for(&app, "<i>Solid");
    app_click(&app, "1. H8, black");
    app_wait_for(&app, "Move 1: Black H8");
    press_keys("End");
    app_click(&app, "I9, white");
    app_wait_for(&app, "Move 2: White I9");
    app_click(&app, "Last Move");
    app_wait_for(&app, "Move 3: Black J6");
    g_free(xdotool("getactivewindow mousemove --window %%1 300 200 click 4 click 4"));
    app_wait_for(&app, "Move 1: Black H8");

    type_moves("c3");
    app_wait_for(&app, "2. C3, white, has variations");
    press_keys("Up");
    app_wait_for(&app, "Move 2: White I9");
    press_keys("Escape");
    answer(&app, "Discard");
    app_wait_for(&app, "A1, black, last move");
    g_autofree char *file = read_file(app.home, "game.sgf");
    ck_assert_str_eq(file, GAME);
}
END_TEST

START_TEST(several_games_are_listed_and_faults_are_named)
{
    g_auto(App) app = app_new();
    app_launch(&app, "");
    open_in_running_app(&app, "two.sgf", GAME "(;GM[4]SZ[20]PB[Cy];B[hh];W[hh])");
    app_wait_for(&app, "2 games");
    press_keys("z z");
    app_wait_for(&app, "No Games Found");
    press_keys("Escape c y");
    app_wait_for(&app, "1 of 2 games");
    ck_assert(!app_shows(&app, "<b>Ann & co vs Bo"));
    app_click(&app, "Cy vs White");
    app_wait_for(&app, "Freestyle, 20×20 (assumed)");
    app_wait_for(&app, "Move 2: *");
    open_in_running_app(&app, "empty.sgf", "");
    app_wait_for(&app, "*“empty.sgf” cannot be opened.*empty*");
}
END_TEST

START_TEST(edits_outlive_a_logout_and_are_saved)
{
    g_auto(App) app = app_new();
    write_file(app.home, "game.sgf", GAME);
    g_autofree char *uri = g_strdup_printf("file://%s/game.sgf", app.home);
    app_launch(&app, uri);
    app_wait_for(&app, "Move 3: Black J6");
    press_keys("ctrl+k");
    app_click(&app, "Comment on this move");
    press_keys("o k");
    app_wait_for(&app, "• <b>Ann*");
    app_wait_for(&app, "ok");
    app_kill(&app, SIGTERM);

    app_launch(&app, "");
    app_wait_for(&app, "• <b>Ann*");
    press_keys("ctrl+s");
    choose_file(&app, "Save Game", "moves.txt");
    answer(&app, "Save Anyway");
    app_wait_for(&app, "Saved as “moves.txt”");
    wait_for_active_window("Gomoku");
    press_keys("ctrl+q");
    answer(&app, "Save As…");
    choose_file(&app, "Save Game", "kept.sgf");
    app_wait_for_exit(&app);

    g_autofree char *moves = read_file(app.home, "moves.txt");
    g_autofree char *kept = read_file(app.home, "kept.sgf");
    g_autofree char *drafts = g_build_filename(app.data, "unsaved", NULL);
    g_auto(GStrv) left = list_folder(drafts, "");
    assert_contains(moves, "h8 i9 j6");
    assert_contains(kept, ";B[jj]C[ok]");
    ck_assert_ptr_null(left[0]);
}
END_TEST

START_TEST(a_pasted_game_is_set_up_and_played_on)
{
    g_auto(App) app = app_new();
    app_launch(&app, "--opponent=friend");
    type_moves("h8 i9");
    app_wait_for(&app, "I9, white*");
    press_keys("ctrl+c ctrl+v");
    app_wait_for(&app, "Move 2: White I9");
    choose_from_menu(&app, "i");
    app_wait_for(&app, "1 black, 1 white");
    type_moves("i9 c3 d4");
    app_wait_for(&app, "2 black, 1 white");
    press_keys("alt+d");
    app_wait_for(&app, "Set-up position");
    press_keys("alt+p");
    answer(&app, "Play");
    answer(&app, "Discard");
    app_wait_for_saved(&app, "AW[cm]");
    app_wait_for(&app, "Your turn");
}
END_TEST

START_TEST(a_stored_game_is_saved_whole)
{
    g_auto(App) app = app_new();
    g_autofree char *sample = data_path("saves/timed-swap2.sgf");
    g_autofree char *text = read_file(sample, NULL);
    g_autoptr(GString) stored = g_string_new(text);
    ck_assert_uint_eq(g_string_replace(stored, "person:person", "person:hard", 1), 1);
    write_file(app.data, "games/1.sgf", stored->str);
    app_launch(&app, "");
    app_click(&app, "Games");
    app_click(&app, "Hard wins*");
    app_wait_for(&app, "Move 4: White B14");
    ck_assert(app_shows(&app, "You vs Hard"));
    press_keys("ctrl+shift+s");
    choose_file(&app, "Save Game", "copy.sgf");
    app_wait_for(&app, "Saved as “copy.sgf”");

    static const char *const parts[] = {
        "RE[W+T]",   "XE[time]",  "TM[60]",          "XC[60000:0:0:5000]",
        "XO[swap2]", "XD[white]", "XS[person:hard]", "XB[0]"};
    g_autofree char *copy = read_file(app.home, "copy.sgf");
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        assert_contains(copy, parts[i]);
}
END_TEST

START_TEST(edits_are_settled_before_another_file_opens)
{
    g_auto(App) app = app_new();
    app_launch(&app, "--opponent=friend");
    open_in_running_app(&app, "a.sgf", GAME);
    app_wait_for(&app, "Move 3: Black J6");
    type_moves("c3");
    app_wait_for(&app, "• <b>Ann*");
    open_in_running_app(&app, "b.sgf", "(;PB[Cy];B[aa];W[bb])");
    answer(&app, "Cancel");
    app_wait_for(&app, "Move 4: White C3");

    open_in_running_app(&app, "b.sgf", "(;PB[Cy];B[aa];W[bb])");
    answer(&app, "Discard");
    app_wait_for(&app, "Cy vs White");
    wait_for_active_window("Gomoku");
    press_keys("alt+p");
    answer(&app, "Play");
    app_wait_for_saved(&app, ";B[aa];W[bb]");
    app_wait_for(&app, "Your turn");
}
END_TEST

START_TEST(several_drafts_are_listed_and_none_covers_another)
{
    g_auto(App) app = app_new();
    write_file(app.data, "unsaved/1.sgf", GAME);
    write_file(app.data, "unsaved/2.sgf", "(;PB[Cy];B[aa];W[bb])");
    app_launch(&app, "");
    app_wait_for(&app, "<b>Ann & co vs Bo");
    app_click(&app, "Cy vs White");
    app_wait_for(&app, "• Cy vs White");
    press_keys("alt+p");
    answer(&app, "Play");
    answer(&app, "Discard");
    app_wait_for(&app, "Your turn");
    g_autofree char *drafts = g_build_filename(app.data, "unsaved", NULL);
    g_auto(GStrv) left = list_folder(drafts, "");
    ck_assert(g_strv_equal((const char *const *)left, (const char *[]){"1.sgf", NULL}));
}
END_TEST

START_TEST(a_result_in_doubt_says_so_and_a_copy_keeps_the_rules)
{
    g_auto(App) app = app_new();
    app_launch(&app, "");
    open_in_running_app(&app, "six.txt", "c3 a15 d3 c15 e3 e15 g3 g15 h3 i15 f3");
    app_wait_for(&app, "Black won");
    app_wait_for(&app, "The rules are assumed to be freestyle.*Under renju, White wins.");

    open_in_running_app(&app, "foul.sgf",
                        "(;PB[Cy]RU[renju];B[fh];W[aa];B[gh];W[ac];B[hi];W[ae];B[hj];W[ag];B[hh])");
    app_wait_for(&app, "Cy vs White");
    press_keys("ctrl+c ctrl+v");
    app_wait_for(&app, "Untitled Game");
    ck_assert(app_shows(&app, "A forbidden move, so White won") && app_shows(&app, "Renju · *"));
    ck_assert(!app_shows(&app, "The rules are assumed*"));
}
END_TEST

START_TEST(a_dialog_closes_with_its_page)
{
    g_auto(App) app = app_new();
    g_autofree char *path = data_path("inputs/plain.sgf");
    app_launch(&app, path);
    app_wait_for(&app, "Explorer");
    press_keys("ctrl+e");
    wait_for_windows(&app, 2);
    activate_action("games");
    app_wait_until_gone(&app, "Explorer");
    wait_for_windows(&app, 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_file_is_replayed_without_disturbing_the_game);
    tcase_add_test(tests, several_games_are_listed_and_faults_are_named);
    tcase_add_test(tests, edits_outlive_a_logout_and_are_saved);
    tcase_add_test(tests, a_pasted_game_is_set_up_and_played_on);
    tcase_add_test(tests, a_stored_game_is_saved_whole);
    tcase_add_test(tests, edits_are_settled_before_another_file_opens);
    tcase_add_test(tests, several_drafts_are_listed_and_none_covers_another);
    tcase_add_test(tests, a_result_in_doubt_says_so_and_a_copy_keeps_the_rules);
    tcase_add_test(tests, a_dialog_closes_with_its_page);
}
