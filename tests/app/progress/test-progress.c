/* The rating, the ladder and My Level, in the real program. */
#include "app/driver.h"
#include "storage/stored.h"

#define MARCH_1 "1772366400" /* 2026, at noon UTC */
#define MARCH_20 "1774008000"
#define ONE_MOVE_FROM_WINNING ";B[hh];W[aa];B[ih];W[ba];B[jh];W[ca];B[kh];W[da]"

static void quit(App *app)
{
    press_keys("ctrl+q");
    app_wait_for_exit(app);
}

START_TEST(a_newcomer_is_invited_to_play_at_their_level)
{
    g_auto(App) app = app_new();
    app_launch(&app, "--opponent=6");
    app_wait_for(&app, "Rung 6");
    press_keys("ctrl+shift+p");
    app_wait_for(&app, "Find Your Level");
    app_click(&app, "Rung 3 · Normal");
    app_wait_for(&app, "Normal · Rating *");
    app_click(&app, "Play at My Level");
    app_wait_for(&app, "White · Rung 1");
    app_wait_for_saved(&app, "XS[person:easy]XJ[1]");
}
END_TEST

START_TEST(a_win_is_rated_and_stays_in_the_week_for_seven_days)
{
    g_auto(App) app = app_new();
    write_file(app.data, "games/1.sgf", STORED(MARCH_1, "0", LOST));
    write_file(app.data, "current.sgf", STORED(MARCH_20, "0", ONE_MOVE_FROM_WINNING));
    app.now = "2026-03-25 12:00:00";
    app_launch(&app, "");
    type_moves("l8");
    app_wait_for(&app, "First win over Hard!");
    g_autofree char *news = app_read(&app, "Rating * (+*)");
    g_auto(GStrv) words = g_strsplit_set(news, " ()", -1);
    app_wait_for(&app, "Try Rung 6");
    press_keys("alt+t");
    app_wait_for_saved(&app, "PW[Gomoku (rung 6)]");

    press_keys("ctrl+shift+p");
    g_autofree char *week = g_strconcat(words[3], " this week", NULL);
    app_wait_for(&app, week);
    app_wait_for(&app, "From 2 games *The scale is this app’s own.");
    app_wait_for(&app, "Rung 5 · Hard*1 won, 1 lost");
    quit(&app);

    app.now = "2026-03-29 12:00:00";
    app_launch(&app, "");
    press_keys("ctrl+shift+p");
    app_wait_for(&app, words[1]);
    ck_assert(!app_shows(&app, "* this week"));
}
END_TEST

START_TEST(a_first_rating_is_no_gain)
{
    g_auto(App) app = app_new();
    write_file(app.data, "games/1.sgf", STORED(MARCH_20, "0", WON));
    app.now = "2026-03-25 12:00:00";
    app_launch(&app, "");
    press_keys("ctrl+shift+p");
    app_wait_for(&app, "From 1 game *");
    ck_assert(!app_shows(&app, "* this week"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_newcomer_is_invited_to_play_at_their_level);
    tcase_add_test(tests, a_win_is_rated_and_stays_in_the_week_for_seven_days);
    tcase_add_test(tests, a_first_rating_is_no_gain);
}
