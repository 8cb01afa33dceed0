#include "app/widgets/menu-focus.h"

#define FOCUS_KEY "gomoku-focus-after-menu"

static gboolean return_focus(gpointer data)
{
    GtkWidget *button = data;
    GtkRoot *window = gtk_widget_get_root(button);
    GtkWidget *focus = window != NULL ? gtk_root_get_focus(window) : NULL;
    /* The chosen item may have put the focus elsewhere. */
    if (window != NULL && (focus == NULL || gtk_widget_is_ancestor(focus, button))) {
        GValue argument = G_VALUE_INIT;
        g_value_init_from_instance(&argument, button);
        g_closure_invoke(g_object_get_data(G_OBJECT(button), FOCUS_KEY), NULL, 1, &argument, NULL);
        g_value_unset(&argument);
    }
    return G_SOURCE_REMOVE;
}

/* Not at once: GTK 4.22 focuses the button after it has said that the menu is closed. */
static void on_closed(GtkWidget *button)
{
    g_idle_add_full(G_PRIORITY_HIGH, return_focus, g_object_ref(button), g_object_unref);
}

void gomoku_focus_after_menu(GtkMenuButton *button, GCallback focus, gpointer object)
{
    GClosure *closure = g_closure_ref(g_cclosure_new_object_swap(focus, object));
    g_closure_sink(closure);
    g_closure_set_marshal(closure, g_cclosure_marshal_VOID__VOID);
    g_object_set_data_full(G_OBJECT(button), FOCUS_KEY, closure, (GDestroyNotify)g_closure_unref);
    g_signal_connect_object(gtk_menu_button_get_popover(button), "closed", G_CALLBACK(on_closed),
                            button, G_CONNECT_SWAPPED);
}
