/* The game as a blind player has it: keys in, and what a screen reader would say out. */
#include "app/driver.h"

/* What a screen reader speaks: the name of what gains the focus, each new description of it, and
 * announcements. */
typedef struct {
    AtspiEventListener *listener;
    AtspiAccessible *focus;
    GString *heard; /* a line each, since the last keys */
    int n_announcements;
} Ear;

static void on_event(AtspiEvent *event, void *data)
{
    Ear *ear = data;
    if (strstr(event->type, "focused") != NULL && event->detail1 != 0) {
        g_set_object(&ear->focus, event->source);
        g_autofree char *name = atspi_accessible_get_name(event->source, NULL);
        g_string_append_printf(ear->heard, "%s\n", name != NULL ? name : "");
    } else if (strstr(event->type, "announcement") != NULL) {
        ear->n_announcements++;
        g_string_append_printf(ear->heard, "%s\n", g_value_get_string(&event->any_data));
    } else if (event->source == ear->focus && G_VALUE_HOLDS_STRING(&event->any_data)) {
        g_string_append_printf(ear->heard, "%s\n", g_value_get_string(&event->any_data));
    }
    g_boxed_free(ATSPI_TYPE_EVENT, event);
}

static const char *const events[] = {"object:state-changed:focused", "object:announcement",
                                     "object:property-change:accessible-description"};

static void ear_open(Ear *ear)
{
    ear->heard = g_string_new(NULL);
    ear->listener = atspi_event_listener_new(on_event, ear, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(events); i++)
        ck_assert(atspi_event_listener_register(ear->listener, events[i], NULL));
}

static void ear_close(Ear *ear)
{
    for (size_t i = 0; i < G_N_ELEMENTS(events); i++)
        atspi_event_listener_deregister(ear->listener, events[i], NULL);
    g_object_unref(ear->listener);
    g_clear_object(&ear->focus);
    g_string_free(ear->heard, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ear, ear_close)

/* Presses the keys, waits to hear the regular expression, and returns its first group. */
static char *ask(Ear *ear, const char *keys, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    if (keys != NULL) {
        g_string_truncate(ear->heard, 0);
        press_keys(keys);
    }
    for (int tries = 0;; tries++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (g_regex_match(regex, ear->heard->str, 0, &match))
            return g_match_info_fetch(match, 1);
        g_autofree char *wish = g_strdup_printf("%s” in “%s", pattern, ear->heard->str);
        wait_a_moment(tries, wish);
    }
}

static void expect(Ear *ear, const char *keys, const char *pattern)
{
    g_free(ask(ear, keys, pattern));
}

static char *keys_for(const char *point)
{
    GString *keys = g_string_new(NULL);
    for (const char *c = point; *c != '\0'; c++)
        g_string_append_printf(keys, "%c ", g_ascii_tolower(*c));
    return g_string_free(g_string_append(keys, "Return"), FALSE);
}

static bool can_announce(const App *app)
{
    g_autofree char *version = atspi_accessible_get_toolkit_version(app->root, NULL);
    ck_assert(g_str_has_prefix(version, "4."));
    return strtol(version + strlen("4."), NULL, 10) >= 14;
}

START_TEST(a_whole_game_is_played_by_ear)
{
    g_auto(App) app = app_new();
    g_auto(Ear) ear = {0};
    ear_open(&ear);
    app_launch(&app, "");
    choose_from_menu(&app, "Escape"); /* the arrows are then the board's again */
    expect(&ear, "Right", "^I8, empty$");
    /* Orca drops a description that repeats, but never an announcement. */
    ear.n_announcements = 0;
    expect(&ear, "ctrl+l", "^The board is empty.$");
    expect(&ear, "ctrl+l", "^The board is empty.$");
    ck_assert_int_eq(ear.n_announcements, can_announce(&app) ? 2 : 0);

    /* The board in the player's head holds only what was heard. */
    GomokuGame game = game_from_moves("freestyle", "");
    while (game.result == GOMOKU_RESULT_NONE) {
        g_autofree char *hint = ask(&ear, "ctrl+h", "^Try ([A-O][0-9]+)");
        g_autofree char *keys = keys_for(hint);
        g_autofree char *placed = ask(&ear, keys, "^([A-O][0-9]+), black, last move$");
        ck_assert_str_eq(placed, hint);
        ck_assert(gomoku_game_play_text(&game, placed, NULL));
        if (game.result != GOMOKU_RESULT_NONE)
            break;
        g_autofree char *reply = ask(&ear, NULL, "^([A-O][0-9]+), white, last move$");
        ck_assert(gomoku_game_play_text(&game, reply, NULL));
    }
    expect(&ear, NULL, game.result == GOMOKU_RESULT_BLACK ? "^You win!$" : "^(Easy wins|Draw)$");

    g_autofree char *black = ask(&ear, "ctrl+l", "^Black stones: (.*)\\.$");
    g_auto(GStrv) stones = g_strsplit(black, ", ", -1);
    ck_assert_int_eq(g_strv_length(stones), gomoku_board_count(&game.board, GOMOKU_BLACK));
    for (int i = 0; stones[i] != NULL; i++)
        ck_assert(gomoku_board_holds(&game.board, gomoku_point_parse(stones[i]), GOMOKU_BLACK));
}
END_TEST

START_TEST(a_forbidden_point_and_an_undo_are_heard)
{
    g_auto(App) app = app_new();
    g_auto(Ear) ear = {0};
    ear_open(&ear);
    app_launch(&app, "--opponent=friend --rules=renju");
    type_moves("f8 a1 g8 a2 h6 a3 h7 a4");
    app_wait_for(&app, "A4, white, last move");
    expect(&ear, "h 8", "^H8, forbidden, double-three$");
    expect(&ear, "Return", "^Black may not make two open threes at once$");
    expect(&ear, "ctrl+l",
           "^Black stones: F8, G8, H6, H7.\nWhite stones: A1, A2, A3, A4.\n"
           "Forbidden points: H8.\nLast move: A4.$");
    expect(&ear, "ctrl+z", "^A4, empty\nPlayer 2’s turn$");
}
END_TEST

static void set_layouts(const char *layouts)
{
    g_auto(Outcome) outcome = run_program((const char *[]){"setxkbmap", layouts, NULL}, NULL);
    ck_assert_int_eq(outcome.status, 0);
}

START_TEST(a_point_is_typed_in_another_script)
{
    g_auto(App) app = app_new();
    app_launch(&app, "--opponent=friend");
    press_keys("Right"); /* the X server makes xdotool's keyboard on its first key */
    set_layouts("ru,us");
    press_keys("Cyrillic_er 8 Return"); /* on the H key */
    set_layouts("us");
    app_wait_for(&app, "H8, black, last move");
}
END_TEST

static bool is_control(AtspiAccessible *node)
{
    /* Newer than Debian 12's list of roles. */
    g_autofree char *role_name = atspi_accessible_get_role_name(node, NULL);
    if (g_strcmp0(role_name, "switch") == 0)
        return true;
    const AtspiRole role = atspi_accessible_get_role(node, NULL);
    static const AtspiRole roles[] = {
        ATSPI_ROLE_PUSH_BUTTON,  ATSPI_ROLE_TOGGLE_BUTTON, ATSPI_ROLE_CHECK_BOX,
        ATSPI_ROLE_RADIO_BUTTON, ATSPI_ROLE_COMBO_BOX,     ATSPI_ROLE_SPIN_BUTTON,
        ATSPI_ROLE_SLIDER,       ATSPI_ROLE_ENTRY,         ATSPI_ROLE_TEXT,
        ATSPI_ROLE_PAGE_TAB,     ATSPI_ROLE_PROGRESS_BAR,
    };
    for (size_t i = 0; i < G_N_ELEMENTS(roles); i++) {
        if (role == roles[i])
            return true;
    }
    return false;
}

/* Counts the controls, and lists those that have no name by where they are. */
static int survey(AtspiAccessible *node, const char *path, GString *nameless)
{
    AtspiStateSet *states = atspi_accessible_get_state_set(node);
    const bool is_visible = atspi_state_set_contains(states, ATSPI_STATE_VISIBLE);
    g_object_unref(states);
    g_autofree char *name = atspi_accessible_get_name(node, NULL);
    /* A toast's button is libadwaita's to name. */
    if (!is_visible || g_strcmp0(name, "Board") == 0 || g_strcmp0(name, "AdwToastWidget") == 0)
        return 0;

    g_autofree char *here = g_strdup_printf("%s/%s", path, name);
    AtspiRect area;
    int count = is_control(node) && has_area(node, &area);
    /* For want of a name, GTK 4.8 gives the widget's type. */
    if (count > 0 && g_regex_match_simple("^((Gtk|Adw|Gomoku)[A-Z]\\w*)?$", name, 0, 0))
        g_string_append_printf(nameless, "%s\n", here + MAX((int)strlen(here) - 70, 0));
    for (int i = atspi_accessible_get_child_count(node, NULL) - 1; i >= 0; i--) {
        AtspiAccessible *child = atspi_accessible_get_child_at_index(node, i, NULL);
        count += child != NULL ? survey(child, here, nameless) : 0;
        g_clear_object(&child);
    }
    return count;
}

START_TEST(every_control_has_a_name)
{
    static const struct {
        const char *keys;
        const char *sign; /* of the screen that the keys lead to */
        bool is_dialog;
    } screens[] = {
        {"ctrl+n", "Start*", true},           {"ctrl+comma", "Play Sounds", true},
        {"alt+r", "Try It", false},           {"F1", "Five in a Row", false},
        {"Return", "Show Me", false},         {"ctrl+g", "Head to Head*", false},
        {"ctrl+v", "Play From Here*", false},
    };
    g_auto(App) app = app_new();
    app_launch(&app, "--opponent=friend");
    type_moves("h8 a1 i8 a2 j8 a3 k8 a4 o15 a5");
    app_wait_for(&app, "Player 2 wins!");
    press_keys("ctrl+c");

    g_autoptr(GString) nameless = g_string_new(NULL);
    for (int i = -1; i < (int)G_N_ELEMENTS(screens); i++) {
        if (i >= 0) {
            press_keys(screens[i].keys);
            app_wait_for(&app, screens[i].sign);
        }
        AtspiAccessible *window = atspi_accessible_get_child_at_index(
            app.root, atspi_accessible_get_child_count(app.root, NULL) - 1, NULL);
        ck_assert_int_gt(survey(window, "", nameless), 3);
        g_object_unref(window);
        if (i >= 0 && screens[i].is_dialog)
            app_close_dialog(&app, screens[i].sign);
    }
    ck_assert_msg(nameless->len == 0, "without a name:\n%.3000s", nameless->str);
}
END_TEST

START_TEST(a_declaration_and_its_offers_are_heard)
{
    g_auto(App) app = app_new();
    g_auto(Ear) ear = {0};
    ear_open(&ear);
    app_launch(&app, "--opponent=friend --opening=yamaguchi");
    expect(&ear, "h 8 Return h 9 Return j 1 0 Return", "^Player 1 declares a number$");
    expect(&ear, "2 Return", "^Black must offer 2 fifth moves");
    expect(&ear, "alt+w", "^Player 2 plays stone 4$");
    expect(&ear, "g 7 Return i 7 Return", "^I7, offer A$");
    expect(&ear, "i 9 Return", "^Player 2 keeps one fifth move$");
    expect(&ear, "ctrl+l", "^I7, offer A; I9, offer B$");
    expect(&ear, "b Return", "^I9, black, last move$");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_declaration_and_its_offers_are_heard);
    tcase_add_test(tests, a_whole_game_is_played_by_ear);
    tcase_add_test(tests, a_forbidden_point_and_an_undo_are_heard);
    tcase_add_test(tests, every_control_has_a_name);
    tcase_add_test(tests, a_point_is_typed_in_another_script);
}
