#include "app/driver.h"

#define COUNTS "XT[0]XH[0]XU[0]"

static void choose_in_dialog(const App *app, const char *row, const char *keys, const char *result)
{
    app_click(app, row);
    wait_for_windows(app, 3);
    press_keys(keys);
    wait_for_windows(app, 2);
    app_wait_for(app, result);
}

static void resign(const App *app)
{
    app_click(app, "Resign");
    app_wait_for(app, "Play On");
    app_click(app, "Resign");
    app_wait_for(app, "You resigned");
}

START_TEST(a_swap2_match_is_played_through_a_crash)
{
    g_auto(App) app = app_new();
    app_launch(&app, "");
    press_keys("ctrl+n");
    app_click(&app, "Tournament Practice");
    app_wait_for(&app, "*三三*四四*長連*");
    ck_assert(!app_shows(&app, "Exactly Five"));
    choose_in_dialog(&app, "Match", "Down Down Down Down Return", "In the first game");
    choose_in_dialog(&app, "Black starts anywhere", "Down Return", "Who Opens");
    app_click(&app, "Start");
    app_wait_for(&app, "Freestyle (Korean Rules) · Swap2");
    app_wait_for(&app, "You place three stones");
    ck_assert(!app_shows(&app, "Hint") && !app_shows(&app, "Undo"));

    /* An opening that gives Black the game: the computer takes it, and wins it. */
    type_moves("h8 a1 i9");
    app_wait_for(&app, "Expert chose Black");
    app_wait_for(&app, "You play White");
    static const char *const idle_moves[] = {"o1", "a15", "o15", "c1", "m1", "c15", "m15", "a3"};
    for (size_t i = 0; !app_shows(&app, "Next Game"); i++) {
        ck_assert_uint_lt(i, G_N_ELEMENTS(idle_moves));
        g_autofree char *before = app_read(&app, "*, black, last move");
        type_moves(idle_moves[i]);
        app_wait_until_gone(&app, before);
        app_wait_for(&app, "*, black, last move");
    }
    app_wait_for(&app, "* moves · no hints or undo");
    app_wait_for(&app, "The opening * Black\nExpert chose Black");

    app_click(&app, "Next Game");
    app_wait_for(&app, "You move next");
    app_click(&app, "Add Two");
    app_wait_for_saved(&app, "XD[two]");
    app_kill(&app, SIGKILL);
    app_launch(&app, "");
    app_wait_for(&app, "Game 2 of 2 · 0–1");
    app_click(&app, "Continue");
    app_wait_for(&app, "Stone 4 of 5: white");
    /* The offer may stand on three of these. */
    static const char *const points[] = {"H8, *", "A1, *", "A15, *", "O1, *", "O15, *"};
    for (size_t i = 0, n_added = 0; n_added < 2; i++) {
        g_autofree char *point = app_read(&app, points[i]);
        if (g_str_has_suffix(point, "empty")) {
            app_click(&app, point);
            n_added++;
        }
    }
    app_wait_for(&app, "Expert chose *");
    app_wait_for(&app, "Your turn");
    resign(&app);
    app_wait_for(&app, "Expert wins the match");
    app_click(&app, "Final Table");
    app_wait_for(&app, "2. Resignation, * moves");
    answer(&app, "Play Again");
    app_wait_for(&app, "Game 1 of 2 · 0–0");

    /* The ordinary game is as it was. */
    app_launch_again(&app, "--opponent=computer");
    app_wait_for(&app, "Easy");
    app_wait_for_saved(&app, "PW[Gomoku (easy)]XV[2]XS[person:easy]XB[0]XA[1]");
}
END_TEST

START_TEST(pause_hides_the_board_and_a_fallen_flag_loses)
{
    g_auto(App) app = app_new();
    write_file(app.data, "current.sgf",
               "(;XV[2]XS[person:person]XB[0]XA[1]" COUNTS
               "XO[pro]XC[600000:0:500000:700];B[hh];W[ig])");
    app_launch(&app, "");
    app_wait_for(&app, "Player 1: 8:20 left");
    ck_assert(!app_shows(&app, "H8, black*") && !app_shows(&app, "1. H8*"));
    app_click(&app, "The board is hidden*");
    app_click(&app, "J10, empty, closed");
    app_wait_for(&app, "This stone goes outside the shaded square");
    app_wait_until_gone(&app, "Player 1: 8:20 left");

    app_click(&app, "Pause");
    app_wait_until_gone(&app, "H8, black*");
    press_keys("ctrl+c");
    app_wait_for(&app, "Continue the game to copy its moves");
    press_keys("ctrl+p");
    app_wait_for(&app, "H8, black*");
    press_keys("ctrl+c");
    app_wait_for(&app, "Moves copied");
    press_keys("F1");
    app_click(&app, "Back");
    app_wait_for(&app, "The clocks are stopped");
    app_click(&app, "Continue");
    type_moves("k8");
    app_wait_for(&app, "Player 2 ran out of time");
    app_wait_for_saved(&app, "RE[B+T]");
}
END_TEST

START_TEST(friends_go_by_their_names_and_agree_a_draw)
{
    g_auto(App) app = app_new();
    app_launch(&app, "");
    press_keys("ctrl+n");
    app_click(&app, "A Friend");
    app_click(&app, "Second Player’s Name");
    press_keys("O w l");
    app_click(&app, "Start");
    app_wait_for(&app, "Player 1’s turn");
    type_moves("h8");
    app_wait_for(&app, "Owl’s turn");
    press_keys("shift+F10");
    wait_for_windows(&app, 2);
    press_keys("w");
    app_wait_for(&app, "Owl offers a draw*");
    app_click(&app, "Accept");
    app_wait_for(&app, "A draw was agreed");
    app_wait_for_saved(&app, "PW[Owl]XN[][Owl]XE[agreement]");
    app_wait_for_saved(&app, "RE[0]");
}
END_TEST

START_TEST(a_soosorv_game_is_guided_survives_a_crash_and_is_studied)
{
    g_auto(App) app = app_new();
    app_launch(&app, "--opponent=friend");
    press_keys("ctrl+n");
    app_click(&app, "A Friend");
    app_click(&app, "Renju");
    app_click(&app, "Opening and Clock");
    choose_in_dialog(&app, "Black starts anywhere", "Down Return", "A swap after stones 3 and 4*");
    app_click(&app, "Start");
    app_wait_for(&app, "Renju · Soosõrv-8*");
    type_moves("h8 h9");
    app_click(&app, "K8, empty, closed");
    app_wait_for(&app, "This stone goes inside the central 5×5");
    type_moves("h10");
    app_wait_for(&app, "Player 2 may swap");
    app_click(&app, "Take Black");
    app_wait_for(&app, "Player 2 swapped · White, anywhere");
    type_moves("h7");
    app_wait_for(&app, "Declare 8 Fifth Moves");
    type_moves("9");
    app_wait_for(&app, "Declare a number from 1 to 8");
    app_click(&app, "Declare 3 Fifth Moves");
    app_wait_for(&app, "Black must offer 3 fifth moves*");
    app_click(&app, "Stay Black");
    type_moves("g8 i8");
    app_wait_for(&app, "I8 is symmetrical to G8*");
    type_moves("i9");
    app_wait_for_saved(&app, "XD[black][3][black][gh][ig]");

    app_kill(&app, SIGKILL);
    app_launch(&app, "");
    app_wait_for(&app, "Player 2 offers 3 fifth moves");
    app_click(&app, "Continue");
    app_wait_for(&app, "I9, offer B");
    app_click(&app, "J10, empty");
    app_wait_for(&app, "Player 1 keeps one fifth move");
    type_moves("b");
    app_wait_for(&app, "Player 1 kept B (I9)");
    app_wait_for(&app, "G8, empty");
    press_keys("shift+F10");
    wait_for_windows(&app, 2);
    press_keys("s");
    app_wait_for(&app, "White passed");
    wait_for_windows(&app, 1);
    type_moves("j10 a1 k11 a2 l12");
    app_wait_for(&app, "Player 2 wins!");

    app_click(&app, "Review");
    app_click(&app, "3. H10, black, Swap");
    press_keys("Right");
    app_wait_for(&app, "J10, offer C");
    app_wait_for(&app, "Swapped after move 3\n3 fifth moves declared\n*\nWhite kept B (I9)");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_soosorv_game_is_guided_survives_a_crash_and_is_studied);
    tcase_add_test(tests, a_swap2_match_is_played_through_a_crash);
    tcase_add_test(tests, pause_hides_the_board_and_a_fallen_flag_loses);
    tcase_add_test(tests, friends_go_by_their_names_and_agree_a_draw);
}
