/* CSS classes that follow a state. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

static inline void gomoku_set_css_class(gpointer widget, const char *name, bool is_set)
{
    if (is_set)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}
