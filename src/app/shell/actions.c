#include "app/shell/actions.h"

#include "app/games/games-page.h"
#include "app/learn/learn-page.h"
#include "app/new-game/new-game-dialog.h"
#include "app/set-up/set-up-page.h"
#include "app/shell/open-file.h"
#include "app/shell/preferences.h"
#include "app/shell/quitting.h"
#include "app/study/study-page.h"
#include "config.h"

#include <glib/gi18n.h>

/* There is one dialog at a time. */
static GtkWindow *find_dialog(GomokuWindow *window)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWindow) other = g_list_model_get_item(windows, i);
        if (gtk_window_get_transient_for(other) == GTK_WINDOW(window) &&
            gtk_widget_get_visible(GTK_WIDGET(other)))
            return other;
    }
    return NULL;
}

static void show_dialog(GomokuWindow *window, GtkWindow *(*create)(GomokuWindow *window))
{
    GtkWindow *dialog = find_dialog(window);
    if (dialog == NULL) {
        dialog = create(window);
        gtk_window_set_transient_for(dialog, GTK_WINDOW(window));
    }
    gtk_window_present(dialog);
}

static GtkWindow *create_new_game_dialog(GomokuWindow *window)
{
    const GomokuServices *services = gomoku_window_get_services(window);
    return gomoku_new_game_dialog_new(GTK_WINDOW(window), services->session, services->settings);
}

static GtkWindow *create_preferences(GomokuWindow *window)
{
    return gomoku_preferences_new(GTK_WINDOW(window), gomoku_window_get_services(window)->settings);
}

static GtkWindow *create_shortcuts_window(G_GNUC_UNUSED GomokuWindow *window)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/gomoku/shell/shortcuts.ui");
    return GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
}

static GtkWindow *create_about_window(G_GNUC_UNUSED GomokuWindow *window)
{
    return g_object_new(ADW_TYPE_ABOUT_WINDOW, "application-name", _("Gomoku"), "application-icon",
                        GOMOKU_APP_ID, "version", GOMOKU_VERSION, "developer-name",
                        _("The Gomoku contributors"), "comments",
                        _("Five in a row, with a friend or against the computer."), "license-type",
                        GTK_LICENSE_MIT_X11, "translator-credits", _("translator-credits"), NULL);
}

static void new_game(GomokuWindow *window)
{
    show_dialog(window, create_new_game_dialog);
}

static void show_preferences(GomokuWindow *window)
{
    show_dialog(window, create_preferences);
}

static void show_shortcuts(GomokuWindow *window)
{
    show_dialog(window, create_shortcuts_window);
}

static void show_about(GomokuWindow *window)
{
    show_dialog(window, create_about_window);
}

static void show_games(GomokuWindow *window)
{
    gomoku_navigator_push(gomoku_window_get_navigator(window),
                          gomoku_games_page_new(gomoku_window_get_services(window)));
}

static void show_learn(GomokuWindow *window)
{
    gomoku_navigator_push(gomoku_window_get_navigator(window),
                          gomoku_learn_page_new(gomoku_window_get_services(window)));
}

static void set_up_on_top(GomokuNavigator *navigator)
{
    gomoku_study_page_set_up(gomoku_navigator_get_top(navigator));
}

/* Outside a replay, this starts another record. */
static void set_up(GomokuWindow *window)
{
    GomokuNavigator *navigator = gomoku_window_get_navigator(window);
    GomokuPage *top = gomoku_navigator_get_top(navigator);
    if (GOMOKU_IS_STUDY_PAGE(top) || GOMOKU_IS_SET_UP_PAGE(top))
        set_up_on_top(navigator);
    else
        gomoku_navigator_leave_unsaved_work(navigator,
                                            g_cclosure_new(G_CALLBACK(set_up_on_top), NULL, NULL));
}

static void quit(GomokuWindow *window)
{
    gomoku_quit(GTK_WINDOW(window), gomoku_window_get_services(window));
}

static const struct {
    const char *name;
    void (*run)(GomokuWindow *window);
    bool goes_home; /* runs once the pages above the game have agreed to close */
} actions[] = {
    {"new-game", new_game, true},
    {"games", show_games, true},
    {"learn", show_learn, true},
    {"open", gomoku_open_with_chooser, false},
    {"set-up", set_up, false},
    {"preferences", show_preferences, false},
    {"shortcuts", show_shortcuts, false},
    {"about", show_about, false},
    {"quit", quit, true},
};

static const struct {
    const char *action;
    const char *keys[3];
} accelerators[] = {
    {"app.new-game", {"<Control>n"}},
    {"app.games", {"<Control>g"}},
    {"app.learn", {"F1"}},
    {"app.open", {"<Control>o"}},
    {"app.preferences", {"<Control>comma"}},
    {"app.shortcuts", {"<Control>question"}},
    {"app.quit", {"<Control>q"}},
    {"window.close", {"<Control>w"}},
    {"window.back", {"<Alt>Left", "Back"}},
    {"page.undo", {"<Control>z"}},
    {"page.redo", {"<Shift><Control>z", "<Control>y"}},
    {"page.hint", {"<Control>h"}},
    {"page.review", {"<Control>r"}},
    {"settings.show-threats", {"<Control>t"}},
    {"page.save-as", {"<Control>s", "<Shift><Control>s"}},
    {"page.export", {"<Control>e"}},
};

static void on_activate(GAction *action, G_GNUC_UNUSED GVariant *parameter, gpointer application)
{
    GomokuWindow *window = gomoku_application_get_window(application);
    size_t i = 0;
    while (!g_str_equal(actions[i].name, g_action_get_name(action)))
        i++;
    if (actions[i].goes_home)
        gomoku_navigator_go_home(gomoku_window_get_navigator(window),
                                 g_cclosure_new_swap(G_CALLBACK(actions[i].run), window, NULL));
    else
        actions[i].run(window);
}

void gomoku_actions_add(GomokuApplication *application)
{
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(actions[i].name, NULL);
        g_signal_connect(action, "activate", G_CALLBACK(on_activate), application);
        g_action_map_add_action(G_ACTION_MAP(application), G_ACTION(action));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(accelerators); i++)
        gtk_application_set_accels_for_action(GTK_APPLICATION(application), accelerators[i].action,
                                              accelerators[i].keys);
}
