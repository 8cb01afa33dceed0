/* Drives the real program as a person would: X11 clicks and keys in, the accessibility tree out.
 * Whatever waits, waits for a state and fails if it never comes. */
#pragma once

#include "support/support.h"

#include <atspi/atspi.h>
#include <gio/gio.h>

typedef struct {
    char *home;      /* holds the data and the settings */
    char *data;      /* the folder of current.sgf */
    const char *now; /* if set, the local time at which it is launched: "2026-03-01 12:00:00" */
    GSubprocess *process;
    AtspiAccessible *root;
} App;

App app_new(void);
/* `flags` are separated by spaces. */
void app_launch(App *app, const char *flags);
/* Runs the program again beside the first one, until that second process exits. */
void app_launch_again(const App *app, const char *flags);
/* As the desktop's menu does, over D-Bus. */
void activate_action(const char *action);
/* Waits for the program to end: cleanly and without a word, unless it was killed. */
void app_wait_for_exit(App *app);
void app_kill(App *app, int signal);
void app_clear(App *app);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(App, app_clear)

/* False for what takes up no room on screen. */
bool has_area(AtspiAccessible *node, AtspiRect *area);
/* Names are glob patterns, such as "H8, black*". */
bool app_shows(const App *app, const char *name);
void app_wait_for(const App *app, const char *name);
void app_wait_until_gone(const App *app, const char *name);
/* Waits for something to show, and returns its whole name. */
char *app_read(const App *app, const char *name);
void app_wait_for_saved(const App *app, const char *text);

void app_click(const App *app, const char *name);
/* Presses Escape in the dialog that shows `name`, and waits until the keys are the window's again.
 */
void app_close_dialog(const App *app, const char *name);
/* Dialogs and an open menu count too. */
guint count_windows(const App *app);
/* For a menu or a row's list, which is a window of its own but not in the accessibility tree. */
void wait_for_windows(const App *app, guint count);
void wait_for_active_window(const char *title);
/* Types the name of a file of `home` into the chooser with this title. */
void choose_file(const App *app, const char *title, const char *name);
/* Clicks a button of a question, and waits until that has closed. */
void answer(const App *app, const char *button);
/* Opens the main menu and presses an item's mnemonic. */
void choose_from_menu(const App *app, const char *key);
/* As xdotool spells them, separated by spaces: "h 8 Return ctrl+z". */
void press_keys(const char *keys);
/* Types each point of "h8 i9", with Enter after it. */
void type_moves(const char *moves);
/* Runs xdotool and returns what it printed. */
char *xdotool(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Sleeps a moment, and fails the test once `n_tries` have added up to a long wait. */
void wait_a_moment(int n_tries, const char *for_what);
