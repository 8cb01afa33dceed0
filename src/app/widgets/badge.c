#include "app/widgets/badge.h"

GtkWidget *gomoku_badge_new(void)
{
    return g_object_new(GTK_TYPE_LABEL, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                        NULL);
}

void gomoku_badge_set(GtkWidget *badge, int number, bool is_done, bool is_current)
{
    g_autofree char *digits = g_strdup_printf("%d", number);
    const char *state = is_current ? "current" : NULL;
    const char *classes[] = {"learn-badge", is_done ? "done" : state, NULL};
    gtk_label_set_text(GTK_LABEL(badge), is_done ? "✓" : digits);
    gtk_widget_set_css_classes(badge, classes);
}
