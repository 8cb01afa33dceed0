/* Today's Puzzle, Next Puzzle and the fault to work on, in the real program. */
#include "app/driver.h"
#include "coach/puzzles/puzzle.h"
#include "storage/stored.h"

#define SPLIT_THREE_OVERLOOKED ";B[aa];W[gh];B[ac];W[hh];B[ae];W[jh];B[oo];W[ih];B[fh];W[kh]"

static void open_progress(App *app)
{
    app_launch(app, "");
    press_keys("ctrl+shift+p");
    app_wait_for(app, "Today’s Puzzle");
}

static void open_progress_on(App *app, int day, const char *zone)
{
    static char now[32];
    g_autoptr(GDate) date = g_date_new_julian(day);
    g_date_strftime(now, sizeof now, "%Y-%m-%d 12:00:00", date);
    g_setenv("TZ", zone, TRUE);
    app->now = now;
    open_progress(app);
}

static void solve_todays_puzzle(const App *app, int day)
{
    app_click(app, "Solve");
    app_wait_for(app, "*only one move stops it.");
    type_moves(gomoku_puzzle_get_daily(day)->answer);
    app_wait_for(app, "Well done!");
}

/* A day on which Today's Puzzle takes one move, as it does two days later. */
static int find_day(void)
{
    g_autoptr(GDate) date = g_date_new_dmy(1, G_DATE_JANUARY, 2027);
    int day = (int)g_date_get_julian(date);
    while (gomoku_puzzle_get_daily(day)->kind != GOMOKU_PUZZLES_DEFENCES ||
           gomoku_puzzle_get_daily(day + 2)->kind != GOMOKU_PUZZLES_DEFENCES)
        day++;
    return day;
}

START_TEST(the_days_survive_a_flight_and_a_missed_puzzle_comes_back)
{
    g_auto(App) app = app_new();
    const int day = find_day();
    open_progress_on(&app, day, "PST8");
    solve_todays_puzzle(&app, day);
    app_wait_for(&app, "*Puzzle rating * (+*)");
    app_click(&app, "Next Puzzle");
    app_click(&app, "Show Me");
    app_wait_for(&app, "Like this");
    press_keys("Escape");
    app_wait_for(&app, "Solved*");
    app_kill(&app, SIGKILL);

    open_progress_on(&app, day + 2, "AEDT-11");
    ck_assert(!app_shows(&app, "Another go*"));
    solve_todays_puzzle(&app, day + 2);
    app_wait_for(&app, "*2 days running");
    app_kill(&app, SIGKILL);

    open_progress_on(&app, day + 3, "AEDT-11");
    app_wait_for(&app, "*2 days running");
    app_wait_for(&app, "Another go at one you missed*");
    g_unsetenv("TZ");
}
END_TEST

START_TEST(the_commonest_fault_leads_to_its_positions_and_its_lesson)
{
    g_auto(App) app = app_new();
    write_file(app.data, "games/1.sgf", STORED("1000", "0", SPLIT_THREE_OVERLOOKED));
    write_file(app.data, "games/2.sgf", STORED("2000", "0", WON));
    write_file(app.data, "games/3.sgf", STORED("3000", "0", UNFINISHED));
    write_file(app.data, "current.sgf", STORED("4000", "0", SPLIT_THREE_OVERLOOKED));
    open_progress(&app);
    app_wait_for(&app, "Work on: split threes");
    app_wait_for(&app, "You overlooked one in 2 of your last 3 games.");

    app_click(&app, "Practise");
    app_wait_for(&app, "In your game you played O1 here.*");
    type_moves("i8");
    app_wait_for(&app, "This time you stopped the three.");
    app_click(&app, "Next Puzzle");
    app_wait_for(&app, "Puzzle 2 of 2");
    press_keys("Escape");
    app_click(&app, "Lesson: Threes");
    app_wait_for(&app, "Step 1 of *");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_days_survive_a_flight_and_a_missed_puzzle_comes_back);
    tcase_add_test(tests, the_commonest_fault_leads_to_its_positions_and_its_lesson);
}
