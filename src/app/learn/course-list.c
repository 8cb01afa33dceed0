#include "app/learn/course-list.h"

#include <glib/gi18n.h>

struct _GomokuCourseList {
    AdwBin parent_instance;

    GtkWidget *own_card;
    GtkWidget *cards;
    GtkLabel *place;
    GtkLabel *title;
    GtkWidget *button;
    AdwPreferencesGroup *rows;

    GtkWidget *last_row; /* gets the focus back, so that the list stays where it was */
};

G_DEFINE_FINAL_TYPE(GomokuCourseList, gomoku_course_list, ADW_TYPE_BIN)

enum { CHOSEN, CONTINUED, N_SIGNALS };
static guint signals[N_SIGNALS];

static void on_row_activated(GomokuCourseList *self, GtkListBoxRow *row)
{
    self->last_row = GTK_WIDGET(row);
    g_signal_emit(self, signals[CHOSEN], 0, gtk_list_box_row_get_index(row));
}

static void on_continue(GomokuCourseList *self)
{
    self->last_row = NULL;
    g_signal_emit(self, signals[CONTINUED], 0);
}

AdwActionRow *gomoku_course_list_add_row(GomokuCourseList *self, const char *title,
                                         const char *summary)
{
    g_autofree char *title_markup = g_markup_escape_text(title, -1);
    g_autofree char *summary_markup = g_markup_escape_text(summary, -1);
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle",
                                     summary_markup, "activatable", TRUE, NULL);
    g_signal_connect_swapped(row, "activated", G_CALLBACK(on_row_activated), self);
    adw_preferences_group_add(self->rows, GTK_WIDGET(row));
    return row;
}

void gomoku_course_list_show_next(GomokuCourseList *self, const char *place, const char *title,
                                  bool has_begun)
{
    gtk_label_set_text(self->place, place != NULL ? place : _("Well done!"));
    gtk_label_set_text(self->title, title);
    gtk_button_set_label(GTK_BUTTON(self->button), has_begun ? _("_Continue") : _("_Start"));
    gtk_widget_set_visible(self->button, place != NULL);
}

void gomoku_course_list_add_card(GomokuCourseList *self, GtkWidget *card)
{
    gtk_widget_set_visible(self->own_card, FALSE);
    gtk_widget_set_visible(self->cards, TRUE);
    gtk_box_append(GTK_BOX(self->cards), card);
}

void gomoku_course_list_show_tally(GomokuCourseList *self, const char *tally)
{
    adw_preferences_group_set_title(self->rows, tally);
}

static gboolean gomoku_course_list_grab_focus(GtkWidget *widget)
{
    const GomokuCourseList *self = GOMOKU_COURSE_LIST(widget);
    if (self->last_row != NULL)
        return gtk_widget_grab_focus(self->last_row);
    if (gtk_widget_get_visible(self->cards))
        return gtk_widget_grab_focus(self->cards);
    if (gtk_widget_get_visible(self->button))
        return gtk_widget_grab_focus(self->button);
    return gtk_widget_child_focus(GTK_WIDGET(self->rows), GTK_DIR_TAB_FORWARD);
}

static void gomoku_course_list_class_init(GomokuCourseListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->grab_focus = gomoku_course_list_grab_focus;
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/learn/course-list.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuCourseList, own_card);
    gtk_widget_class_bind_template_child(widget_class, GomokuCourseList, cards);
    gtk_widget_class_bind_template_child(widget_class, GomokuCourseList, place);
    gtk_widget_class_bind_template_child(widget_class, GomokuCourseList, title);
    gtk_widget_class_bind_template_child(widget_class, GomokuCourseList, button);
    gtk_widget_class_bind_template_child(widget_class, GomokuCourseList, rows);
    gtk_widget_class_bind_template_callback(widget_class, on_continue);
    signals[CHOSEN] = g_signal_new("chosen", GOMOKU_TYPE_COURSE_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
    signals[CONTINUED] = g_signal_new("continued", GOMOKU_TYPE_COURSE_LIST, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void gomoku_course_list_init(GomokuCourseList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
