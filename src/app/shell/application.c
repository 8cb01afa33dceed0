#include "app/shell/application.h"

#include "app/look.h"
#include "app/shell/actions.h"
#include "app/shell/launch-options.h"
#include "app/shell/open-file.h"
#include "app/shell/router.h"
#include "app/sound.h"
#include "config.h"
#include "play/program.h"
#include "play/save.h"
#include "storage/store.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

enum { COMPUTER_PAUSE_MS = 500, CONTINUE_STARTUP = -1 };

struct _GomokuApplication {
    AdwApplication parent_instance;

    GomokuServices services;
    GomokuWindow *window; /* weak */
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
    gomoku_rater_start_game(self->services.rater, &setup);
}

/* Returns what there is to say about the saved game, if anything. */
static char *open_session(GomokuApplication *self)
{
    self->services.folder = g_build_filename(g_get_user_data_dir(), "gomoku", NULL);
    self->services.session = gomoku_session_new(COMPUTER_PAUSE_MS);
    self->services.store = gomoku_store_new(self->services.folder);
    self->services.queue = gomoku_session_get_engine_queue(self->services.session);
    g_signal_connect_object(self->services.store, "failed", G_CALLBACK(on_saving_failed), self,
                            G_CONNECT_SWAPPED);

    g_autoptr(GError) error = NULL;
    g_autofree char *kept_path = NULL;
    g_autofree GomokuState *saved = gomoku_store_load(self->services.store, &kept_path, &error);
    gomoku_store_follow(self->services.store, self->services.session);
    self->services.rater =
        gomoku_rater_new(self->services.folder, self->services.session, self->services.store);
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
    const bool is_first = self->services.session == NULL;
    g_autofree char *notice = is_first ? open_session(self) : NULL;
    if (self->window == NULL) {
        g_set_weak_pointer(&self->window,
                           gomoku_window_new(GTK_APPLICATION(self), &self->services));
        g_signal_connect(self->window, "open", G_CALLBACK(gomoku_router_open), NULL);
        gomoku_open_pastes_and_drops(self->window);
    }
    if (notice != NULL)
        gomoku_window_notify(self->window, notice);
    gtk_window_present(GTK_WINDOW(self->window));
    if (is_first && gomoku_store_is_alone(self->services.store))
        gomoku_open_drafts(self->window);
}

/* A mistyped option or path is best reported in the terminal it was typed in. */
static bool check_files(GVariantDict *options)
{
    g_autofree const char **names = NULL;
    g_variant_dict_lookup(options, G_OPTION_REMAINING, "^a&ay", &names);
    for (int i = 0; names != NULL && names[i] != NULL; i++) {
        g_autoptr(GFile) file = g_file_new_for_commandline_arg(names[i]);
        if (g_file_is_native(file) && !g_file_query_exists(file, NULL)) {
            g_autofree char *name = g_filename_display_name(names[i]);
            gomoku_program_complain(_("Unexpected argument “%s”: there is no such file"), name);
            return false;
        }
    }
    return true;
}

/* The command line knows the folder it was typed in, which need not be this process's. */
static void open_files(GomokuApplication *self, GApplicationCommandLine *command_line)
{
    g_autofree const char **names = NULL;
    g_autoslist(GFile) files = NULL;
    g_variant_dict_lookup(g_application_command_line_get_options_dict(command_line),
                          G_OPTION_REMAINING, "^a&ay", &names);
    for (int i = 0; names != NULL && names[i] != NULL; i++)
        files = g_slist_append(
            files, g_application_command_line_create_file_for_arg(command_line, names[i]));
    gomoku_open_files(self->window, files);
}

/* Runs in the launching process before any display is opened, so bad flags fail there. */
static int gomoku_application_handle_local_options(G_GNUC_UNUSED GApplication *application,
                                                   GVariantDict *options)
{
    if (g_variant_dict_contains(options, "version")) {
        g_print("gomoku %s\n", GOMOKU_VERSION);
        return EXIT_SUCCESS;
    }

    if (!check_files(options))
        return EXIT_FAILURE;

    g_autoptr(GError) error = NULL;
    GomokuChoices choices = {0};
    if (!gomoku_launch_options_apply(options, &choices, &error)) {
        gomoku_program_complain("%s", error->message);
        return EXIT_FAILURE;
    }
    return CONTINUE_STARTUP;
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
    open_files(self, command_line);
    return EXIT_SUCCESS;
}

static gboolean on_ending_signal(gpointer self)
{
    g_application_quit(self);
    return G_SOURCE_CONTINUE;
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
    gomoku_look_follow(self->services.settings);
    gtk_window_set_default_icon_name(GOMOKU_APP_ID);
    gomoku_actions_add(GTK_APPLICATION(self));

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

    g_clear_weak_pointer(&self->window);
    g_clear_object(&self->services.rater);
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
    g_application_add_main_option(application, G_OPTION_REMAINING, 0, G_OPTION_FLAG_NONE,
                                  G_OPTION_ARG_FILENAME_ARRAY, "", _("[FILE]"));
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
