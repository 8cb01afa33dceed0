/* The Games page, in the real program. */
#include "app/driver.h"
#include "app/games/stored.h"

START_TEST(games_are_listed_replayed_deleted_and_resumed)
{
    g_auto(App) app = app_new();
    write_file(app.data, "games/1.sgf", STORED("1", "0", UNFINISHED));
    write_file(app.data, "games/2.sgf", STORED("2", "0", WON));
    app_launch(&app, "");
    app_click(&app, "Games");
    app_wait_for(&app, "Hard, on your own: 1 won, 0 lost");

    app_click(&app, "Delete");
    app_wait_for(&app, "Hard, on your own: no games");
    app_click(&app, "Undo");
    app_click(&app, "You won in 9 moves");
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

void add_tests(TCase *tests)
{
    tcase_add_test(tests, games_are_listed_replayed_deleted_and_resumed);
}
