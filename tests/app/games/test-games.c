/* The Games page, in the real program. */
#include "app/driver.h"
#include "storage/stored.h"

START_TEST(games_are_listed_replayed_deleted_and_resumed)
{
    g_auto(App) app = app_new();
    write_file(app.data, "games/1.sgf", STORED("1", "0", UNFINISHED));
    write_file(app.data, "games/2.sgf", STORED("2", "0", WON));
    app_launch(&app, "");
    app_click(&app, "Games");
    app_wait_for(&app, "2 games");

    app_click(&app, "Delete");
    app_wait_for(&app, "1 game");
    app_click(&app, "Undo");
    app_click(&app, "You win! · Five in a row for Black");
    app_wait_for(&app, "Move 9: Black L8");
    press_keys("ctrl+g");

    app_click(&app, "Resume");
    app_wait_for(&app, "B14, white, last move");
    app_wait_for_saved(&app, UNFINISHED);
    g_autofree char *games = g_build_filename(app.data, "games", NULL);
    g_auto(GStrv) names = list_folder(games, "");
    ck_assert(g_strv_equal((const char *const *)names, (const char *[]){"2.sgf", NULL}));
}
END_TEST

START_TEST(a_match_between_its_games_is_resumed)
{
    g_auto(App) app = app_new();
    g_autofree char *sample = data_path("saves/match-between-games.sgf");
    g_autofree char *text = read_file(sample, NULL);
    write_file(app.data, "current.sgf", text);
    app_launch(&app, "--opponent=friend");
    app_click(&app, "Games");
    app_wait_for(&app, "* · Game 1 of 4");
    app_wait_for(&app, "Head to Head");
    app_wait_for(&app, "* leads 1–0");
    app_click(&app, "Resume");
    app_click(&app, "Next Game");
    app_wait_for(&app, "Game 2 of 4 · 1–0");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, games_are_listed_replayed_deleted_and_resumed);
    tcase_add_test(tests, a_match_between_its_games_is_resumed);
}
