#include "app/shell/open-file.h"

#include "app/record-list/record-list-page.h"
#include "app/study/study-page.h"
#include "app/wording/record.h"
#include "play/save.h"
#include "record/file.h"
#include "record/formats.h"
#include "record/formats/reading.h"
#include "storage/drafts.h"
#include "storage/save-files.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

enum { CHUNK = 1 << 16, LARGE_FILE = 1 << 20, PROGRESS_MS = 100, PATIENCE_MS = 400 };

typedef enum { FROM_FILE, FROM_TEXT, FROM_GAMES, FROM_DRAFT } Origin;

typedef struct {
    Origin origin;
    GFile *file;
    GBytes *text;
    GomokuPage *asker;          /* a stored game opens only if this is still on top */
    GomokuRecordListPage *list; /* for one draft of several */
    bool has_more_files;
    GPtrArray *records; /* once they are read */

    GomokuReadJob job;
    int may_be_slow; /* atomic */
    int waited_ms;
    guint timer;
    GtkWindow *dialog; /* weak; shows the progress */
} Request;

static void request_free(gpointer data)
{
    Request *request = data;
    g_clear_object(&request->file);
    g_clear_pointer(&request->text, g_bytes_unref);
    g_clear_pointer(&request->records, g_ptr_array_unref);
    g_object_unref(request->job.cancellable);
    g_free(request);
}

static GBytes *read_file(Request *request, GError **error)
{
    GFile *file = request->file;
    GCancellable *cancellable = request->job.cancellable;
    GStatBuf status;
    const bool is_native = g_file_is_native(file);
    g_atomic_int_set(&request->may_be_slow,
                     !is_native || (g_stat(g_file_peek_path(file), &status) == 0 &&
                                    status.st_size > LARGE_FILE));
    if (is_native)
        return gomoku_file_read(g_file_peek_path(file), error);

    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    guint8 chunk[CHUNK];
    gssize length = stream != NULL ? 0 : -1;
    /* Just over the limit is enough for the reader to refuse it. */
    while (stream != NULL && bytes->len <= GOMOKU_MAX_FILE_MEGABYTES << 20 &&
           (length =
                g_input_stream_read(G_INPUT_STREAM(stream), chunk, CHUNK, cancellable, error)) > 0)
        g_byte_array_append(bytes, chunk, (guint)length);
    return length >= 0 ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes)) : NULL;
}

static GPtrArray *read_records(Request *request, GError **error)
{
    if (request->origin == FROM_GAMES) {
        g_autoptr(GError) cause = NULL;
        g_autofree GomokuState *state =
            gomoku_save_files_read(g_file_peek_path(request->file), &cause);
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
        request->text != NULL ? g_bytes_ref(request->text) : read_file(request, error);
    return bytes != NULL ? gomoku_formats_read_full(bytes, &request->job, error) : NULL;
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

static void show_document(GomokuWindow *window, GomokuDocument *document, const char *draft_path)
{
    g_auto(GStrv) warnings = gomoku_record_dup_warnings(gomoku_document_get_record(document));
    g_autofree char *notice = g_strjoinv("\n", warnings);
    gomoku_window_push(
        window, gomoku_study_page_new(gomoku_window_get_services(window), document, draft_path));
    if (draft_path != NULL)
        gomoku_window_toast(window, _("Unsaved changes recovered"), FALSE);
    else if (warnings[0] != NULL)
        gomoku_window_notify(window, notice);
}

void gomoku_open_record(GomokuWindow *window, GomokuRecord *record, const char *draft_path)
{
    g_autoptr(GomokuDocument) document = gomoku_document_new(record);
    show_document(window, document, draft_path);
}

static void show_awaited_document(GtkWidget *navigator, GomokuDocument *document)
{
    show_document(GOMOKU_WINDOW(gtk_widget_get_root(navigator)), document, NULL);
}

static void unref_object(gpointer object, G_GNUC_UNUSED GClosure *closure)
{
    g_object_unref(object);
}

void gomoku_open_document(GomokuWindow *window, GomokuDocument *document)
{
    gomoku_navigator_leave_unsaved_work(
        gomoku_window_get_navigator(window),
        g_cclosure_new(G_CALLBACK(show_awaited_document), g_object_ref(document), unref_object));
}

static void show_failure(GomokuWindow *window, const Request *request, const GError *error)
{
    g_autofree char *name = request->file != NULL ? gomoku_dup_file_name(request->file) : NULL;
    g_autofree char *text =
        /* Translators: a file's name, and the cause. */
        name != NULL ? g_strdup_printf(_("“%s” cannot be opened. %s."), name, error->message)
                     : g_strdup_printf(_("The text is not a game. %s."), error->message);
    gomoku_window_notify(window, text);
}

static void show_records(GTask *task)
{
    GomokuWindow *window = g_task_get_source_object(task);
    const Request *request = g_task_get_task_data(task);
    GPtrArray *records = request->records;
    GFile *file = request->origin == FROM_FILE ? request->file : NULL;
    if (request->origin == FROM_DRAFT) {
        gomoku_open_record(window, g_ptr_array_steal_index(records, 0),
                           g_file_peek_path(request->file));
    } else if (records->len == 1) {
        g_autoptr(GomokuGameFile) games = gomoku_game_file_new(file, records);
        g_autoptr(GomokuDocument) document = gomoku_document_new_from_file(games, 0);
        show_document(window, document, NULL);
    } else {
        gomoku_window_push(
            window, gomoku_record_list_page_new(gomoku_window_get_services(window), records, file));
    }
    if (request->has_more_files)
        gomoku_window_toast(window, _("Files open one at a time"), FALSE);
}

static void on_read(GObject *source, GAsyncResult *result, G_GNUC_UNUSED gpointer user_data)
{
    GomokuWindow *window = GOMOKU_WINDOW(source);
    Request *request = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;
    g_autoptr(GomokuRecordListPage) list = g_steal_pointer(&request->list);
    request->records = g_task_propagate_pointer(G_TASK(result), &error);
    g_source_remove(request->timer);
    if (request->dialog != NULL)
        gtk_window_destroy(request->dialog);
    g_clear_weak_pointer(&request->dialog);
    if (!gtk_widget_get_visible(GTK_WIDGET(window)) ||
        g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    GomokuNavigator *navigator = gomoku_window_get_navigator(window);
    if (request->origin == FROM_GAMES && gomoku_navigator_get_top(navigator) != request->asker)
        return;

    if (request->records == NULL)
        show_failure(window, request, error);
    else if (list != NULL)
        gomoku_record_list_page_add_draft(list, g_ptr_array_steal_index(request->records, 0),
                                          g_file_peek_path(request->file));
    else
        gomoku_navigator_leave_unsaved_work(
            navigator,
            g_cclosure_new_swap(G_CALLBACK(show_records), g_object_ref(result), unref_object));
}

static void show_progress(GomokuWindow *window, Request *request)
{
    g_autofree char *name = request->file != NULL ? gomoku_dup_file_name(request->file) : NULL;
    GtkWidget *dialog = adw_message_dialog_new(GTK_WINDOW(window), _("Opening Games"), name);
    GtkWidget *bar = gtk_progress_bar_new();
    gtk_accessible_update_property(GTK_ACCESSIBLE(bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Opening Games"), -1);
    adw_message_dialog_set_extra_child(ADW_MESSAGE_DIALOG(dialog), bar);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "cancel", _("_Cancel"));
    g_signal_connect_object(dialog, "response", G_CALLBACK(g_cancellable_cancel),
                            request->job.cancellable, G_CONNECT_SWAPPED);
    g_set_weak_pointer(&request->dialog, GTK_WINDOW(dialog));
    gtk_window_present(request->dialog);
}

/* A file that opens in a moment shows no dialog. */
static gboolean update_progress(gpointer task)
{
    Request *request = g_task_get_task_data(task);
    request->waited_ms += PROGRESS_MS;
    if (request->dialog == NULL && request->waited_ms >= PATIENCE_MS &&
        g_atomic_int_get(&request->may_be_slow) &&
        !g_cancellable_is_cancelled(request->job.cancellable))
        show_progress(g_task_get_source_object(task), request);
    if (request->dialog == NULL)
        return G_SOURCE_CONTINUE;

    GtkProgressBar *bar =
        GTK_PROGRESS_BAR(adw_message_dialog_get_extra_child(ADW_MESSAGE_DIALOG(request->dialog)));
    const int percent = g_atomic_int_get(&request->job.percent_done);
    if (percent > 0)
        gtk_progress_bar_set_fraction(bar, percent / 100.0);
    else
        gtk_progress_bar_pulse(bar);
    return G_SOURCE_CONTINUE;
}

/* Takes the request's file or text. */
static void start(GomokuWindow *window, Request request)
{
    request.job.cancellable = g_cancellable_new();
    request.may_be_slow = request.text != NULL && g_bytes_get_size(request.text) > LARGE_FILE;
    g_autoptr(GTask) task = g_task_new(window, request.job.cancellable, on_read, NULL);
    request.timer = g_timeout_add(PROGRESS_MS, update_progress, task);
    g_task_set_task_data(task, g_memdup2(&request, sizeof request), request_free);
    g_task_run_in_thread(task, read_in_thread);
}

void gomoku_open_files(GomokuWindow *window, const GSList *files)
{
    if (files != NULL)
        start(window, (Request){.origin = FROM_FILE,
                                .file = g_object_ref(files->data),
                                .has_more_files = files->next != NULL});
}

void gomoku_open_stored_game(GomokuWindow *window, const char *path)
{
    GomokuPage *top = gomoku_navigator_get_top(gomoku_window_get_navigator(window));
    start(window, (Request){.origin = FROM_GAMES, .file = g_file_new_for_path(path), .asker = top});
}

void gomoku_open_drafts(GomokuWindow *window)
{
    g_auto(GStrv) paths = gomoku_draft_list(gomoku_window_get_services(window)->folder);
    GomokuRecordListPage *list = NULL;
    if (g_strv_length(paths) > 1) {
        list = gomoku_record_list_page_new_for_drafts(gomoku_window_get_services(window));
        gomoku_window_push(window, GOMOKU_PAGE(list));
    }
    for (int i = 0; paths[i] != NULL; i++)
        start(window, (Request){.origin = FROM_DRAFT,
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
    g_autoptr(GtkFileFilter) games = gtk_file_filter_new();
    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
    gtk_file_filter_set_name(games, _("Game Records"));
    for (GomokuFormat format = 0; format < GOMOKU_N_FORMATS; format++)
        gtk_file_filter_add_suffix(games, gomoku_format_get_extension(format) + strlen("."));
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

static gboolean open_value(GomokuWindow *window, const GValue *value)
{
    const char *text = G_VALUE_HOLDS_STRING(value) ? g_value_get_string(value) : NULL;
    if (G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST))
        gomoku_open_files(window, g_value_get_boxed(value));
    else if (text != NULL)
        start(window, (Request){.origin = FROM_TEXT, .text = g_bytes_new(text, strlen(text))});
    return TRUE;
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(GomokuWindow) window = user_data;
    const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!gtk_widget_get_visible(GTK_WIDGET(window)))
        return;
    if (value != NULL)
        open_value(window, value);
    else
        gomoku_window_toast(window, _("No moves to paste"), FALSE);
}

static gboolean paste(GtkWidget *window, G_GNUC_UNUSED GVariant *arguments,
                      G_GNUC_UNUSED gpointer user_data)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(window);
    const bool has_files =
        gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), GDK_TYPE_FILE_LIST);
    gdk_clipboard_read_value_async(clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                   G_PRIORITY_DEFAULT, NULL, on_pasted, g_object_ref(window));
    return TRUE;
}

void gomoku_open_pastes_and_drops(GomokuWindow *window)
{
    GType types[] = {GDK_TYPE_FILE_LIST, G_TYPE_STRING};
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
    gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
    g_signal_connect_swapped(target, "drop", G_CALLBACK(open_value), window);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));

    /* Not an accelerator, which would take the key from a text field. */
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_v, GDK_CONTROL_MASK),
                         gtk_callback_action_new(paste, NULL, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
}
