#include "app/record-list/record-list-page.h"

#include "app/widgets/game-row.h"
#include "app/wording/record.h"
#include "record/formats/reading.h"

#include <glib/gi18n.h>

enum { LIST_WIDTH = 640 };

struct _GomokuRecordListPage {
    GomokuPage parent_instance;

    GPtrArray *records;
    GomokuGameFile *file;  /* of those records, unless they are drafts */
    GtkStringList *drafts; /* for each record, its draft's path or "" */
};

G_DEFINE_FINAL_TYPE(GomokuRecordListPage, gomoku_record_list_page, GOMOKU_TYPE_PAGE)

static void on_setup(G_GNUC_UNUSED GomokuRecordListPage *self, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(GOMOKU_TYPE_GAME_ROW, NULL));
}

static void on_bind(GomokuRecordListPage *self, GtkListItem *item)
{
    const guint position = gtk_list_item_get_position(item);
    gomoku_game_row_show_record(GOMOKU_GAME_ROW(gtk_list_item_get_child(item)),
                                self->file != NULL
                                    ? gomoku_game_file_get_record(self->file, position)
                                    : self->records->pdata[position]);
}

static void on_activate(GomokuRecordListPage *self, guint position)
{
    if (self->file != NULL) {
        g_autoptr(GomokuDocument) document = gomoku_document_new_from_file(self->file, position);
        gomoku_page_open(self, (GomokuRoute){GOMOKU_ROUTE_DOCUMENT, .document = document});
        return;
    }
    g_autofree char *draft = g_strdup(gtk_string_list_get_string(self->drafts, position));
    GomokuRecord *record = g_ptr_array_steal_index(self->records, position);
    gomoku_page_open(self, (GomokuRoute){GOMOKU_ROUTE_RECORD, .record = record, .path = draft});
    /* By the time the list shows again, a draft is saved or discarded. */
    gtk_string_list_remove(self->drafts, position);
}

static void gomoku_record_list_page_finalize(GObject *object)
{
    g_ptr_array_unref(GOMOKU_RECORD_LIST_PAGE(object)->records);
    g_clear_object(&GOMOKU_RECORD_LIST_PAGE(object)->file);
    g_object_unref(GOMOKU_RECORD_LIST_PAGE(object)->drafts);
    G_OBJECT_CLASS(gomoku_record_list_page_parent_class)->finalize(object);
}

static void gomoku_record_list_page_class_init(GomokuRecordListPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_record_list_page_finalize;
}

static void gomoku_record_list_page_init(G_GNUC_UNUSED GomokuRecordListPage *self)
{
}

static GtkWidget *create_list(GomokuRecordListPage *self)
{
    /* Each row is filled from its record when it comes into view. */
    self->drafts = gtk_string_list_new(NULL);
    GtkStringList *items = g_object_ref(self->drafts);
    for (guint i = 0; i < self->records->len; i++)
        gtk_string_list_append(items, "");
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup), self);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind), self);

    GtkWidget *list =
        gtk_list_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(items))), factory);
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(list), TRUE);
    gtk_widget_add_css_class(list, "games");
    gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Games in the file"), -1);
    g_signal_connect_swapped(list, "activate", G_CALLBACK(on_activate), self);
    return list;
}

static GomokuRecordListPage *create_page(const GomokuServices *services, GPtrArray *records)
{
    GomokuRecordListPage *self = gomoku_page_new(GOMOKU_TYPE_RECORD_LIST_PAGE, services);
    self->records = g_ptr_array_ref(records);
    GtkWidget *clamp =
        g_object_new(ADW_TYPE_CLAMP_SCROLLABLE, "maximum-size", LIST_WIDTH, "tightening-threshold",
                     LIST_WIDTH, "child", create_list(self), NULL);
    gtk_widget_set_parent(g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "child", clamp, NULL),
                          GTK_WIDGET(self));
    return self;
}

GomokuPage *gomoku_record_list_page_new(const GomokuServices *services, GPtrArray *records,
                                        GFile *file)
{
    GomokuRecordListPage *self = create_page(services, records);
    self->file = gomoku_game_file_new(file, records);
    g_autofree char *name = file != NULL ? gomoku_dup_file_name(file) : g_strdup(_("Pasted Games"));
    g_autofree char *count =
        g_strdup_printf(ngettext("%u game", "%u games", records->len), records->len);
    gomoku_page_set_titles(self, name, count);
    return GOMOKU_PAGE(self);
}

GomokuRecordListPage *gomoku_record_list_page_new_for_drafts(const GomokuServices *services)
{
    g_autoptr(GPtrArray) records = gomoku_reading_new_list();
    GomokuRecordListPage *self = create_page(services, records);
    gomoku_page_set_titles(self, _("Unsaved Changes"), _("Recovered from last time"));
    return self;
}

void gomoku_record_list_page_add_draft(GomokuRecordListPage *self, GomokuRecord *record,
                                       const char *path)
{
    g_ptr_array_add(self->records, record);
    gtk_string_list_append(self->drafts, path);
}
