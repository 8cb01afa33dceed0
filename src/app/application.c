#include "app/application.h"

#include "app/learn/learn-page.h"
#include "app/playing/launch-options.h"
#include "app/playing/new-game-dialog.h"
#include "app/sound.h"
#include "app/window.h"
#include "config.h"
#include "play/program.h"
#include "play/save.h"
#include "play/store.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

enum { COMPUTER_PAUSE_MS = 500, CARRY_ON = -1 };

struct _GomokuApplication {
    AdwApplication parent_instance;

    GomokuServices services;
    GomokuWindow *window; /* weak */
    GtkWindow *dialog;    /* weak; one at a time */
};

G_DEFINE_FINAL_TYPE(GomokuApplication, gomoku_application, ADW_TYPE_APPLICATION)

static void on_saving_failed(GomokuApplication *self, const char *cause)
{
    g_autofree char *text =
        g_strdup_printf(_("The game cannot be saved, but you can play on. %s"), cause);
    if (self->window != NULL)
        gomoku_window_notify(self->window, text);
}

static char *describe_unreadable_save(const GError *error, const char *kept_path)
{
    g_autofree char *name = g_filename_display_name(kept_path);
    if (g_error_matches(error, GOMOKU_SAVE_ERROR, GOMOKU_SAVE_ERROR_NEWER))
        return g_strdup_printf(
            _("Your last game needs a newer version of Gomoku. It is kept as “%s”."), name);
    return g_strdup_printf(_("Your last game could not be opened. %s. It is kept as “%s”."),
                           error->message, name);
}

static void start_game(GomokuApplication *self, const GomokuChoices *choices)
{
    const GomokuSetup setup = gomoku_choices_make_setup(choices);
    gomoku_session_start(self->services.session, &setup);
}

/* Returns what there is to say about the saved game, if anything. */
static char *open_session(GomokuApplication *self)
{
    self->services.folder = g_build_filename(g_get_user_data_dir(), "gomoku", NULL);
    self->services.session = gomoku_session_new(COMPUTER_PAUSE_MS);
    self->services.store = gomoku_store_new(self->services.folder);
    self->services.thinker = gomoku_session_get_thinker(self->services.session);
    g_signal_connect_object(self->services.store, "failed", G_CALLBACK(on_saving_failed), self,
                            G_CONNECT_SWAPPED);

    g_autoptr(GError) error = NULL;
    g_autofree char *kept_path = NULL;
    g_autofree GomokuState *saved = gomoku_store_load(self->services.store, &kept_path, &error);
    gomoku_store_follow(self->services.store, self->services.session);
    gomoku_sound_follow(self->services.session, self->services.settings);
    if (saved != NULL) {
        gomoku_session_restore(self->services.session, saved);
    } else {
        const GomokuChoices choices = gomoku_settings_get_choices(self->services.settings);
        start_game(self, &choices);
    }
    return error != NULL ? describe_unreadable_save(error, kept_path) : NULL;
}

static void gomoku_application_activate(GApplication *application)
{
    GomokuApplication *self = GOMOKU_APPLICATION(application);
    g_autofree char *notice = self->services.session == NULL ? open_session(self) : NULL;
    if (self->window == NULL)
        g_set_weak_pointer(&self->window,
                           gomoku_window_new(GTK_APPLICATION(self), &self->services));
    if (notice != NULL)
        gomoku_window_notify(self->window, notice);
    gtk_window_present(GTK_WINDOW(self->window));
}

/* Runs in the launching process before any display is opened, so bad flags fail there. */
static int gomoku_application_handle_local_options(G_GNUC_UNUSED GApplication *application,
                                                   GVariantDict *options)
{
    if (g_variant_dict_contains(options, "version")) {
        g_print("gomoku %s\n", GOMOKU_VERSION);
        return EXIT_SUCCESS;
    }

    g_autofree const char **extra = NULL;
    if (g_variant_dict_lookup(options, G_OPTION_REMAINING, "^a&ay", &extra)) {
        gomoku_program_complain(_("Unexpected argument “%s”: see gomoku --help"), extra[0]);
        return EXIT_FAILURE;
    }

    g_autoptr(GError) error = NULL;
    GomokuChoices choices = {0};
    if (!gomoku_launch_options_apply(options, &choices, &error)) {
        gomoku_program_complain("%s", error->message);
        return EXIT_FAILURE;
    }
    return CARRY_ON;
}

static int gomoku_application_command_line(GApplication *application,
                                           GApplicationCommandLine *command_line)
{
    GomokuApplication *self = GOMOKU_APPLICATION(application);
    GVariantDict *options = g_application_command_line_get_options_dict(command_line);
    GomokuChoices choices = gomoku_settings_get_choices(self->services.settings);
    g_application_activate(application);
    if (gomoku_launch_options_ask_for_game(options) &&
        gomoku_launch_options_apply(options, &choices, NULL)) {
        start_game(self, &choices);
        gomoku_navigator_go_home(gomoku_window_get_navigator(self->window), NULL);
    }
    return EXIT_SUCCESS;
}

static GtkWindow *create_new_game_dialog(GomokuApplication *self)
{
    return gomoku_new_game_dialog_new(GTK_WINDOW(self->window), self->services.session,
                                      self->services.settings);
}

static GtkWindow *create_shortcuts_window(G_GNUC_UNUSED GomokuApplication *self)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/gomoku/shortcuts.ui");
    return GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
}

static GtkWindow *create_about_window(G_GNUC_UNUSED GomokuApplication *self)
{
    return g_object_new(ADW_TYPE_ABOUT_WINDOW, "application-name", _("Gomoku"), "application-icon",
                        GOMOKU_APP_ID, "version", GOMOKU_VERSION, "developer-name",
                        _("The Gomoku contributors"), "comments",
                        _("Five in a row, with a friend or against the computer."), "license-type",
                        GTK_LICENSE_MIT_X11, "translator-credits", _("translator-credits"), NULL);
}

static void show_dialog(GomokuApplication *self, GtkWindow *(*create)(GomokuApplication *self))
{
    if (self->window == NULL)
        g_application_activate(G_APPLICATION(self));
    if (self->dialog == NULL || !gtk_widget_get_visible(GTK_WIDGET(self->dialog))) {
        g_set_weak_pointer(&self->dialog, create(self));
        gtk_window_set_transient_for(self->dialog, GTK_WINDOW(self->window));
    }
    gtk_window_present(self->dialog);
}

/* Calls `then` with the application, once the pages above the game have agreed to close. */
static void go_home(GomokuApplication *self, GCallback then)
{
    if (self->window == NULL)
        g_application_activate(G_APPLICATION(self));
    gomoku_navigator_go_home(gomoku_window_get_navigator(self->window),
                             g_cclosure_new_swap(then, self, NULL));
}

static void show_new_game_dialog(GomokuApplication *self)
{
    show_dialog(self, create_new_game_dialog);
}

static void on_new_game(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                        gpointer self)
{
    go_home(self, G_CALLBACK(show_new_game_dialog));
}

static void show_learn_page(GomokuApplication *self)
{
    gomoku_navigator_push(gomoku_window_get_navigator(self->window),
                          gomoku_learn_page_new(&self->services));
}

static void on_learn(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                     gpointer self)
{
    go_home(self, G_CALLBACK(show_learn_page));
}

static void on_shortcuts(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                         gpointer self)
{
    show_dialog(self, create_shortcuts_window);
}

static void on_about(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                     gpointer self)
{
    show_dialog(self, create_about_window);
}

static void on_quit(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                    gpointer user_data)
{
    GomokuApplication *self = user_data;
    if (self->window == NULL)
        g_application_quit(user_data);
    else
        go_home(self, G_CALLBACK(g_application_quit));
}

static gboolean on_ending_signal(gpointer self)
{
    g_application_quit(self);
    return G_SOURCE_CONTINUE;
}

static void add_actions(GomokuApplication *self)
{
    static const GActionEntry actions[] = {
        {.name = "new-game", .activate = on_new_game},   {.name = "learn", .activate = on_learn},
        {.name = "shortcuts", .activate = on_shortcuts}, {.name = "about", .activate = on_about},
        {.name = "quit", .activate = on_quit},
    };
    static const struct {
        const char *action;
        const char *keys[3];
    } accelerators[] = {
        {"app.new-game", {"<Control>n"}},       {"app.shortcuts", {"<Control>question"}},
        {"app.quit", {"<Control>q"}},           {"window.close", {"<Control>w"}},
        {"page.undo", {"<Control>z"}},          {"page.redo", {"<Shift><Control>z", "<Control>y"}},
        {"page.hint", {"<Control>h"}},          {"app.learn", {"F1"}},
        {"window.back", {"<Alt>Left", "Back"}},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    for (size_t i = 0; i < G_N_ELEMENTS(accelerators); i++)
        gtk_application_set_accels_for_action(GTK_APPLICATION(self), accelerators[i].action,
                                              accelerators[i].keys);
}

static void gomoku_application_startup(GApplication *application)
{
    GomokuApplication *self = GOMOKU_APPLICATION(application);
    G_APPLICATION_CLASS(gomoku_application_parent_class)->startup(application);

    self->services.settings =
        gomoku_settings_new(g_application_get_dbus_connection(application) != NULL);
    if (self->services.settings == NULL) {
        gomoku_program_complain(_("The settings schema %s is not installed"), GOMOKU_APP_ID);
        exit(EXIT_FAILURE);
    }
    gtk_window_set_default_icon_name(GOMOKU_APP_ID);
    add_actions(self);

    /* Logging out sends one of these. Quitting in order flushes the game. */
    g_unix_signal_add(SIGTERM, on_ending_signal, self);
    g_unix_signal_add(SIGHUP, on_ending_signal, self);
    g_unix_signal_add(SIGINT, on_ending_signal, self);
}

static void gomoku_application_shutdown(GApplication *application)
{
    GomokuApplication *self = GOMOKU_APPLICATION(application);
    g_autoptr(GError) error = NULL;
    if (self->services.store != NULL && !gomoku_store_flush(self->services.store, &error))
        gomoku_program_complain(_("The game could not be saved: %s"), error->message);
    if (self->window != NULL)
        gtk_window_destroy(GTK_WINDOW(self->window));

    g_clear_weak_pointer(&self->dialog);
    g_clear_weak_pointer(&self->window);
    g_clear_object(&self->services.session);
    g_clear_object(&self->services.store);
    g_clear_pointer(&self->services.folder, g_free);
    g_clear_object(&self->services.settings);
    G_APPLICATION_CLASS(gomoku_application_parent_class)->shutdown(application);
}

static void gomoku_application_class_init(GomokuApplicationClass *klass)
{
    GApplicationClass *application_class = G_APPLICATION_CLASS(klass);
    application_class->handle_local_options = gomoku_application_handle_local_options;
    application_class->startup = gomoku_application_startup;
    application_class->command_line = gomoku_application_command_line;
    application_class->activate = gomoku_application_activate;
    application_class->shutdown = gomoku_application_shutdown;
}

static void gomoku_application_init(GomokuApplication *self)
{
    GApplication *application = G_APPLICATION(self);
    gomoku_launch_options_add(application);
    g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                  _("Show the version"), NULL);
    g_application_add_main_option(application, G_OPTION_REMAINING, 0, G_OPTION_FLAG_HIDDEN,
                                  G_OPTION_ARG_FILENAME_ARRAY, "", NULL);
    g_application_set_option_context_summary(
        application, _("Five in a row, with a friend or against the computer."));
}

GomokuApplication *gomoku_application_new(void)
{
    GomokuApplication *self = g_object_new(GOMOKU_TYPE_APPLICATION, "application-id", GOMOKU_APP_ID,
                                           "flags", G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
    g_application_set_resource_base_path(G_APPLICATION(self), "/gomoku");
    return self;
}
