/* What lies where on the screens around the board. */
#include "app/driver.h"

enum { PHONE_WIDTH = 360, SMALL_SCREEN_ROOM = 720 };

static AtspiAccessible *get_top_window(const App *app)
{
    return atspi_accessible_get_child_at_index(
        app->root, atspi_accessible_get_child_count(app->root, NULL) - 1, NULL);
}

/* Of the active window, with the border that GTK draws around it. */
static AtspiRect get_window_area(void)
{
    g_autofree char *text = xdotool("getactivewindow getwindowgeometry");
    char *end = NULL;
    const int width = (int)strtol(strrchr(text, ' '), &end, 10);
    return (AtspiRect){.width = width, .height = (int)strtol(end + 1, NULL, 10)};
}

static void resize(int width, int height)
{
    g_free(xdotool("getactivewindow windowsize %%1 %d %d", width, height));
    for (int tries = 0; get_window_area().width != width; tries++)
        wait_a_moment(tries, "the window's new width");
}

typedef struct {
    char *name;
    AtspiRect area;
} Leaf;

static void clear_leaf(gpointer leaf)
{
    g_free(((Leaf *)leaf)->name);
}

static void add_leaves(GArray *leaves, AtspiAccessible *node)
{
    AtspiStateSet *states = atspi_accessible_get_state_set(node);
    const bool is_visible = atspi_state_set_contains(states, ATSPI_STATE_VISIBLE);
    g_object_unref(states);
    if (!is_visible)
        return;
    const AtspiRole role = atspi_accessible_get_role(node, NULL);
    Leaf leaf = {0};
    if (role == ATSPI_ROLE_LABEL || role == ATSPI_ROLE_PUSH_BUTTON ||
        role == ATSPI_ROLE_TOGGLE_BUTTON || role == ATSPI_ROLE_TABLE) {
        if (has_area(node, &leaf.area)) {
            leaf.name = atspi_accessible_get_name(node, NULL);
            g_array_append_val(leaves, leaf);
        }
        return;
    }
    for (int i = atspi_accessible_get_child_count(node, NULL) - 1; i >= 0; i--) {
        AtspiAccessible *child = atspi_accessible_get_child_at_index(node, i, NULL);
        if (child != NULL)
            add_leaves(leaves, child);
        g_clear_object(&child);
    }
}

/* The labels, the buttons and the board of the top window. */
static GArray *list_leaves(const App *app)
{
    GArray *leaves = g_array_new(FALSE, FALSE, sizeof(Leaf));
    g_array_set_clear_func(leaves, clear_leaf);
    AtspiAccessible *window = get_top_window(app);
    add_leaves(leaves, window);
    g_object_unref(window);
    return leaves;
}

static AtspiRect find_leaf(const GArray *leaves, const char *pattern)
{
    for (guint i = 0; i < leaves->len; i++) {
        if (g_pattern_match_simple(pattern, g_array_index(leaves, Leaf, i).name))
            return g_array_index(leaves, Leaf, i).area;
    }
    ck_abort_msg("nothing is named “%s”", pattern);
    return (AtspiRect){0};
}

static bool overlap(const AtspiRect *a, const AtspiRect *b)
{
    enum { SHARED_BORDER = 1 };
    return MIN(a->x + a->width, b->x + b->width) - MAX(a->x, b->x) > SHARED_BORDER &&
           MIN(a->y + a->height, b->y + b->height) - MAX(a->y, b->y) > SHARED_BORDER;
}

static void assert_fits_a_phone(const App *app, const char *sign)
{
    app_wait_for(app, sign);
    g_autoptr(GArray) leaves = list_leaves(app);
    ck_assert_msg(get_window_area().width == PHONE_WIDTH, "the screen of “%s” is too wide", sign);
    ck_assert_uint_gt(leaves->len, 8);
    for (guint i = 0; i < leaves->len; i++) {
        const Leaf *leaf = &g_array_index(leaves, Leaf, i);
        ck_assert_msg(leaf->area.x >= 0 && leaf->area.x + leaf->area.width <= PHONE_WIDTH,
                      "“%s” reaches out of the window", leaf->name);
        for (guint k = 0; k < i; k++)
            ck_assert_msg(!overlap(&leaf->area, &g_array_index(leaves, Leaf, k).area),
                          "“%s” collides with “%s”", leaf->name,
                          g_array_index(leaves, Leaf, k).name);
    }
}

static const struct {
    const char *variable;
    const char *value;
    const char *back;
    bool is_mirrored;
} variants[] = {
    {"GTK_DEBUG", "invert-text-dir", "Back", true},
    {"LANGUAGE", "ko", "뒤로", false},
};

START_TEST(every_screen_fits_a_phone_mirrored_and_translated)
{
    g_auto(App) app = app_new();
    g_autofree char *sample = read_file(g_getenv("GOMOKU_TEST_DATA"), "saves/running-score.sgf");
    write_file(app.data, "games/1.sgf", sample);
    g_setenv(variants[_i].variable, variants[_i].value, TRUE);
    app_launch(&app, "");
    g_unsetenv(variants[_i].variable);
    resize(PHONE_WIDTH, 640);

    press_keys("F1");
    assert_fits_a_phone(&app, "12");
    g_autoptr(GArray) leaves = list_leaves(&app);
    ck_assert((find_leaf(leaves, variants[_i].back).x > PHONE_WIDTH / 2) ==
              variants[_i].is_mirrored);
    press_keys("Return");
    assert_fits_a_phone(&app, "A15, *");
    press_keys("ctrl+g");
    assert_fits_a_phone(&app, "*1–0*");
    activate_action("set-up");
    assert_fits_a_phone(&app, "A15, *");
    press_keys("ctrl+n");
    app_wait_for(&app, "*19×19*");
    for (int tries = 0; get_window_area().height != SMALL_SCREEN_ROOM; tries++)
        wait_a_moment(tries, "the dialog");
    assert_fits_a_phone(&app, "*19×19*");
}
END_TEST

static void assert_new_game_shows_its_choices(const App *app)
{
    static const char *const choices[] = {
        "A *Friend", "Busy with its own lines",    "The engine at full strength",
        "Random",    "Five or more in a row wins", "Freestyle with more room*",
    };
    press_keys("ctrl+n");
    wait_for_active_window("New Game");
    app_wait_for(app, "Large Board");
    const int height = get_window_area().height;
    ck_assert_int_le(height, SMALL_SCREEN_ROOM);
    g_autoptr(GArray) leaves = list_leaves(app);
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++) {
        const AtspiRect area = find_leaf(leaves, choices[i]);
        ck_assert_msg(area.y + area.height < height, "“%s” needs scrolling to", choices[i]);
    }
}

START_TEST(the_header_keeps_its_words_and_new_game_needs_no_scrolling)
{
    g_auto(App) app = app_new();
    app_launch(&app, "--rules=exact+no-double-three+no-double-four");
    resize(600, 700);
    app_wait_for(&app, "Exactly Five, no double-three or double-four");
    app_click(&app, "Games");
    app_click(&app, "Back");
    app_wait_for(&app, "Learn");
    press_keys("ctrl+g");
    app_wait_for(&app, "Back");
    press_keys("Escape");
    app_wait_for(&app, "Learn");
    assert_new_game_shows_its_choices(&app);
    app_close_dialog(&app, "Large Board");

    resize(PHONE_WIDTH, 640);
    app_wait_until_gone(&app, "Learn");
    assert_new_game_shows_its_choices(&app);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_screen_fits_a_phone_mirrored_and_translated, 0,
                        G_N_ELEMENTS(variants));
    tcase_add_test(tests, the_header_keeps_its_words_and_new_game_needs_no_scrolling);
}
