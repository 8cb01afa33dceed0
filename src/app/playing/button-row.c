#include "app/playing/button-row.h"

#include "app/page.h"
#include "app/widgets/css.h"

void gomoku_buttons_add(GomokuButtons *buttons, GomokuButton button)
{
    g_return_if_fail(buttons->count < GOMOKU_MAX_BUTTONS);
    buttons->items[buttons->count++] = button;
}

static GtkWidget *create_button(void)
{
    GtkBox *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, NULL);
    gtk_box_append(words, g_object_new(GTK_TYPE_LABEL, "use-underline", TRUE, "ellipsize",
                                       PANGO_ELLIPSIZE_END, NULL));
    return g_object_new(GTK_TYPE_BUTTON, "child", words, "focus-on-click", FALSE, "hexpand", TRUE,
                        NULL);
}

static void show_caption(GtkWidget *button, GtkWidget *label, const char *text)
{
    GtkWidget *caption = gtk_widget_get_next_sibling(label);
    if (caption == NULL && text == NULL)
        return;
    if (caption == NULL) {
        caption = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                               "justify", GTK_JUSTIFY_CENTER, NULL);
        gtk_widget_add_css_class(caption, "caption");
        gtk_box_append(GTK_BOX(gtk_widget_get_parent(label)), caption);
    }
    gtk_label_set_text(GTK_LABEL(caption), text);
    gtk_widget_set_visible(caption, text != NULL);
    gtk_widget_set_valign(gtk_widget_get_parent(label),
                          text != NULL ? GTK_ALIGN_START : GTK_ALIGN_CENTER);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text != NULL ? text : "", -1);
}

/* The keys go back to the board, so that Enter never presses a button that came in another's place.
 */
static void release_focus(GtkWidget *button)
{
    if (gtk_widget_is_focus(button))
        gtk_widget_grab_focus(gtk_widget_get_ancestor(button, GOMOKU_TYPE_PAGE));
}

static void show_button(GtkWidget *button, const GomokuButton *wanted)
{
    GtkLabel *label =
        GTK_LABEL(gtk_widget_get_first_child(gtk_button_get_child(GTK_BUTTON(button))));
    gtk_widget_set_visible(button, TRUE);
    gomoku_set_css_class(button, "suggested-action", wanted->is_suggested);
    gomoku_set_css_class(button, "choice", gomoku_act_is_decision(wanted->decision));
    show_caption(button, GTK_WIDGET(label), wanted->caption);
    if (g_str_equal(gtk_label_get_label(label), wanted->label))
        return;

    if (g_strcmp0(gtk_actionable_get_action_name(GTK_ACTIONABLE(button)), wanted->action) != 0)
        release_focus(button);
    gtk_label_set_label(label, wanted->label);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   gtk_label_get_text(label), -1);
    gtk_widget_set_tooltip_text(button, wanted->tooltip);
    /* No action while the parameter changes, or GTK would warn that the two do not fit. */
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), NULL);
    gtk_actionable_set_action_target_value(
        GTK_ACTIONABLE(button),
        gomoku_act_is_decision(wanted->decision) ? g_variant_new_int32(wanted->decision) : NULL);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), wanted->action);
}

void gomoku_button_row_show(GtkBox *row, const GomokuButtons *buttons)
{
    GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(row));
    for (int i = 0; i < buttons->count; i++, button = gtk_widget_get_next_sibling(button)) {
        if (button == NULL) {
            button = create_button();
            gtk_box_append(row, button);
        }
        show_button(button, &buttons->items[i]);
    }
    for (; button != NULL; button = gtk_widget_get_next_sibling(button)) {
        release_focus(button);
        gtk_widget_set_visible(button, FALSE);
    }
    gtk_widget_set_visible(GTK_WIDGET(row), buttons->count > 0);
}
