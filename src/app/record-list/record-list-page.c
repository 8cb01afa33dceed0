#include "app/record-list/record-list-page.h"

#include "app/record-list/rows.h"
#include "app/widgets/announcer.h"
#include "app/widgets/game-row.h"
#include "app/wording/record.h"
#include "record/details.h"
#include "record/formats/reading.h"
#include "record/search.h"

#include <glib/gi18n.h>

struct _GomokuRecordListPage {
    GomokuPage parent_instance;

    GtkWidget *search_bar;
    GtkEditable *search;
    GtkLabel *warnings;
    GtkWidget *scroller;
    GtkListView *list;

    GPtrArray *records;
    GomokuGameFile *file;  /* of those records, unless they are drafts */
    GtkStringList *drafts; /* the path of each record, or NULL if they are a file's */
    char *name;
    GArray *found; /* the indices of the records that are listed, or NULL for all */
    GCancellable *searching;
};

G_DEFINE_FINAL_TYPE(GomokuRecordListPage, gomoku_record_list_page, GOMOKU_TYPE_PAGE)

static guint get_index(const GomokuRecordListPage *self, guint position)
{
    return self->found != NULL ? g_array_index(self->found, guint, position) : position;
}

static void on_setup(G_GNUC_UNUSED GomokuRecordListPage *self, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(GOMOKU_TYPE_GAME_ROW, NULL));
}

static void on_bind(GomokuRecordListPage *self, GtkListItem *item)
{
    const guint index = get_index(self, gtk_list_item_get_position(item));
    gomoku_game_row_show_record(GOMOKU_GAME_ROW(gtk_list_item_get_child(item)),
                                self->file != NULL ? gomoku_game_file_get_record(self->file, index)
                                                   : self->records->pdata[index]);
}

static void on_activate(GomokuRecordListPage *self, guint position)
{
    if (self->file != NULL) {
        g_autoptr(GomokuDocument) document =
            gomoku_document_new_from_file(self->file, get_index(self, position));
        gomoku_page_open(self, (GomokuRoute){GOMOKU_ROUTE_DOCUMENT, .document = document});
        return;
    }
    g_autofree char *draft = g_strdup(gtk_string_list_get_string(self->drafts, position));
    GomokuRecord *record = g_ptr_array_steal_index(self->records, position);
    gomoku_page_open(self, (GomokuRoute){GOMOKU_ROUTE_RECORD, .record = record, .path = draft});
    /* By the time the list shows again, a draft is saved or discarded. */
    gtk_string_list_remove(self->drafts, position);
}

/* Takes the model. */
static void set_rows(GomokuRecordListPage *self, GListModel *rows)
{
    g_autoptr(GtkNoSelection) selection = gtk_no_selection_new(rows);
    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(selection));
}

/* Takes `found`, and returns the words for their number. */
static char *show_games(GomokuRecordListPage *self, GArray *found)
{
    const guint n_all = self->records->len;
    const guint n_shown = found != NULL ? found->len : n_all;
    gtk_list_view_set_model(self->list, NULL);
    g_clear_pointer(&self->found, g_array_unref);
    self->found = found;
    set_rows(self, gomoku_rows_new(n_shown));
    gtk_widget_set_visible(self->scroller, n_shown > 0);
    char *count =
        n_shown == n_all
            ? g_strdup_printf(ngettext("%u game", "%u games", n_all), n_all)
            /* Translators: how many games a search found, of all in the file. */
            : g_strdup_printf(ngettext("%u of %u game", "%u of %u games", n_all), n_shown, n_all);
    gomoku_page_set_titles(self, self->name, count);
    return count;
}

static void search_in_thread(GTask *task, gpointer source, gpointer query,
                             GCancellable *cancellable)
{
    const GomokuRecordListPage *self = source;
    g_task_return_pointer(task, gomoku_records_search(self->records, query, cancellable),
                          (GDestroyNotify)g_array_unref);
}

static void on_searched(GObject *source, GAsyncResult *result, G_GNUC_UNUSED gpointer user_data)
{
    GArray *found = g_task_propagate_pointer(G_TASK(result), NULL);
    if (found == NULL)
        return;
    g_autofree char *count = show_games(GOMOKU_RECORD_LIST_PAGE(source), found);
    gomoku_announce(source, count);
}

static void on_search_changed(GomokuRecordListPage *self)
{
    g_cancellable_cancel(self->searching);
    g_clear_object(&self->searching);
    self->searching = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(self, self->searching, on_searched, NULL);
    g_task_set_task_data(task, g_strdup(gtk_editable_get_text(self->search)), g_free);
    g_task_run_in_thread(task, search_in_thread);
}

/* What is typed in the list starts a search. */
static void on_search_started(GomokuRecordListPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    gtk_editable_set_position(self->search, -1);
}

static gboolean focus_games(GtkWidget *widget)
{
    const GomokuRecordListPage *self = GOMOKU_RECORD_LIST_PAGE(widget);
    return gtk_widget_get_focus_child(self->scroller) != NULL ||
           gtk_widget_child_focus(self->scroller, GTK_DIR_TAB_FORWARD) ||
           (self->drafts == NULL && gtk_widget_grab_focus(GTK_WIDGET(self->search)));
}

static void on_stop_search(GomokuRecordListPage *self)
{
    if (gtk_editable_get_text(self->search)[0] != '\0')
        gtk_editable_set_text(self->search, "");
    else
        gomoku_page_go_back(self);
}

static gboolean focus_search(GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments,
                             G_GNUC_UNUSED gpointer user_data)
{
    const GomokuRecordListPage *self = GOMOKU_RECORD_LIST_PAGE(widget);
    return self->drafts == NULL && gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void gomoku_record_list_page_dispose(GObject *object)
{
    g_cancellable_cancel(GOMOKU_RECORD_LIST_PAGE(object)->searching);
    G_OBJECT_CLASS(gomoku_record_list_page_parent_class)->dispose(object);
}

static void gomoku_record_list_page_finalize(GObject *object)
{
    GomokuRecordListPage *self = GOMOKU_RECORD_LIST_PAGE(object);
    g_ptr_array_unref(self->records);
    g_clear_object(&self->file);
    g_clear_object(&self->drafts);
    g_free(self->name);
    g_clear_pointer(&self->found, g_array_unref);
    g_clear_object(&self->searching);
    G_OBJECT_CLASS(gomoku_record_list_page_parent_class)->finalize(object);
}

static void gomoku_record_list_page_class_init(GomokuRecordListPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_record_list_page_dispose;
    G_OBJECT_CLASS(klass)->finalize = gomoku_record_list_page_finalize;
    widget_class->grab_focus = focus_games;
    gtk_widget_class_add_binding(widget_class, GDK_KEY_f, GDK_CONTROL_MASK, focus_search, NULL);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/gomoku/record-list/record-list-page.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuRecordListPage, search_bar);
    gtk_widget_class_bind_template_child(widget_class, GomokuRecordListPage, search);
    gtk_widget_class_bind_template_child(widget_class, GomokuRecordListPage, warnings);
    gtk_widget_class_bind_template_child(widget_class, GomokuRecordListPage, scroller);
    gtk_widget_class_bind_template_child(widget_class, GomokuRecordListPage, list);
    gtk_widget_class_bind_template_callback(widget_class, on_setup);
    gtk_widget_class_bind_template_callback(widget_class, on_bind);
    gtk_widget_class_bind_template_callback(widget_class, on_activate);
    gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_stop_search);
    gtk_widget_class_bind_template_callback(widget_class, on_search_started);
    gtk_widget_class_bind_template_callback(widget_class, focus_games);
}

static void gomoku_record_list_page_init(GomokuRecordListPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GomokuPage *gomoku_record_list_page_new(const GomokuServices *services, GPtrArray *records,
                                        GFile *file)
{
    GomokuRecordListPage *self = gomoku_page_new(GOMOKU_TYPE_RECORD_LIST_PAGE, services);
    self->records = g_ptr_array_ref(records);
    self->file = gomoku_game_file_new(file, records);
    self->name = file != NULL ? gomoku_dup_file_name(file) : g_strdup(_("Pasted Games"));
    g_free(show_games(self, NULL));
    g_auto(GStrv) warnings = gomoku_record_dup_file_warnings(records->pdata[0]);
    g_autofree char *text = g_strjoinv("\n", warnings);
    gtk_label_set_text(self->warnings, text);
    gtk_widget_set_visible(GTK_WIDGET(self->warnings), warnings[0] != NULL);
    gtk_search_entry_set_key_capture_widget(GTK_SEARCH_ENTRY(self->search), self->scroller);
    return GOMOKU_PAGE(self);
}

GomokuRecordListPage *gomoku_record_list_page_new_for_drafts(const GomokuServices *services)
{
    GomokuRecordListPage *self = gomoku_page_new(GOMOKU_TYPE_RECORD_LIST_PAGE, services);
    self->records = gomoku_reading_new_list();
    self->drafts = gtk_string_list_new(NULL);
    set_rows(self, G_LIST_MODEL(g_object_ref(self->drafts)));
    gtk_widget_set_visible(self->search_bar, FALSE);
    gomoku_page_set_titles(self, _("Unsaved Changes"), _("Recovered from last time"));
    return self;
}

void gomoku_record_list_page_add_draft(GomokuRecordListPage *self, GomokuRecord *record,
                                       const char *path)
{
    g_ptr_array_add(self->records, record);
    gtk_string_list_append(self->drafts, path);
}
