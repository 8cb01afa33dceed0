#include "app/driver.h"

START_TEST(a_hint_says_why_and_threats_show_on_request)
{
    g_auto(App) app = app_new();
    app_launch(&app, "--opponent=friend");
    type_moves("h8 a1 i8 a3 j8");
    app_wait_for(&app, "J8, black, last move");
    ck_assert(!app_shows(&app, "*stops the threat"));
    press_keys("ctrl+t");
    app_wait_for(&app, "G8, empty, stops the threat");
    ck_assert(app_shows(&app, "K8, empty, stops the threat") && app_shows(&app, "L8, empty"));

    app_click(&app, "Hint");
    app_wait_for(&app, "Blocks an open three");
    ck_assert(app_shows(&app, "*, but ?8 holds out longest"));
    type_moves("o15");
    app_wait_for(&app, "O15, white, last move");
    app_click(&app, "Hint");
    app_wait_for(&app, "Try ?8 to win in 2 moves");
    ck_assert(app_shows(&app, "Makes an open four"));
    app_click(&app, "Show Line");
    app_wait_for(&app, "*, empty, move 3 of the line");
    app_wait_for_saved(&app, "XH[2]");
}
END_TEST

START_TEST(a_preference_makes_the_hint_masters)
{
    g_auto(App) app = app_new();
    app_launch(&app, "--opponent=friend");
    press_keys("ctrl+comma");
    app_click(&app, "Stronger than Hard*");
    press_keys("Escape");
    app_wait_until_gone(&app, "Stronger than Hard*");

    type_moves("a2 a1 d3 e6 f4 f6 g5 g6 h6 e3 i5 h5 j4 k3 i4 d6 c6 i7 h4 g4 j6 g3 j3 j2 i6 h3");
    app_wait_for(&app, "H3, white, last move");
    press_keys("ctrl+h");
    app_wait_for(&app, "Try * to win in * moves");
}
END_TEST

START_TEST(a_preference_warns_about_a_blunder_and_shows_the_threat)
{
    g_auto(App) app = app_new();
    app_launch(&app, "--opponent=friend");
    type_moves("h8 f10 i8 f11 j8");
    app_wait_for(&app, "J8, black, last move");
    press_keys("ctrl+comma");
    app_click(&app, "Ask before a move that loses*");
    app_close_dialog(&app, "Ask before a move that loses*");

    type_moves("e10");
    app_wait_for(&app, "Play E10 anyway?");
    ck_assert(app_shows(&app, "It lets your opponent win in 2 moves"));
    ck_assert(app_shows(&app, "E10, empty, chosen") && !app_shows(&app, "*of the line"));
    app_click(&app, "Show Threat");
    app_wait_for(&app, "*, empty, move 3 of the line");
    app_click(&app, "Play Anyway");
    app_wait_for(&app, "E10, white, last move");
    app_wait_for_saved(&app, "XH[1]");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_hint_says_why_and_threats_show_on_request);
    tcase_add_test(tests, a_preference_makes_the_hint_masters);
    tcase_add_test(tests, a_preference_warns_about_a_blunder_and_shows_the_threat);
}
