/* Review, the Engine and Explorer tabs, and the teacher's tools, in the real program. */
#include "app/driver.h"
#include "storage/stored.h"

static void open_text(App *app, const char *text)
{
    g_autofree char *path = g_build_filename(app->home, "games.sgf", NULL);
    write_file(app->home, "games.sgf", text);
    app_launch(app, path);
}

START_TEST(a_review_finds_the_missed_win_and_lets_you_try_it)
{
    g_auto(App) app = app_new();
    app_launch(&app, "--opponent=friend");
    type_moves("h1 g1 i1 d4 j1 d5 k1 d6 d3 d7 o15 d8");
    app_click(&app, "Review");
    app_wait_for(&app, "Next Moment");

    press_keys("End Page_Up");
    app_wait_for(&app, "Move 11: Black O15");
    app_wait_for(&app, "11. O15, black, Missed win");
    app_wait_for(&app, "Player 1 could have won in 1 move, at L1. It makes five in a row. "
                       "After O15, Player 2 can win in 1 move, at D8.");
    ck_assert(app_shows(&app, "L1, empty") && app_shows(&app, "* has a forced win"));
    g_autofree char *learning = read_file(app.data, "learning.ini");
    assert_contains(learning, "l1");

    app_click(&app, "Try It");
    app_wait_for(&app, "O15, empty");
    ck_assert(app_shows(&app, "L1, empty"));
    type_moves("l1");
    app_click(&app, "Done");
    app_wait_for(&app, "L1, empty, hint");
    app_click(&app, "Show Me");
    app_wait_for(&app, "L1, black*");
    app_click(&app, "Back");

    app_click(&app, "Winning Chances");
    app_wait_for(&app, "Move 6: White D5");
    type_moves("a1");
    app_click(&app, "Back to the Review");
    app_wait_for(&app, "11. O15, black, Missed win");
    press_keys("Right ctrl+t");
    app_wait_for(&app, "L1, empty, stops the threat");
    app_click(&app, "Back"); /* the move that was tried is nothing to ask about */
    app_wait_for(&app, "Review");
    ck_assert(!app_shows(&app, "Save Changes?") && !app_shows(&app, "Explorer"));
}
END_TEST

START_TEST(the_engine_analyses_and_finds_defences_and_wins)
{
    g_auto(App) app = app_new();
    g_autofree char *path = data_path("inputs/plain.sgf");
    app_launch(&app, path);
    app_click(&app, "Engine");
    press_keys("Left");
    app_wait_for(&app, "Analysis: J12, Black wins in 1");
    app_wait_for(&app, "J12, empty, label W1");
    app_click(&app, "Find a Win");
    app_wait_for(&app, "J12, empty, move 1 of the line");
    press_keys("Left");
    app_wait_for(&app, "Analysis: J12, White *%");
    app_wait_for(&app, "Depth * kN/s");

    app_click(&app, "Find the Defences");
    app_wait_for(&app, "C3, empty, loses");
    type_moves("c3");
    app_wait_for(&app, "Move 12: White C3");
    press_keys("Right");
    app_wait_for(&app, "Move 13: Black J12");
    press_keys("Up ctrl+r");
    app_wait_for(&app, "This leaves a four unblocked. After A1, * can win in 1 move, at J12. "
                       "It was better to block at J12.");
}
END_TEST

#define FIRST "(;GM[4] PB[Ann]RE[B+R];B[hh];W[ig];B[jg])\nSome text\n"
#define SECOND "(;GM[4]PB[Cy]RE[W+R];B[hh];W[gg];B[fh];W[bb])"

START_TEST(a_game_is_explored_marked_and_saved_in_its_file)
{
    g_auto(App) app = app_new();
    open_text(&app, FIRST SECOND);
    app_click(&app, "Ann vs White");
    app_click(&app, "Explorer");
    press_keys("Left Left");
    app_click(&app, "*, 2 games: Black won 1, 0 drawn, White won 1");
    app_wait_for(&app, "Move 2: White *");
    press_keys("Home Right");
    type_moves("i9");
    app_click(&app, "Cy vs White, *");
    app_wait_for(&app, "3. J8, black");
    ck_assert(app_shows(&app, "I9, white, last move"));

    press_keys("ctrl+k");
    app_click(&app, "Triangle");
    type_moves("i9");
    app_wait_for(&app, "I9, white, last move, triangle");
    app_click(&app, "Label");
    type_moves("a1 b1 a1");
    app_wait_for(&app, "B1, empty, label B");
    press_keys("ctrl+s");
    app_wait_for(&app, "Saved “games.sgf”");
    g_autofree char *saved = read_file(app.home, "games.sgf");
    ck_assert(g_str_has_prefix(saved, FIRST "(;"));
    assert_contains(saved, ";W[gg]TR[gg]LB[no:B];B[fh]");

    write_file(app.home, "games.sgf", FIRST "(;GM[4];B[aa])");
    type_moves("c1");
    press_keys("ctrl+s");
    app_wait_for(&app, "Another program has changed this game*");
}
END_TEST

START_TEST(an_opening_from_the_gallery_is_studied_and_played_at_my_level)
{
    g_auto(App) app = app_new();
    write_file(app.home, "glib-2.0/settings/keyfile",
               "[io/github/gomoku_gtk/Gomoku]\nlevel='my-level'\n");
    write_file(app.data, "games/1.sgf", STORED("1", "0", WON));
    app_launch(&app, "");
    press_keys("F1");
    app_click(&app, "Openings");
    app_click(&app, "D3 Sosei");
    app_wait_for(&app, "J10, black*");
    app_click(&app, "Next");
    app_wait_for(&app, "I9, black*");
    ck_assert(app_shows(&app, "D4 Kagetsu") && app_shows(&app, "2 fifth moves: Black *% after *"));

    app_click(&app, "Study");
    app_wait_for(&app, "D4 Kagetsu · Renju");
    app_click(&app, "Engine");
    app_click(&app, "Find a Level Move");
    app_click(&app, "Rank 1: *, White *%");
    app_wait_for(&app, "Move 4: White *");
    app_click(&app, "Fifth Moves");
    app_wait_for(&app, "Rank 10: *, Black *%");
    app_click(&app, "Back");
    answer(&app, "Discard");

    app_click(&app, "Play");
    app_wait_for(&app, "Play From Here");
    press_keys("alt+p");
    app_wait_for(&app, "D4 Kagetsu · Renju");
    app_wait_for(&app, "Hint");
    app_wait_for_saved(&app, "XG[3]XV[2]XS[person:hard]");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_opening_from_the_gallery_is_studied_and_played_at_my_level);
    tcase_add_test(tests, a_review_finds_the_missed_win_and_lets_you_try_it);
    tcase_add_test(tests, the_engine_analyses_and_finds_defences_and_wins);
    tcase_add_test(tests, a_game_is_explored_marked_and_saved_in_its_file);
}
