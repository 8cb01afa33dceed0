#include "app/driver.h"

#include "app/lookup.h"
#include "config.h"

/* Patient enough for a review under the sanitizers on a busy machine. */
enum { MOMENT_US = 20000, MAX_TRIES = 1000, TRIES_A_STEP = 4, MOST_MOMENTS = 20 };

/* Names of our own, since only some versions of libatspi work with g_autoptr. */
typedef AtspiAccessible Node;
typedef AtspiComponent Component;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Node, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Component, g_object_unref)

/* A newer GTK takes the window's border off every position, where it should add it. */
static int position_error;

void wait_a_moment(int n_tries, const char *for_what)
{
    if (n_tries > MAX_TRIES)
        ck_abort_msg("waited in vain for “%s”", for_what);
    /* Each look costs the program time, so a long wait looks less and less often. */
    g_usleep((gulong)MOMENT_US * MIN(1 + n_tries / TRIES_A_STEP, MOST_MOMENTS));
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

char *xdotool(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autofree char *line = g_strconcat("xdotool ", words, NULL);
    g_auto(GStrv) argv = g_strsplit(line, " ", -1);
    g_auto(Outcome) outcome = run_program((const char *const *)argv, NULL);
    lookup_forget();
    return g_strstrip(g_steal_pointer(&outcome.out));
}

void press_keys(const char *keys)
{
    g_free(xdotool("key --delay 4 %s", keys));
}

void type_moves(const char *moves)
{
    g_autoptr(GString) keys = g_string_new(NULL);
    for (const char *c = moves; *c != '\0'; c++)
        g_string_append_printf(keys, *c == ' ' ? "Return%c" : "%c ", *c);
    g_string_append(keys, "Return");
    press_keys(keys->str);
}

App app_new(void)
{
    App app = {.home = make_scratch_folder()};
    app.data = g_build_filename(app.home, "gomoku", NULL);
    /* Nothing is still sliding into place when a test clicks it. */
    write_file(app.home, "gtk-4.0/settings.ini", "[Settings]\ngtk-enable-animations=false\n");
    atspi_init();
    return app;
}

/* The clock runs on from `now`. The monotonic clock, which times animations, is left alone. */
static void fake_clock(GSubprocessLauncher *launcher, const char *now)
{
    /* Only the wrapper knows where its library is. Run under it, the program would be a child. */
    g_auto(Outcome) library = run_program(
        (const char *[]){"faketime", "-m", "-f", "+0", "printenv", "LD_PRELOAD", NULL}, NULL);
    g_autofree char *start = g_strconcat("@", now, NULL);
    g_subprocess_launcher_setenv(launcher, "LD_PRELOAD", g_strstrip(library.out), TRUE);
    g_subprocess_launcher_setenv(launcher, "FAKETIME", start, TRUE);
    g_subprocess_launcher_setenv(launcher, "FAKETIME_DONT_FAKE_MONOTONIC", "1", TRUE);
    g_subprocess_launcher_setenv(launcher, "FAKETIME_FORCE_MONOTONIC_FIX", "0", TRUE);
    g_subprocess_launcher_setenv(launcher, "NO_FAKE_STAT", "1", TRUE);
    g_subprocess_launcher_setenv(launcher, "ASAN_OPTIONS",
                                 "detect_leaks=0:verify_asan_link_order=0", TRUE);
}

static GSubprocess *spawn(const App *app, const char *flags)
{
    g_autofree char *line = g_strchomp(g_strconcat("gomoku ", flags, NULL));
    g_auto(GStrv) argv = g_strsplit(line, " ", -1);
    g_free(argv[0]);
    argv[0] = g_build_filename(g_getenv("GOMOKU_TEST_PROGRAMS"), "gomoku", NULL);

    g_autofree char *log = g_build_filename(app->home, "output", NULL);
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_MERGE);
    g_subprocess_launcher_set_stdout_file_path(launcher, log);
    g_subprocess_launcher_setenv(launcher, "HOME", app->home, TRUE);
    g_subprocess_launcher_setenv(launcher, "XDG_DATA_HOME", app->home, TRUE);
    g_subprocess_launcher_setenv(launcher, "XDG_CONFIG_HOME", app->home, TRUE);
    if (app->now != NULL)
        fake_clock(launcher, app->now);
    GSubprocess *process = g_subprocess_launcher_spawnv(launcher, (const char *const *)argv, NULL);
    ck_assert_ptr_nonnull(process);
    return process;
}

static AtspiAccessible *find_application(guint pid)
{
    g_autoptr(Node) desktop = atspi_get_desktop(0);
    /* Not atspi_accessible_clear_cache(): libatspi 2.46 can recurse there without end. */
    desktop->cached_properties = ATSPI_CACHE_NONE;
    for (int i = atspi_accessible_get_child_count(desktop, NULL) - 1; i >= 0; i--) {
        g_autoptr(Node) child = atspi_accessible_get_child_at_index(desktop, i, NULL);
        if (child != NULL && atspi_accessible_get_process_id(child, NULL) == pid)
            return g_steal_pointer(&child);
    }
    return NULL;
}

static void measure_position_error(const App *app)
{
    g_autoptr(Node) window = atspi_accessible_get_child_at_index(app->root, 0, NULL);
    AtspiRect area = {0};
    position_error = 0;
    ck_assert(has_area(window, &area));
    position_error = 2 * MIN(area.x, 0);
}

void app_launch(App *app, const char *flags)
{
    app->process = spawn(app, flags);
    g_autofree char *pid = g_strdup(g_subprocess_get_identifier(app->process));
    for (int tries = 0;; tries++) {
        g_autofree char *active = xdotool("getactivewindow getwindowpid");
        if (g_strcmp0(active, pid) == 0 &&
            (app->root = find_application((guint)g_ascii_strtoull(pid, NULL, 10))) != NULL)
            break;
        wait_a_moment(tries, "the window");
    }
    atspi_accessible_set_cache_mask(app->root, ATSPI_CACHE_NONE);
    for (int tries = 0; !app_shows(app, "A1, *") && !app_shows(app, "Back"); tries++)
        wait_a_moment(tries, "the first page");
    measure_position_error(app);
}

void app_launch_again(const App *app, const char *flags)
{
    g_autoptr(GSubprocess) second = spawn(app, flags);
    ck_assert(g_subprocess_wait_check(second, NULL, NULL));
}

void activate_action(const char *action)
{
    g_auto(Outcome) outcome =
        run_program((const char *[]){"gapplication", "action", GOMOKU_APP_ID, action, NULL}, NULL);
    ck_assert_msg(outcome.status == 0, "%s", outcome.err);
}

void app_wait_for_exit(App *app)
{
    ck_assert(g_subprocess_wait(app->process, NULL, NULL));
    g_autofree char *output = read_file(app->home, "output");
    ck_assert_msg(output[0] == '\0', "the program printed: %.1500s", output);
    ck_assert(g_subprocess_get_successful(app->process) ||
              (g_subprocess_get_if_signaled(app->process) &&
               g_subprocess_get_term_sig(app->process) == SIGKILL));
    g_clear_object(&app->process);
    g_clear_object(&app->root);
}

void app_kill(App *app, int signal)
{
    g_subprocess_send_signal(app->process, signal);
    app_wait_for_exit(app);
}

void app_clear(App *app)
{
    if (app->process != NULL)
        app_kill(app, SIGTERM);
    g_free(app->home);
    g_free(app->data);
}

bool has_area(AtspiAccessible *node, AtspiRect *area)
{
    g_autoptr(Component) component = atspi_accessible_get_component_iface(node);
    g_autofree AtspiRect *extents =
        component != NULL ? atspi_component_get_extents(component, ATSPI_COORD_TYPE_WINDOW, NULL)
                          : NULL;
    if (extents == NULL)
        return false;
    *area = *extents;
    area->x -= position_error;
    area->y -= position_error;
    return area->width > 0 && area->height > 0;
}

static char *wait_and_find(const App *app, const char *pattern, AtspiRect *area)
{
    char *name = NULL;
    for (int tries = 0; (name = lookup_name(app->root, pattern, area)) == NULL; tries++) {
        if (g_subprocess_get_identifier(app->process) == NULL) {
            g_autofree char *output = read_file(app->home, "output");
            ck_abort_msg("the program ended before “%s”, and printed: %.1500s", pattern, output);
        }
        wait_a_moment(tries, pattern);
    }
    return name;
}

bool app_shows(const App *app, const char *name)
{
    AtspiRect area;
    g_autofree char *found = lookup_name(app->root, name, &area);
    return found != NULL;
}

char *app_read(const App *app, const char *name)
{
    AtspiRect area;
    return wait_and_find(app, name, &area);
}

void app_wait_for(const App *app, const char *name)
{
    g_free(app_read(app, name));
}

void app_wait_until_gone(const App *app, const char *name)
{
    for (int tries = 0; app_shows(app, name); tries++)
        wait_a_moment(tries, name);
}

void app_wait_for_saved(const App *app, const char *text)
{
    g_autofree char *path = g_build_filename(app->data, "current.sgf", NULL);
    for (int tries = 0;; tries++) {
        g_autofree char *saved = NULL;
        if (g_file_get_contents(path, &saved, NULL, NULL) && strstr(saved, text) != NULL)
            return;
        wait_a_moment(tries, text);
    }
}

void app_click(const App *app, const char *name)
{
    /* Two looks that agree: the layout has caught up with whatever came before. */
    AtspiRect area = {0};
    AtspiRect before = {0};
    do {
        before = area;
        wait_a_moment(0, name);
        g_free(wait_and_find(app, name, &area));
    } while (area.x != before.x || area.y != before.y || area.width != before.width);
    int x = area.x + area.width / 2;
    int y = area.y + area.height / 2;
    /* Such a GTK also leaves out the padding of all that is around a widget. */
    if (position_error != 0) {
        x += MIN(area.width / 4, 12) - position_error;
        y += area.height / 2 - 4 - position_error;
    }
    g_free(xdotool("getactivewindow mousemove --window %%1 %d %d click 1", x, y));
}

guint count_windows(const App *app)
{
    g_autofree char *ids =
        xdotool("search --onlyvisible --pid %s", g_subprocess_get_identifier(app->process));
    g_auto(GStrv) lines = g_strsplit(ids, "\n", -1);
    return g_strv_length(lines);
}

void wait_for_windows(const App *app, guint count)
{
    for (int tries = 0; count_windows(app) != count; tries++)
        wait_a_moment(tries, "a menu or a list to open or close");
}

/* GTK 4.8 keeps a menu out of the accessibility tree, but it is a window of its own. */
void choose_from_menu(const App *app, const char *key)
{
    press_keys("F10");
    wait_for_windows(app, 2);
    press_keys(key);
    wait_for_windows(app, 1);
}

void app_close_dialog(const App *app, const char *name)
{
    app_wait_for(app, name);
    g_autofree char *dialog = xdotool("getactivewindow");
    press_keys("Escape");
    app_wait_until_gone(app, name);
    for (int tries = 0;; tries++) {
        g_autofree char *active = xdotool("getactivewindow");
        if (active[0] != '\0' && !g_str_equal(active, dialog))
            return;
        wait_a_moment(tries, "the dialog to close");
    }
}

void wait_for_active_window(const char *title)
{
    for (int tries = 0;; tries++) {
        g_autofree char *active = xdotool("getactivewindow getwindowname");
        if (g_str_equal(active, title))
            return;
        wait_a_moment(tries, title);
    }
}

void choose_file(const App *app, const char *title, const char *name)
{
    wait_for_active_window(title);
    press_keys("ctrl+a");
    g_free(xdotool("type --delay 4 %s/%s", app->home, name));
    press_keys("Return");
}

/* A click goes to the active window, so that must be the question, and afterwards no longer. */
void answer(const App *app, const char *button)
{
    g_autofree char *question = NULL;
    app_wait_for(app, button);
    for (int tries = 0; question == NULL; tries++) {
        g_autofree char *id = xdotool("getactivewindow");
        g_autofree char *title = id[0] != '\0' ? xdotool("getwindowname %s", id) : NULL;
        if (title != NULL && !g_str_equal(title, "Gomoku") && !g_str_equal(title, "Save Game"))
            question = g_steal_pointer(&id);
        wait_a_moment(tries, "the question");
    }
    app_click(app, button);
    for (int tries = 0;; tries++) {
        g_autofree char *id = xdotool("getactivewindow");
        if (!g_str_equal(id, question))
            return;
        wait_a_moment(tries, "the question to close");
    }
}
