#include "app/shell/open-file.h"

#include "app/record-list/record-list-page.h"
#include "app/study/draft.h"
#include "app/study/study-page.h"
#include "app/wording/record.h"
#include "play/save.h"
#include "record/file.h"
#include "record/formats.h"
#include "record/formats/reading.h"
#include "storage/summary.h"

#include <glib/gi18n.h>

enum { CHUNK = 1 << 16 };

typedef enum { FROM_FILE, FROM_TEXT, FROM_GAMES, FROM_DRAFT } Origin;

typedef struct {
    Origin origin;
    GFile *file;
    GBytes *text;
    GomokuPage *asker;      /* of a stored game */
    GomokuChoicePage *list; /* for one draft of several */
    bool has_more_files;
    GPtrArray *records; /* once they are read */
} Opening;

static void opening_free(gpointer data)
{
    Opening *opening = data;
    g_clear_object(&opening->file);
    g_clear_pointer(&opening->text, g_bytes_unref);
    g_clear_pointer(&opening->records, g_ptr_array_unref);
    g_free(opening);
}

static GBytes *read_file(GFile *file, GError **error)
{
    if (g_file_is_native(file))
        return gomoku_file_read(g_file_peek_path(file), error);

    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    guint8 chunk[CHUNK];
    gssize length = stream != NULL ? 0 : -1;
    /* Just over the limit is enough for the reader to refuse it. */
    while (stream != NULL && bytes->len <= GOMOKU_MAX_FILE_MEGABYTES << 20 &&
           (length = g_input_stream_read(G_INPUT_STREAM(stream), chunk, CHUNK, NULL, error)) > 0)
        g_byte_array_append(bytes, chunk, (guint)length);
    return length >= 0 ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes)) : NULL;
}

static GPtrArray *read_records(const Opening *opening, GError **error)
{
    if (opening->origin == FROM_GAMES) {
        g_autoptr(GError) cause = NULL;
        g_autofree GomokuState *state =
            gomoku_stored_game_read(g_file_peek_path(opening->file), &cause);
        if (state != NULL) {
            GPtrArray *records = gomoku_reading_new_list();
            g_ptr_array_add(records, gomoku_save_to_record(state));
            return records;
        }
        /* Any other file may still be a game from elsewhere, or the start of one. */
        if (g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE)) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return NULL;
        }
    }
    g_autoptr(GBytes) bytes =
        opening->text != NULL ? g_bytes_ref(opening->text) : read_file(opening->file, error);
    return bytes != NULL ? gomoku_formats_read(bytes, error) : NULL;
}

static void read_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer task_data,
                           G_GNUC_UNUSED GCancellable *cancellable)
{
    GError *error = NULL;
    GPtrArray *records = read_records(task_data, &error);
    if (records != NULL)
        g_task_return_pointer(task, records, (GDestroyNotify)g_ptr_array_unref);
    else
        g_task_return_error(task, error);
}

/* What is said about a page goes when the page does. */
static void on_page_hidden(GtkWidget *page, const char *notice)
{
    gomoku_window_withdraw_notice(GOMOKU_WINDOW(gtk_widget_get_root(page)), notice);
}

static void free_notice(gpointer notice, G_GNUC_UNUSED GClosure *closure)
{
    g_free(notice);
}

void gomoku_open_record(GomokuWindow *window, GomokuRecord *record, GFile *file)
{
    g_auto(GStrv) warnings = gomoku_record_dup_warnings(record);
    g_autoptr(GomokuDocument) document = gomoku_document_new(record, file);
    GomokuPage *page = gomoku_study_page_new(gomoku_window_get_services(window), document, NULL);
    gomoku_navigator_push(gomoku_window_get_navigator(window), page);
    if (warnings[0] != NULL) {
        char *notice = g_strjoinv("\n", warnings);
        gomoku_window_notify(window, notice);
        g_signal_connect_data(page, "unmap", G_CALLBACK(on_page_hidden), notice, free_notice, 0);
    }
}

void gomoku_open_draft(GomokuWindow *window, GomokuRecord *record, const char *path)
{
    g_autoptr(GomokuDocument) document = gomoku_document_new(record, NULL);
    gomoku_document_mark_dirty(document);
    gomoku_navigator_push(
        gomoku_window_get_navigator(window),
        gomoku_study_page_new(gomoku_window_get_services(window), document, path));
    gomoku_window_toast(window, _("Unsaved changes recovered"));
}

static void show_failure(GomokuWindow *window, const Opening *opening, const GError *error)
{
    g_autofree char *name = opening->file != NULL ? gomoku_dup_file_name(opening->file) : NULL;
    g_autofree char *text =
        /* Translators: a file's name, and the cause. */
        name != NULL ? g_strdup_printf(_("“%s” cannot be opened. %s."), name, error->message)
                     : g_strdup_printf(_("The text is not a game. %s."), error->message);
    gomoku_window_notify(window, text);
}

static void show_records(GTask *task)
{
    GomokuWindow *window = g_task_get_source_object(task);
    const Opening *opening = g_task_get_task_data(task);
    GPtrArray *records = opening->records;
    GFile *file = opening->origin == FROM_FILE ? opening->file : NULL;
    if (opening->origin == FROM_DRAFT)
        gomoku_open_draft(window, g_ptr_array_steal_index(records, 0),
                          g_file_peek_path(opening->file));
    else if (records->len == 1)
        gomoku_open_record(window, g_ptr_array_steal_index(records, 0), file);
    else
        gomoku_navigator_push(
            gomoku_window_get_navigator(window),
            gomoku_choice_page_new(gomoku_window_get_services(window), records, file));
    if (opening->has_more_files)
        gomoku_window_toast(window, _("Files open one at a time"));
}

static void unref_task(gpointer task, G_GNUC_UNUSED GClosure *closure)
{
    g_object_unref(task);
}

static void on_read(GObject *source, GAsyncResult *result, G_GNUC_UNUSED gpointer user_data)
{
    GomokuWindow *window = GOMOKU_WINDOW(source);
    Opening *opening = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;
    g_autoptr(GomokuChoicePage) list = g_steal_pointer(&opening->list);
    opening->records = g_task_propagate_pointer(G_TASK(result), &error);
    if (!gtk_widget_get_visible(GTK_WIDGET(window)))
        return;
    GomokuNavigator *navigator = gomoku_window_get_navigator(window);
    if (opening->origin == FROM_GAMES && gomoku_navigator_get_top(navigator) != opening->asker)
        return;

    if (opening->records == NULL)
        show_failure(window, opening, error);
    else if (list != NULL)
        gomoku_choice_page_add_draft(list, g_ptr_array_steal_index(opening->records, 0),
                                     g_file_peek_path(opening->file));
    else
        gomoku_navigator_leave_unsaved_work(
            navigator,
            g_cclosure_new_swap(G_CALLBACK(show_records), g_object_ref(result), unref_task));
}

/* Takes the opening's file or text. */
static void start(GomokuWindow *window, Opening opening)
{
    g_autoptr(GTask) task = g_task_new(window, NULL, on_read, NULL);
    g_task_set_task_data(task, g_memdup2(&opening, sizeof opening), opening_free);
    g_task_run_in_thread(task, read_in_thread);
}

void gomoku_open_files(GomokuWindow *window, const GSList *files)
{
    if (files != NULL)
        start(window, (Opening){.origin = FROM_FILE,
                                .file = g_object_ref(files->data),
                                .has_more_files = files->next != NULL});
}

void gomoku_open_text(GomokuWindow *window, const char *text)
{
    start(window, (Opening){.origin = FROM_TEXT, .text = g_bytes_new(text, strlen(text))});
}

void gomoku_open_stored_game(GomokuPage *page, const char *path)
{
    start(GOMOKU_WINDOW(gtk_widget_get_root(GTK_WIDGET(page))),
          (Opening){.origin = FROM_GAMES, .file = g_file_new_for_path(path), .asker = page});
}

void gomoku_open_drafts(GomokuWindow *window)
{
    g_auto(GStrv) paths = gomoku_draft_list(gomoku_window_get_services(window)->folder);
    GomokuChoicePage *list = NULL;
    if (g_strv_length(paths) > 1) {
        list = gomoku_choice_page_new_for_drafts(gomoku_window_get_services(window));
        gomoku_navigator_push(gomoku_window_get_navigator(window), GOMOKU_PAGE(list));
    }
    for (int i = 0; paths[i] != NULL; i++)
        start(window, (Opening){.origin = FROM_DRAFT,
                                .file = g_file_new_for_path(paths[i]),
                                .list = list != NULL ? g_object_ref(list) : NULL});
}

static void on_chosen(GtkFileChooser *chooser, int response, GomokuWindow *window)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    if (file != NULL)
        gomoku_open_files(window, &(GSList){.data = file});
    g_object_unref(chooser);
}

void gomoku_open_with_chooser(GomokuWindow *window)
{
    static const char *const suffixes[] = {"sgf", "psq", "lib", "txt"};
    g_autoptr(GtkFileFilter) games = gtk_file_filter_new();
    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
    gtk_file_filter_set_name(games, _("Game Records"));
    for (size_t i = 0; i < G_N_ELEMENTS(suffixes); i++)
        gtk_file_filter_add_suffix(games, suffixes[i]);
    gtk_file_filter_set_name(all, _("All Files"));
    gtk_file_filter_add_pattern(all, "*");

    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        _("Open Game"), GTK_WINDOW(window), GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), games);
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), all);
    g_signal_connect_object(chooser, "response", G_CALLBACK(on_chosen), window, 0);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
