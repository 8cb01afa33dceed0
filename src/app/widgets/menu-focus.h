/* After a menu, the keys belong to the board again, not to the menu's button. */
#pragma once

#include <gtk/gtk.h>

/* Calls `focus(object)` whenever the button's menu has closed. The menu must exist already. */
void gomoku_focus_after_menu(GtkMenuButton *button, GCallback focus, gpointer object);
