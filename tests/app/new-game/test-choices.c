/* What the dialogs are told, and remember. */
#include "app/driver.h"

START_TEST(friends_names_a_best_of_three_and_a_look_are_remembered)
{
    g_auto(App) app = app_new();
    app_launch(&app, "");
    press_keys("ctrl+comma");
    wait_for_active_window("Preferences");
    app_click(&app, "Paper");
    app_close_dialog(&app, "Paper");

    press_keys("ctrl+n");
    wait_for_active_window("New Game");
    app_click(&app, "A Friend");
    press_keys("M i n a");
    app_click(&app, "Match");
    wait_for_windows(&app, 3);
    press_keys("Down Return");
    wait_for_windows(&app, 2);
    app_click(&app, "Start");
    app_wait_for_saved(&app, "PB[Mina]");
    app_kill(&app, SIGTERM);

    g_autofree char *settings = read_file(app.home, "glib-2.0/settings/keyfile");
    assert_contains(settings, "board-look='paper'");
    assert_contains(settings, "\nnames=('Mina', '')");
    assert_contains(settings, "\nmatch-games=3");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, friends_names_a_best_of_three_and_a_look_are_remembered);
}
