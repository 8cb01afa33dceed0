#include "app/shell/actions.h"

#include "app/games/games-page.h"
#include "app/learn/learn-page.h"
#include "app/new-game/new-game-dialog.h"
#include "app/progress/progress-page.h"
#include "app/set-up/set-up-page.h"
#include "app/shell/open-file.h"
#include "app/shell/preferences.h"
#include "app/shell/quitting.h"
#include "app/shell/window.h"
#include "app/study/study-page.h"
#include "config.h"
#include "record/main-line.h"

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

static GtkWindow *create_new_game_dialog(GomokuWindow *window)
{
    return gomoku_new_game_dialog_new(GTK_WINDOW(window), gomoku_window_get_services(window));
}

static GtkWindow *create_tournament_dialog(GomokuWindow *window)
{
    GtkWindow *dialog = create_new_game_dialog(window);
    gomoku_new_game_dialog_set_tournament(GOMOKU_NEW_GAME_DIALOG(dialog), true);
    return dialog;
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

static void show_games(GomokuWindow *window)
{
    gomoku_window_push(window, gomoku_games_page_new(gomoku_window_get_services(window)));
}

static void show_learn(GomokuWindow *window)
{
    gomoku_window_push(window, gomoku_learn_page_new(gomoku_window_get_services(window)));
}

static void show_progress(GomokuWindow *window)
{
    gomoku_window_push(window, gomoku_progress_page_new(gomoku_window_get_services(window)));
}

static void set_up_study_page(GomokuWindow *window)
{
    GomokuPage *top = gomoku_navigator_get_top(gomoku_window_get_navigator(window));
    gomoku_window_push(
        window, gomoku_set_up_page_new(gomoku_window_get_services(window),
                                       gomoku_study_page_get_document(GOMOKU_STUDY_PAGE(top))));
}

static void show_empty_board(GomokuWindow *window)
{
    const GomokuState *state =
        gomoku_session_get_state(gomoku_window_get_services(window)->session);
    GomokuGame empty;
    gomoku_game_init(&empty, &state->game.board.rules);
    gomoku_open_record(window, gomoku_record_new_from_game(&empty), NULL);
}

static void study_empty_board(GomokuWindow *window)
{
    gomoku_navigator_leave_unsaved_work(
        gomoku_window_get_navigator(window),
        g_cclosure_new_swap(G_CALLBACK(show_empty_board), window, NULL));
}

static void set_up_empty_board(GomokuWindow *window)
{
    show_empty_board(window);
    set_up_study_page(window);
}

static void set_up(GomokuWindow *window)
{
    GomokuNavigator *navigator = gomoku_window_get_navigator(window);
    GomokuPage *top = gomoku_navigator_get_top(navigator);
    if (GOMOKU_IS_STUDY_PAGE(top))
        set_up_study_page(window);
    else if (!GOMOKU_IS_SET_UP_PAGE(top))
        gomoku_navigator_leave_unsaved_work(
            navigator, g_cclosure_new_swap(G_CALLBACK(set_up_empty_board), window, NULL));
}

static void quit(GomokuWindow *window)
{
    gomoku_quit(GTK_WINDOW(window), gomoku_window_get_services(window));
}

typedef struct {
    const char *name;
    void (*run)(GomokuWindow *window); /* or else: */
    GtkWindow *(*create_dialog)(GomokuWindow *window);
    bool goes_home; /* runs once the pages above the game have agreed to close */
} Action;

static const Action actions[] = {
    {"new-game", .create_dialog = create_new_game_dialog, .goes_home = true},
    {"tournament", .create_dialog = create_tournament_dialog, .goes_home = true},
    {"games", .run = show_games, .goes_home = true},
    {"learn", .run = show_learn, .goes_home = true},
    {"progress", .run = show_progress, .goes_home = true},
    {"open", .run = gomoku_open_with_chooser},
    {"study", .run = study_empty_board},
    {"set-up", .run = set_up},
    {"preferences", .create_dialog = create_preferences},
    {"shortcuts", .create_dialog = create_shortcuts_window},
    {"about", .create_dialog = create_about_window},
    {"quit", .run = quit, .goes_home = true},
};

static const struct {
    const char *action;
    const char *keys[3];
} accelerators[] = {
    {"app.new-game", {"<Control>n"}},
    {"app.games", {"<Control>g"}},
    {"app.learn", {"F1"}},
    {"app.progress", {"<Shift><Control>p"}},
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
    {"page.save", {"<Control>s"}},
    {"page.save-as", {"<Shift><Control>s"}},
    {"page.annotate", {"<Control>k"}},
    {"page.turn", {"<Control>bracketright"}},
    {"page.mirror", {"<Control>m"}},
    {"page.export", {"<Control>e"}},
};

static const Action *find_action(GAction *activated)
{
    const Action *action = actions;
    while (!g_str_equal(action->name, g_action_get_name(activated)))
        action++;
    return action;
}

static void run_action(GomokuNavigator *navigator, GAction *activated)
{
    GomokuWindow *window = GOMOKU_WINDOW(gtk_widget_get_root(GTK_WIDGET(navigator)));
    const Action *action = find_action(activated);
    if (action->run != NULL) {
        action->run(window);
        return;
    }
    GtkWindow *dialog = find_dialog(window);
    if (dialog == NULL) {
        dialog = action->create_dialog(window);
        gtk_window_set_transient_for(dialog, GTK_WINDOW(window));
    }
    gtk_window_present(dialog);
}

static void on_activate(GAction *action, G_GNUC_UNUSED GVariant *parameter, gpointer application)
{
    /* Over D-Bus, an action can come before there is a window. */
    if (gtk_application_get_active_window(application) == NULL)
        g_application_activate(application);
    GomokuNavigator *navigator =
        gomoku_window_get_navigator(GOMOKU_WINDOW(gtk_application_get_active_window(application)));
    if (find_action(action)->goes_home)
        gomoku_navigator_go_home(navigator, g_cclosure_new(G_CALLBACK(run_action), action, NULL));
    else
        run_action(navigator, action);
}

void gomoku_actions_add(GtkApplication *application)
{
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(actions[i].name, NULL);
        g_signal_connect(action, "activate", G_CALLBACK(on_activate), application);
        g_action_map_add_action(G_ACTION_MAP(application), G_ACTION(action));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(accelerators); i++)
        gtk_application_set_accels_for_action(application, accelerators[i].action,
                                              accelerators[i].keys);
}
