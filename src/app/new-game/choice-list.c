#include "app/new-game/choice-list.h"

struct _GomokuChoiceList {
    AdwBin parent_instance;

    GtkListBox *list;
    int chosen;
};

G_DEFINE_FINAL_TYPE(GomokuChoiceList, gomoku_choice_list, ADW_TYPE_BIN)

static guint changed_signal;

/* NULL past the end. */
static GtkCheckButton *get_button(GomokuChoiceList *self, int index)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, index);
    return row != NULL
               ? GTK_CHECK_BUTTON(adw_action_row_get_activatable_widget(ADW_ACTION_ROW(row)))
               : NULL;
}

static void on_toggled(GtkCheckButton *button, GomokuChoiceList *self)
{
    if (!gtk_check_button_get_active(button))
        return;
    self->chosen = gtk_list_box_row_get_index(
        GTK_LIST_BOX_ROW(gtk_widget_get_ancestor(GTK_WIDGET(button), ADW_TYPE_ACTION_ROW)));
    g_signal_emit(self, changed_signal, 0);
}

AdwActionRow *gomoku_choice_list_add(GomokuChoiceList *self, const char *title, const char *summary)
{
    GtkCheckButton *first = get_button(self, 0);
    GtkWidget *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "group",
                                     first, "active", first == NULL, NULL);
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", summary,
                                     "activatable-widget", button, NULL);
    adw_action_row_add_prefix(row, button);
    gtk_list_box_append(self->list, GTK_WIDGET(row));
    g_signal_connect(button, "toggled", G_CALLBACK(on_toggled), self);
    return row;
}

int gomoku_choice_list_get_chosen(GomokuChoiceList *self)
{
    return self->chosen;
}

void gomoku_choice_list_choose(GomokuChoiceList *self, int index)
{
    gtk_check_button_set_active(get_button(self, index), TRUE);
}

static void gomoku_choice_list_class_init(G_GNUC_UNUSED GomokuChoiceListClass *klass)
{
    changed_signal = g_signal_new("changed", GOMOKU_TYPE_CHOICE_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void gomoku_choice_list_init(GomokuChoiceList *self)
{
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                              "css-classes", (const char *[]){"boxed-list", "choices", NULL}, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->list));
}
