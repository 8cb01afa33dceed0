#include "app/widgets/menu-focus.h"

/* GTK 4.22's own Escape focuses the button after the menu has closed. */
static gboolean on_key_pressed(GtkPopover *menu, guint keyval)
{
    if (keyval == GDK_KEY_Escape)
        gtk_popover_popdown(menu);
    return keyval == GDK_KEY_Escape;
}

void gomoku_focus_after_menu(GtkMenuButton *button, GCallback focus, gpointer object)
{
    GtkPopover *menu = gtk_menu_button_get_popover(button);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), menu);
    gtk_widget_add_controller(GTK_WIDGET(menu), keys);
    g_signal_connect_object(menu, "closed", focus, object, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
