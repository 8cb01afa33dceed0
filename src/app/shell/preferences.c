#include "app/shell/preferences.h"

#include "app/shell/look-chooser.h"

enum { WIDTH = 460 };

/* In the order of the row's items. */
static const char *const confirmations[] = {"touch", "always", "never"};

static gboolean get_confirmation(GValue *value, GVariant *setting, G_GNUC_UNUSED gpointer data)
{
    for (guint i = 0; i < G_N_ELEMENTS(confirmations); i++) {
        if (g_str_equal(confirmations[i], g_variant_get_string(setting, NULL)))
            g_value_set_uint(value, i);
    }
    return TRUE;
}

static GVariant *set_confirmation(const GValue *value, G_GNUC_UNUSED const GVariantType *type,
                                  G_GNUC_UNUSED gpointer data)
{
    const guint i = g_value_get_uint(value);
    return i < G_N_ELEMENTS(confirmations) ? g_variant_new_string(confirmations[i]) : NULL;
}

GtkWindow *gomoku_preferences_new(GtkWindow *parent, GSettings *settings)
{
    static const char *const switches[] = {"show-coordinates",    "show-move-numbers",
                                           "show-threats",        "hints-by-master",
                                           "warn-about-blunders", "play-sounds"};
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/gomoku/shell/preferences.ui");
    GObject *window = gtk_builder_get_object(builder, "preferences");
    g_object_set(window, "default-width", MIN(WIDTH, gtk_widget_get_width(GTK_WIDGET(parent))),
                 NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        g_settings_bind(settings, switches[i], gtk_builder_get_object(builder, switches[i]),
                        "active", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind_with_mapping(
        settings, "confirm-moves", gtk_builder_get_object(builder, "confirm-moves"), "selected",
        G_SETTINGS_BIND_DEFAULT, get_confirmation, set_confirmation, NULL, NULL);
    gomoku_look_chooser_set_up(GTK_BOX(gtk_builder_get_object(builder, "looks")),
                               GTK_SWITCH(gtk_builder_get_object(builder, "automatic-look")),
                               settings);
    return GTK_WINDOW(window);
}
