#include "app/study/saving.h"

#include "app/wording/record.h"
#include "record/formats.h"
#include "storage/in-place.h"
#include "storage/write-file.h"

#include <glib/gi18n.h>

typedef struct {
    const char *title;
    const char *extension;
    int format; /* a GomokuFormat or a GomokuPictureFormat */
} FileType;

static const FileType game_types[] = {
    {N_("Smart Game Format (.sgf)"), ".sgf", GOMOKU_FORMAT_SGF},
    {N_("Piskvork (.psq)"), ".psq", GOMOKU_FORMAT_PSQ},
    {N_("Move Text (.txt)"), ".txt", GOMOKU_FORMAT_MOVES},
    {0},
};
static const FileType picture_types[] = {
    {N_("PNG Picture"), ".png", GOMOKU_PICTURE_PNG},
    {N_("SVG Picture"), ".svg", GOMOKU_PICTURE_SVG},
    {0},
};

typedef struct {
    GomokuPage *page;
    GomokuDocument *document;
    const FileType *types;
    bool is_leaving;
    GomokuScene scene; /* for a picture */
    GomokuPictureOptions options;

    GomokuGameFile *source; /* what the document was opened from */
    const GomokuRecord *original;
    guint place;
    bool is_in_place;
    bool source_is_unsafe; /* saving in place has been refused */

    GFile *file;
    const FileType *type;
    guint revision;
    unsigned losses;
    GomokuRecord *written; /* the game as the file now has it */
} Saving;

static Saving *saving_new(GomokuPage *page, GomokuDocument *document, const FileType *types)
{
    Saving *saving = g_new(Saving, 1);
    *saving = (Saving){.page = g_object_ref(page),
                       .document = g_object_ref(document),
                       .types = types,
                       .source = g_object_ref(gomoku_document_get_file(document)),
                       .original = gomoku_document_get_original(document),
                       .place = gomoku_document_get_place(document)};
    return saving;
}

/* NULL once the page has gone. */
static GtkWindow *get_window(const Saving *saving)
{
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(saving->page)));
}

static void finish(Saving *saving, bool is_done)
{
    if (saving->is_leaving) {
        if (is_done)
            gomoku_document_mark_saved(saving->document, saving->revision, NULL, 0);
        gomoku_page_answer_leaving(saving->page, !gomoku_document_is_dirty(saving->document));
    }
    g_object_unref(saving->page);
    g_object_unref(saving->document);
    g_object_unref(saving->source);
    g_clear_object(&saving->file);
    g_clear_pointer(&saving->written, gomoku_record_free);
    g_free(saving);
}

static GBytes *render(const Saving *saving, GError **error)
{
    if (saving->types == picture_types)
        return gomoku_export_picture(&saving->scene, saving->type->format, saving->options, error);
    char *text = gomoku_document_write(saving->document, saving->type->format);
    return g_bytes_new_take(text, strlen(text));
}

bool gomoku_write_chosen_file(GFile *file, GBytes *bytes, GError **error)
{
    g_autofree char *path = g_file_get_path(file);
    if (path == NULL) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            _("Its folder is not mounted on this computer"));
        return false;
    }
    return gomoku_write_file(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                             error);
}

static bool write_in_place(const Saving *saving, GBytes *sgf, GError **error)
{
    g_autofree char *original = gomoku_formats_write(saving->original, GOMOKU_FORMAT_SGF);
    const GomokuGameInFile old = {saving->place, gomoku_game_file_count(saving->source), original};
    return gomoku_write_in_place(g_file_peek_path(saving->file), &old, g_bytes_get_data(sgf, NULL),
                                 error);
}

static void write_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer task_data,
                            G_GNUC_UNUSED GCancellable *cancellable)
{
    Saving *saving = task_data;
    GError *error = NULL;
    g_autoptr(GBytes) bytes = render(saving, &error);
    if (bytes == NULL ||
        !(saving->is_in_place ? write_in_place(saving, bytes, &error)
                              : gomoku_write_chosen_file(saving->file, bytes, &error))) {
        g_task_return_error(task, error);
        return;
    }
    g_autoptr(GPtrArray) records =
        saving->types == game_types ? gomoku_formats_read(bytes, NULL) : NULL;
    if (records != NULL)
        saving->written = g_ptr_array_steal_index(records, 0);
    g_task_return_boolean(task, TRUE);
}

static void mark_saved(Saving *saving)
{
    GomokuRecord *written = g_steal_pointer(&saving->written);
    if (written == NULL) {
        gomoku_document_mark_saved(saving->document, saving->revision, NULL, 0);
    } else if (saving->is_in_place && gomoku_game_file_count(saving->source) > 1) {
        gomoku_game_file_replace(saving->source, saving->place, written);
        gomoku_document_mark_saved(saving->document, saving->revision, saving->source,
                                   saving->place);
    } else {
        g_autoptr(GomokuGameFile) file = gomoku_game_file_new_for_record(saving->file, written);
        gomoku_document_mark_saved(saving->document, saving->revision, file, 0);
    }
}

static void choose_file(Saving *saving);

static void on_refusal_answered(Saving *saving, const char *response)
{
    if (g_str_equal(response, "save"))
        choose_file(saving);
    else
        finish(saving, false);
}

static void offer_another_file(Saving *saving, const char *cause)
{
    saving->source_is_unsafe = true;
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(get_window(saving), _("Save as a New File?"), cause));
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "save", _("_Save As…"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "save");
    adw_message_dialog_set_close_response(dialog, "cancel");
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_refusal_answered), saving);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_written(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
    Saving *saving = user_data;
    g_autoptr(GError) error = NULL;
    const bool is_written = g_task_propagate_boolean(G_TASK(result), &error);
    g_autofree char *name = gomoku_dup_file_name(saving->file);
    if (!is_written) {
        g_autofree char *cause =
            error->domain == GOMOKU_IN_PLACE_ERROR
                ? g_strdup(error->message)
                /* Translators: a file's name, and the cause. */
                : g_strdup_printf(_("“%s” cannot be saved. %s."), name, error->message);
        if (saving->is_in_place && get_window(saving) != NULL) {
            offer_another_file(saving, cause);
        } else {
            gomoku_page_notify(saving->page, "%s", cause);
            finish(saving, false);
        }
        return;
    }
    g_autofree char *saved =
        g_strdup_printf(saving->is_in_place ? _("Saved “%s”") : _("Saved as “%s”"), name);
    /* Edits that the format dropped are still unsaved. */
    if (saving->types == game_types &&
        (saving->losses & ~(GOMOKU_LOSS_NAMES | GOMOKU_LOSS_OTHER)) == 0)
        mark_saved(saving);
    gomoku_page_toast(saving->page, saved);
    finish(saving, true);
}

static void start_writing(Saving *saving)
{
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_written, saving);
    saving->revision = gomoku_document_get_revision(saving->document);
    g_task_set_task_data(task, saving, NULL);
    g_task_run_in_thread(task, write_in_thread);
}

static void on_losses_answered(Saving *saving, const char *response)
{
    if (g_str_equal(response, "save"))
        start_writing(saving);
    else if (g_str_equal(response, "other"))
        choose_file(saving);
    else
        finish(saving, false);
}

static void ask_about_losses(Saving *saving)
{
    g_autoptr(GString) body = g_string_new(_("SGF keeps everything. This format leaves out:"));
    g_string_append_c(body, '\n');
    for (unsigned loss = 1; loss <= saving->losses; loss <<= 1) {
        if (saving->losses & loss)
            g_string_append_printf(body, "\n%s", gomoku_loss_get_label(loss));
    }
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(get_window(saving), _("Save Only Part of the Game?"), body->str));
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "save", _("Save _Anyway"),
                                     "other", _("_Use SGF…"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "other", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "other");
    adw_message_dialog_set_close_response(dialog, "cancel");
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_losses_answered), saving);
    gtk_window_present(GTK_WINDOW(dialog));
}

/* NULL for a name with none of the extensions. */
static const FileType *find_type_by_name(const FileType *types, const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    while (types->title != NULL && !g_str_has_suffix(lower, types->extension))
        types++;
    return types->title != NULL ? types : NULL;
}

static const FileType *get_filtered_type(const FileType *types, GtkFileChooser *chooser)
{
    GtkFileFilter *filter = gtk_file_chooser_get_filter(chooser);
    for (const FileType *type = types; filter != NULL && type->title != NULL; type++) {
        if (g_strcmp0(gtk_file_filter_get_name(filter), _(type->title)) == 0)
            return type;
    }
    return types;
}

static bool can_save_in_place(const Saving *saving)
{
    GFile *location = gomoku_game_file_get_location(saving->source);
    return location != NULL && g_file_peek_path(location) != NULL &&
           saving->original->format == GOMOKU_FORMAT_SGF && !saving->source_is_unsafe;
}

static bool is_source_chosen(const Saving *saving)
{
    GFile *location = gomoku_game_file_get_location(saving->source);
    return location != NULL && g_file_equal(location, saving->file);
}

/* The name is used as given, since the chooser has asked about replacing that file and no other. */
static void on_file_chosen(GtkFileChooser *chooser, int response, Saving *saving)
{
    G_GNUC_UNUSED g_autoptr(GObject) owned = G_OBJECT(chooser);
    g_clear_object(&saving->file);
    if (response == GTK_RESPONSE_ACCEPT && get_window(saving) != NULL)
        saving->file = gtk_file_chooser_get_file(chooser);
    if (saving->file == NULL) {
        finish(saving, false);
        return;
    }
    g_autofree char *name = g_file_get_basename(saving->file);
    saving->type = find_type_by_name(saving->types, name);
    if (saving->type == NULL)
        saving->type = get_filtered_type(saving->types, chooser);
    if (saving->types == game_types)
        saving->losses = gomoku_formats_get_losses(gomoku_document_get_record(saving->document),
                                                   saving->type->format);
    saving->is_in_place =
        is_source_chosen(saving) && saving->type == &game_types[0] && can_save_in_place(saving);
    if (is_source_chosen(saving) && !saving->is_in_place &&
        gomoku_game_file_count(saving->source) > 1)
        offer_another_file(saving, _("The file’s other games would be lost."));
    else if (saving->losses != GOMOKU_LOSS_NONE)
        ask_about_losses(saving);
    else
        start_writing(saving);
}

/* In a sandbox, an opened file shows in a folder of the portal's, where no other can be kept. */
static bool is_lent_by_portal(GFile *folder)
{
    g_autoptr(GFile) documents = g_file_new_build_filename(g_get_user_runtime_dir(), "doc", NULL);
    return g_file_has_prefix(folder, documents);
}

/* After the file that was chosen or opened last, and beside it. A file that holds more than this
 * game is not offered for replacing. */
static void suggest_file(GtkFileChooser *chooser, const Saving *saving)
{
    GFile *file =
        saving->file != NULL ? saving->file : gomoku_game_file_get_location(saving->source);
    g_autoptr(GFile) folder = file != NULL ? g_file_get_parent(file) : NULL;
    const char *extension = saving->types[0].extension;
    g_autofree char *name = NULL;
    if (folder != NULL && !is_lent_by_portal(folder))
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    if (file != NULL && gomoku_game_file_count(saving->source) == 1 && !saving->source_is_unsafe) {
        g_autofree char *stem = gomoku_dup_file_name(file);
        char *dot = strrchr(stem, '.');
        if (dot != NULL && dot != stem)
            *dot = '\0';
        name = g_strconcat(stem, extension, NULL);
    } else {
        name = gomoku_record_suggest_file_name(gomoku_document_get_record(saving->document),
                                               extension);
    }
    gtk_file_chooser_set_current_name(chooser, name);
}

static void choose_file(Saving *saving)
{
    /* A question can outlast the page that asked it. */
    if (get_window(saving) == NULL) {
        finish(saving, false);
        return;
    }
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(gtk_file_chooser_native_new(
        saving->types == game_types ? _("Save Game") : _("Export Picture"), get_window(saving),
        GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL));
    for (const FileType *type = saving->types; type->title != NULL; type++) {
        g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
        gtk_file_filter_set_name(filter, _(type->title));
        gtk_file_filter_add_suffix(filter, type->extension + 1);
        gtk_file_chooser_add_filter(chooser, filter);
    }
    suggest_file(chooser, saving);
    g_signal_connect(chooser, "response", G_CALLBACK(on_file_chosen), saving);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static void save(Saving *saving)
{
    saving->is_in_place = can_save_in_place(saving);
    if (!saving->is_in_place) {
        choose_file(saving);
        return;
    }
    saving->file = g_object_ref(gomoku_game_file_get_location(saving->source));
    saving->type = &game_types[0];
    start_writing(saving);
}

void gomoku_save(GomokuPage *page, GomokuDocument *document)
{
    Saving *saving = saving_new(page, document, game_types);
    if (gomoku_document_is_dirty(document) || !can_save_in_place(saving)) {
        save(saving);
        return;
    }
    gomoku_page_toast(page, _("No changes to save"));
    finish(saving, true);
}

void gomoku_save_as(GomokuPage *page, GomokuDocument *document)
{
    choose_file(saving_new(page, document, game_types));
}

void gomoku_export_as(GomokuPage *page, GomokuDocument *document, const GomokuScene *scene,
                      GomokuPictureOptions options)
{
    Saving *saving = saving_new(page, document, picture_types);
    saving->scene = *scene;
    saving->options = options;
    choose_file(saving);
}

AdwMessageDialog *gomoku_ask_to_save(GtkWindow *window, const char *heading, const char *body,
                                     GCallback on_answered, gpointer data)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(window, heading, body));
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "discard", _("_Discard"),
                                     "save", _("_Save As…"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "save");
    adw_message_dialog_set_close_response(dialog, "cancel");
    g_signal_connect_swapped(dialog, "response", on_answered, data);
    gtk_window_present(GTK_WINDOW(dialog));
    return dialog;
}

static void on_edits_answered(Saving *saving, const char *response)
{
    saving->revision = gomoku_document_get_revision(saving->document);
    if (g_str_equal(response, "save"))
        save(saving);
    else
        finish(saving, g_str_equal(response, "discard"));
}

void gomoku_ask_about_edits(GomokuPage *page, GomokuDocument *document)
{
    Saving *saving = saving_new(page, document, game_types);
    saving->is_leaving = true;
    g_autofree char *title = gomoku_dup_document_title(document);
    g_autofree char *body = g_strdup_printf(
        _("“%s” has changes that are not saved. If you discard them, they are lost."), title);
    AdwMessageDialog *dialog = gomoku_ask_to_save(get_window(saving), _("Save Changes?"), body,
                                                  G_CALLBACK(on_edits_answered), saving);
    if (can_save_in_place(saving))
        adw_message_dialog_set_response_label(dialog, "save", _("_Save"));
}
