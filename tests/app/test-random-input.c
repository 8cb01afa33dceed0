/* Held shortcuts, and random keys and clicks, on every page and with animations on. The program
 * must neither crash nor print. GOMOKU_TEST_SEED picks another sequence.
 *
 * Coming back to a page is slow, so each page gets one of the shortcuts that leave it, which
 * changes with the seed. With GOMOKU_TEST_THOROUGH set, it gets them all. */
#include "app/driver.h"
#include "play/save.h"
#include "storage/progress.h"
#include "storage/stored.h"

#include <glib/gstdio.h>

enum {
    N_BATCHES = 12,
    CLICKS_IN_A_BATCH = 3,
    KEYS_IN_A_BATCH = 12,
    N_REPEATS = 5,
    HEADER_HEIGHT = 56
};

enum { LONGEST_ANIMATION_US = 600000 };

#define RECORD "(;RU[renju]PB[Ann];B[hh];W[ig]C[Solid](;B[jj];W[aa];B[ii];W[bb];B[kk])(;B[gg]))"
#define MISSED_WIN "g8 g3 h8 h3 i8 i3 o15 j3"
#define MATCH                                                                                      \
    "(;XV[2]XS[person:easy]XB[0]XA[1]XT[9]XH[0]XU[0]XO[swap2]XL[4]XC[60000:0:60000:60000])"
#define OFFERS                                                                                     \
    "(;RU[renju]XV[2]XS[person:person]XB[1]XA[1]XT[9]XH[0]XU[0]XO[soosorv-8]XD[black][4][black]["  \
    "ii];B[hh];W[ig];B[ji];W[gi])"

typedef struct {
    const char *saved;     /* current.sgf */
    const char *file;      /* to open */
    const char *action;    /* and then to activate */
    const char *keys;      /* and then to press */
    const char *clicks[3]; /* and then to click */
    const char *sign;      /* shows that the page is reached */
} Page;

enum { PLAYING, GAMES, STUDY };
static const Page pages[] = {
    [PLAYING] = {STORED("9", "0", UNFINISHED), .sign = "B14, white*"},
    [GAMES] = {.keys = "ctrl+g", .sign = "Unfinished, 2 moves"},
    [STUDY] = {.file = RECORD, .sign = "Move 7: Black K5"},
    {MATCH, .sign = "Game * of 4*"},
    {.file = RECORD, .clicks = {"Engine", "Find the Defences"}, .sign = "Find a Win"},
    {.file = RECORD, .keys = "Home", .clicks = {"Explorer"}, .sign = "This File"},
    {.file = RECORD, .keys = "ctrl+r ctrl+k", .clicks = {"Label"}, .sign = "Winning Chances"},
    {.file = MISSED_WIN,
     .keys = "ctrl+r",
     .clicks = {"7. O15, black, Missed win", "Try It"},
     .sign = "Black to play and win"},
    {.file = RECORD RECORD, .sign = "Games in the file"},
    {.action = "set-up", .sign = "0 black, 0 white"},
    {.keys = "F1", .sign = "Lesson 1 of *"},
    {.keys = "F1", .clicks = {"Start"}, .sign = "Your first stone"},
    {.keys = "F1", .clicks = {"Puzzles", "One good move*"}, .sign = "Puzzle 2"},
    {.keys = "F1",
     .clicks = {"Puzzles", "One good move*", "Puzzle 1"},
     .sign = "You can make five in 2 moves*"},
    {.keys = "F1",
     .clicks = {"Puzzles", "Wins you missed*", "Puzzle 1"},
     .sign = "This position is from one of your*"},
    {.action = "progress", .sign = "The Ladder"},
    {.keys = "F1", .clicks = {"Openings", "D3 Sosei"}, .sign = "J10, black*"},
    {OFFERS, .sign = "* offers 4 fifth moves*"},
};

/* The last few can press a button, and so leave the page after all. */
enum { N_BUTTON_KEYS = 2 };
static const char *const staying_keys[] = {
    "ctrl+c",
    "Delete",
    "ctrl+z",
    "ctrl+shift+z",
    "ctrl+y",
    "ctrl+h",
    "ctrl+p",
    "ctrl+l",
    "ctrl+t",
    "ctrl+k",
    "Left",
    "Right",
    "Up",
    "Down",
    "Home",
    "End",
    "Prior",
    "Next",
    "Tab",
    "ctrl+m",
    "ctrl+Left",
    "ctrl+Right",
    "ctrl+bracketright",
    "h",
    "8",
    "BackSpace",
    "space",
    "Return",
};
/* These open a dialog or another page. The first few open a file chooser. */
enum { N_CHOOSER_KEYS = 4 };
static const char *const leaving_keys[] = {
    "ctrl+o",        "ctrl+s", "ctrl+shift+s", "ctrl+e", "shift+F10", "ctrl+f", "F10", "ctrl+comma",
    "ctrl+question", "ctrl+r", "ctrl+v",       "Escape", "alt+Left",  "ctrl+g", "F1",  "ctrl+n",
};

static guint32 get_seed(void)
{
    const char *seed = g_getenv("GOMOKU_TEST_SEED");
    return seed != NULL ? (guint32)g_ascii_strtoull(seed, NULL, 10) : 1;
}

static App launch(const Page *page)
{
    App app = app_new();
    const GomokuGame missed = game_from_moves("freestyle", "g8 g3 h8 h3 i8 i3");
    write_file(app.home, "gtk-4.0/settings.ini", "[Settings]\ngtk-enable-animations=true\n");
    for (int i = 0; i < 12; i++) {
        g_autofree char *name = g_strdup_printf("games/%d.sgf", i);
        write_file(app.data, name, i % 2 ? STORED("1", "0", WON) : STORED("2", "0", UNFINISHED));
    }
    if (page->saved != NULL)
        write_file(app.data, "current.sgf", page->saved);
    ck_assert(gomoku_own_puzzle_add(app.data, &missed, gomoku_point_parse("j8"), NULL));
    ck_assert_int_eq(g_chdir(app.home), 0); /* where a file chooser starts */
    g_free(xdotool("mousemove 0 0"));       /* from wherever the last test left it */
    app_launch(&app, "");
    return app;
}

static void open_page(const App *app, const Page *page)
{
    if (page->file != NULL) {
        write_file(app->home, "game.sgf", page->file);
        app_launch_again(app, "game.sgf");
        app_wait_for(app, "Back");
    }
    if (page->action != NULL)
        activate_action(page->action);
    if (page->keys != NULL)
        press_keys(page->keys);
    for (size_t i = 0; i < G_N_ELEMENTS(page->clicks) && page->clicks[i] != NULL; i++)
        app_click(app, page->clicks[i]);
    app_wait_for(app, page->sign);
}

/* An answer shows that the program is alive, and keeps the input from running far ahead of it. */
static bool is_running(const App *app)
{
    atspi_accessible_get_child_count(app->root, NULL);
    return g_subprocess_get_identifier(app->process) != NULL;
}

static void hold(App *app, const char *keys)
{
    g_free(xdotool("key --delay 4 --repeat %d --repeat-delay 4 %s", N_REPEATS, keys));
    if (!is_running(app))
        app_wait_for_exit(app); /* fails, with the cause */
    ck_assert_ptr_nonnull(app->process);
}

static void press_escape_until(const App *app, const char *name)
{
    for (int tries = 0; !app_shows(app, name) || count_windows(app) > 1; tries++) {
        press_keys("Escape");
        wait_a_moment(tries, name);
    }
}

static void return_to_page(const App *app, const Page *page)
{
    press_escape_until(app, "Main Menu");
    wait_for_active_window("Gomoku");
    if (app_shows(app, page->sign))
        return;
    press_escape_until(app, "New Game");
    open_page(app, page);
}

static void hold_shortcuts(App *app, int page)
{
    /* These come first, while there are no edits to be asked about. */
    const size_t chosen = (get_seed() + page) % G_N_ELEMENTS(leaving_keys);
    for (size_t i = 0; i < G_N_ELEMENTS(leaving_keys); i++) {
        if (i == chosen || g_getenv("GOMOKU_TEST_THOROUGH") != NULL) {
            hold(app, leaving_keys[i]);
            return_to_page(app, &pages[page]);
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(staying_keys) - N_BUTTON_KEYS; i++)
        hold(app, staying_keys[i]);
}

static const struct {
    int page;
    const char *keys;
    const char *toast;
} quick_toasts[] = {
    {PLAYING, "ctrl+c", "Moves copied"},
    {STUDY, "ctrl+z Delete", "Moves deleted"},
    {GAMES, "Delete ctrl+z", "Game *ed"},
};

START_TEST(quick_toasts_show_the_last)
{
    const Page *page = &pages[quick_toasts[_i].page];
    g_auto(App) app = launch(page);
    open_page(&app, page);
    /* On a slow machine, a toast can time out before it is found. */
    for (int tries = 0; !app_shows(&app, quick_toasts[_i].toast); tries += 50) {
        if (page == &pages[GAMES])
            press_keys("Down"); /* until a row has the focus */
        hold(&app, quick_toasts[_i].keys);
        wait_a_moment(tries, quick_toasts[_i].toast);
    }
    g_usleep(LONGEST_ANIMATION_US); /* the crash came when an animation ended */
}
END_TEST

/* Random input is kept away from the user's files, and from links to the web. */
static bool leads_outside(const char *title)
{
    static const char *const titles[] = {"Open Game", "Save Game", "Export Picture", "About", NULL};
    return g_strv_contains(titles, title);
}

static void append_click(GString *line, GRand *random, const char *geometry, int top)
{
    const char *size = strstr(geometry, "Geometry: ");
    if (size == NULL)
        return;
    char *end = NULL;
    const int width = (int)g_ascii_strtoll(size + strlen("Geometry: "), &end, 10);
    const int height = (int)g_ascii_strtoll(end + 1, NULL, 10);
    static const int buttons[] = {1, 1, 1, 1, 1, 1, 4, 5};
    g_string_append_printf(line, "getactivewindow mousemove --window %%1 %d %d click --delay 1 %d ",
                           g_rand_int_range(random, 0, MAX(width, 1)),
                           g_rand_int_range(random, top, MAX(height, top + 1)),
                           buttons[g_rand_int_range(random, 0, G_N_ELEMENTS(buttons))]);
}

static void append_key(GString *line, GRand *random)
{
    const int kind = g_rand_int_range(random, 0, 20);
    const char letter = (char)g_rand_int_range(random, 'a', 'z' + 1);
    const int pick = g_rand_int_range(random, 0, G_MAXINT);
    if (kind < 2)
        g_string_append_printf(line, " alt+%c", letter);
    else if (kind < 6)
        g_string_append_printf(line, " %c %d Return", 'e' + pick % 6, 4 + pick / 6 % 6);
    else
        g_string_append_printf(line, " %s", staying_keys[pick % G_N_ELEMENTS(staying_keys)]);
}

static void send_batch(GRand *random, bool may_leave)
{
    g_autofree char *window = xdotool("getactivewindow getwindowname getwindowgeometry");
    g_autofree char *title = g_strndup(window, strcspn(window, "\n"));
    if (leads_outside(title)) {
        press_keys("Escape");
        return;
    }
    g_autoptr(GString) line = g_string_new(NULL);
    for (int i = 0; i < CLICKS_IN_A_BATCH; i++)
        append_click(line, random, window, g_str_equal(title, "Gomoku") ? HEADER_HEIGHT : 0);
    g_free(xdotool("%s", g_strchomp(line->str)));

    /* Chained to the clicks, keys would go to that window alone, and stick when a dialog opens. */
    g_string_assign(line, "key --delay 2");
    for (int i = 0; i < KEYS_IN_A_BATCH; i++)
        append_key(line, random);
    if (may_leave)
        g_string_append_printf(
            line, " %s",
            leaving_keys[g_rand_int_range(random, N_CHOOSER_KEYS, G_N_ELEMENTS(leaving_keys))]);
    g_free(xdotool("%s", line->str));
}

START_TEST(held_and_random_input_does_no_harm)
{
    g_autoptr(GRand) random = g_rand_new_with_seed_array((guint32[]){get_seed(), _i}, 2);
    g_auto(App) app = launch(&pages[_i]);
    open_page(&app, &pages[_i]);
    hold_shortcuts(&app, _i);
    for (int i = 0; i < N_BATCHES && is_running(&app); i++)
        send_batch(random, i >= N_BATCHES * 2 / 3);
    app_kill(&app, SIGTERM); /* it may have chosen Quit already, which is no failure */

    g_autofree char *saved = read_file(app.data, "current.sgf");
    g_autoptr(GBytes) bytes = g_bytes_new(saved, strlen(saved));
    g_autofree GomokuState *state = gomoku_save_read(bytes, NULL);
    ck_assert_msg(state != NULL, "it saved %s", saved);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, quick_toasts_show_the_last, 0, G_N_ELEMENTS(quick_toasts));
    tcase_add_loop_test(tests, held_and_random_input_does_no_harm, 0, G_N_ELEMENTS(pages));
}
