#include "app/shell/quitting.h"

#include "app/study/saving.h"
#include "app/wording/record.h"
#include "play/save.h"

#include <glib/gi18n.h>

#define QUITTING_KEY "gomoku-quitting"

/* The window holds this while the question is open. */
typedef struct {
    GtkWindow *window;
    const GomokuServices *services;
} Quitting;

static void ask(Quitting *quitting, const char *problem);

static void quit_now(GtkWindow *window, GomokuStore *store)
{
    gomoku_store_forget_unsaved(store);
    g_application_quit(G_APPLICATION(gtk_window_get_application(window)));
}

static void on_file_chosen(GtkFileChooser *chooser, int response, Quitting *quitting)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    g_object_unref(chooser);
    if (file == NULL) {
        g_object_set_data(G_OBJECT(quitting->window), QUITTING_KEY, NULL);
        return;
    }

    /* The computer may have moved since the question, and the data folder may even work again. */
    g_autofree char *text = gomoku_store_dup_unsaved(quitting->services->store);
    if (text == NULL)
        text = gomoku_save_write(gomoku_session_get_state(quitting->services->session));
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    if (gomoku_write_chosen_file(file, bytes, &error)) {
        quit_now(quitting->window, quitting->services->store);
        return;
    }
    g_autofree char *name = gomoku_dup_file_name(file);
    g_autofree char *problem =
        g_strdup_printf(_("“%s” cannot be saved. %s."), name, error->message);
    ask(quitting, problem);
}

static void choose_file(Quitting *quitting)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        _("Save Game"), quitting->window, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
    g_autofree char *name = g_strconcat(C_("file name", "Game"), ".sgf", NULL);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
    g_signal_connect(chooser, "response", G_CALLBACK(on_file_chosen), quitting);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static void on_answered(Quitting *quitting, const char *response)
{
    if (g_str_equal(response, "save"))
        choose_file(quitting);
    else if (g_str_equal(response, "discard"))
        quit_now(quitting->window, quitting->services->store);
    else
        g_object_set_data(G_OBJECT(quitting->window), QUITTING_KEY, NULL);
}

static void ask(Quitting *quitting, const char *problem)
{
    gomoku_ask_to_save(quitting->window, _("Save the Game Elsewhere?"), problem,
                       G_CALLBACK(on_answered), quitting);
}

void gomoku_quit(GtkWindow *window, const GomokuServices *services)
{
    if (g_object_get_data(G_OBJECT(window), QUITTING_KEY) != NULL)
        return;
    gomoku_session_pause(services->session);
    g_autoptr(GError) error = NULL;
    g_autofree char *unsaved = gomoku_store_flush(services->store, &error)
                                   ? NULL
                                   : gomoku_store_dup_unsaved(services->store);
    if (unsaved == NULL) {
        quit_now(window, services->store);
        return;
    }

    Quitting *quitting = g_new(Quitting, 1);
    *quitting = (Quitting){window, services};
    g_object_set_data_full(G_OBJECT(window), QUITTING_KEY, quitting, g_free);
    g_autofree char *folder = g_filename_display_name(services->folder);
    g_autofree char *problem = g_strdup_printf(
        /* Translators: a folder, and the cause. */
        _("Your latest moves cannot be saved in “%s”. %s. If you discard them, they are lost."),
        folder, error->message);
    ask(quitting, problem);
}
