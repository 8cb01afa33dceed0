#include "app/study/choice-page.h"

#include "app/games/game-row.h"
#include "app/study/opening.h"
#include "app/study/phrases.h"

#include <glib/gi18n.h>

enum { LIST_WIDTH = 640 };

struct _GomokuChoicePage {
    GomokuPage parent_instance;

    GPtrArray *records;
};

G_DEFINE_FINAL_TYPE(GomokuChoicePage, gomoku_choice_page, GOMOKU_TYPE_PAGE)

static void on_setup(G_GNUC_UNUSED GomokuChoicePage *self, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(GOMOKU_TYPE_GAME_ROW, NULL));
}

static void on_bind(GomokuChoicePage *self, GtkListItem *item)
{
    gomoku_game_row_show_record(GOMOKU_GAME_ROW(gtk_list_item_get_child(item)),
                                self->records->pdata[gtk_list_item_get_position(item)]);
}

/* A copy, and without the file: saving one game must not offer to replace them all. */
static void on_activate(GomokuChoicePage *self, guint position)
{
    gomoku_open_record(GOMOKU_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))),
                       gomoku_record_copy(self->records->pdata[position]), NULL);
}

static void gomoku_choice_page_finalize(GObject *object)
{
    g_ptr_array_unref(GOMOKU_CHOICE_PAGE(object)->records);
    G_OBJECT_CLASS(gomoku_choice_page_parent_class)->finalize(object);
}

static void gomoku_choice_page_class_init(GomokuChoicePageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_choice_page_finalize;
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(klass), GTK_TYPE_BIN_LAYOUT);
}

static void gomoku_choice_page_init(G_GNUC_UNUSED GomokuChoicePage *self)
{
}

static GtkWidget *create_list(GomokuChoicePage *self)
{
    /* The items only count the rows: each is filled from its record when it comes into view. */
    GtkStringList *items = gtk_string_list_new(NULL);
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

GomokuPage *gomoku_choice_page_new(const GomokuServices *services, GPtrArray *records, GFile *file)
{
    GomokuChoicePage *self = gomoku_page_new(GOMOKU_TYPE_CHOICE_PAGE, services);
    self->records = g_ptr_array_ref(records);
    g_autofree char *name = file != NULL ? gomoku_phrase_file(file) : g_strdup(_("Pasted Games"));
    g_autofree char *count =
        g_strdup_printf(ngettext("%u game", "%u games", records->len), records->len);
    gomoku_page_set_titles(self, name, count);

    GtkWidget *clamp =
        g_object_new(ADW_TYPE_CLAMP_SCROLLABLE, "maximum-size", LIST_WIDTH, "tightening-threshold",
                     LIST_WIDTH, "child", create_list(self), NULL);
    gtk_widget_set_parent(g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "child", clamp, NULL),
                          GTK_WIDGET(self));
    return GOMOKU_PAGE(self);
}
