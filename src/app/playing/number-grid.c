#include "app/playing/number-grid.h"

#include "app/page.h"
#include "rules/opening.h"

#include <glib/gi18n.h>

enum { N_COLUMNS = 10 };

static GtkWidget *create_button(int number)
{
    g_autofree char *label = g_strdup_printf("%d", number);
    g_autofree char *meaning = g_strdup_printf(
        ngettext("Declare %d Fifth Move", "Declare %d Fifth Moves", number), number);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", gtk_label_new(label),
                                     "focus-on-click", FALSE, "tooltip-text", meaning, NULL);
    gtk_widget_add_css_class(button, "choice");
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, meaning,
                                   -1);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", gomoku_act_declare(number));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "page.decide");
    return button;
}

void gomoku_number_grid_show(GtkGrid *grid, int most)
{
    GtkWidget *widget = GTK_WIDGET(grid);
    if (most == 0 && gtk_widget_get_focus_child(widget) != NULL)
        gtk_widget_grab_focus(gtk_widget_get_ancestor(widget, GOMOKU_TYPE_PAGE));
    for (int i = 0; i < GOMOKU_MAX_OFFERS; i++) {
        GtkWidget *button = gtk_grid_get_child_at(grid, i % N_COLUMNS, i / N_COLUMNS);
        if (button == NULL && i < most)
            gtk_grid_attach(grid, create_button(i + 1), i % N_COLUMNS, i / N_COLUMNS, 1, 1);
        else if (button != NULL && i >= most)
            gtk_grid_remove(grid, button);
    }
    gtk_widget_set_visible(widget, most > 0);
}
