#include "app/driver.h"
#include "storage/progress.h"

static void open_learn(App *app)
{
    app_launch(app, "");
    press_keys("F1");
    app_wait_for(app, "Lessons");
}

START_TEST(a_lesson_is_played_and_remembered)
{
    g_auto(App) app = app_new();
    open_learn(&app);
    app_click(&app, "Start");
    app_wait_for(&app, "Your first stone");
    app_click(&app, "C3, *");
    app_click(&app, "Next");

    app_wait_for(&app, "Five wins");
    app_click(&app, "K10, *");
    app_wait_for(&app, "*Play at the free end*");
    app_click(&app, "Try Again");
    app_wait_for(&app, "K10, empty");
    app_click(&app, "J8, *");
    app_wait_for(&app, "Well done!");

    /* The rest by keyboard alone. */
    press_keys("Return");
    app_wait_for(&app, "Any direction");
    app_kill(&app, SIGKILL);
    open_learn(&app);
    press_keys("Return");
    app_wait_for(&app, "Step 3 of 4");
    type_moves("h8");
    app_wait_for(&app, "Well done!");
    press_keys("Return");
    app_wait_for(&app, "Find it yourself");
    press_keys("ctrl+h");
    app_wait_for(&app, "Try I5*");
    type_moves("i5");
    app_wait_for(&app, "Next Lesson");
    press_keys("Escape");
    app_wait_for(&app, "1 of 13 done");

    app_kill(&app, SIGKILL);
    open_learn(&app);
    app_wait_for(&app, "Lesson 2 of 13");
}
END_TEST

/* Asks for the point of each move, until the puzzle is solved. */
static void follow_hints(const App *app, int n_moves)
{
    for (int i = 0; i < n_moves; i++) {
        for (int tries = 0; !app_shows(app, "Try *. The blue ring*"); tries++) {
            press_keys("ctrl+h");
            wait_a_moment(tries, "the hint");
        }
        g_autofree char *advice = app_read(app, "Try *. The blue ring*");
        g_autofree char *point = g_ascii_strdown(advice + strlen("Try "), -1);
        *strchr(point, '.') = '\0';
        type_moves(point);
        app_wait_until_gone(app, advice);
    }
}

START_TEST(a_puzzle_is_solved_and_remembered)
{
    g_auto(App) app = app_new();
    open_learn(&app);
    app_click(&app, "Puzzles");
    app_click(&app, "One good move*");
    app_click(&app, "Puzzle 1");
    app_wait_for(&app, "You can make five in 2 moves*");
    follow_hints(&app, 2);
    app_click(&app, "Next Puzzle");
    app_wait_for(&app, "Puzzle 2 of 200");
    press_keys("Escape");
    app_wait_for(&app, "Puzzle 1, solved");
    app_click(&app, "Next Page");
    app_click(&app, "Puzzle 62");
    app_wait_for(&app, "Puzzle 62 of 200");
}
END_TEST

START_TEST(a_missed_win_comes_back_and_a_wrong_move_is_refuted)
{
    g_auto(App) app = app_new();
    const GomokuGame game = game_from_moves("large", "g8 g3 h8 h3 i8 i3");
    ck_assert(gomoku_own_puzzle_add(app.data, &game, gomoku_point_parse("j8"), NULL));
    open_learn(&app);
    app_click(&app, "Puzzles");
    app_click(&app, "Wins you missed*");
    app_click(&app, "Puzzle 1");
    app_wait_for(&app, "Black to play and win");

    type_moves("s19");
    app_wait_for(&app, "After S19, White wins*");
    app_wait_for(&app, "J3, white*");
    app_click(&app, "Show Me");
    app_wait_for(&app, "J8 wins by force*");
    app_wait_for(&app, "J8, black*");
    app_click(&app, "Try Again");
    app_wait_for(&app, "J8, empty");

    type_moves("f8"); /* not the move that was stored */
    app_wait_for(&app, "Good move");
    follow_hints(&app, 1);
    app_click(&app, "Done");
    app_wait_for(&app, "You have solved them all!");
}
END_TEST

static void finish_step(const App *app, const char *heading, const char *points)
{
    app_wait_for(app, heading);
    type_moves(points);
    app_wait_for(app, "Well done!");
}

START_TEST(the_soosorv_lesson_follows_the_procedure_and_leads_to_a_game)
{
    g_auto(App) app = app_new();
    open_learn(&app);
    press_keys("Tab End Return");
    app_wait_for(&app, "One of 26 openings");
    type_moves("h8 a1");
    app_wait_for(&app, "This stone goes inside the central 3×3");
    type_moves("g8 g7");
    app_wait_for(&app, "This opening is called D4 Kagetsu. *");
    press_keys("Return");
    finish_step(&app, "A stone and a number", "c3");
    press_keys("Return");
    finish_step(&app, "No mirror images", "g9");
    press_keys("Return");

    app_wait_for(&app, "Offer three moves");
    type_moves("g8 i8");
    app_wait_for(&app, "I8 is symmetrical to G8*");
    type_moves("g9 j10");
    app_wait_for(&app, "J10, *offer C*");
    press_keys("Return");
    finish_step(&app, "Keep the weakest", "b");
    ck_assert(app_shows(&app, "M4, black*") && app_shows(&app, "I9, empty"));
    press_keys("Return");
    finish_step(&app, "The sixth stone", "g8");
    press_keys("Return");
    answer(&app, "Cancel");
    app_click(&app, "Previous");
    app_wait_for(&app, "Step 5 of 6");
    app_click(&app, "Skip");
    finish_step(&app, "The sixth stone", "g8");
    press_keys("Return");
    answer(&app, "Play");
    app_wait_for(&app, "Renju · Soosõrv-8");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_soosorv_lesson_follows_the_procedure_and_leads_to_a_game);
    tcase_add_test(tests, a_lesson_is_played_and_remembered);
    tcase_add_test(tests, a_puzzle_is_solved_and_remembered);
    tcase_add_test(tests, a_missed_win_comes_back_and_a_wrong_move_is_refuted);
}
