#include "app/shell/preferences.h"

enum { WIDTH = 460 };

/* In the order of the row's items. */
static const char *const confirmations[] = {"touch", "always", "never"};

struct _GomokuPreferences {
    AdwPreferencesWindow parent_instance;

    GtkSwitch *show_coordinates;
    GtkSwitch *show_move_numbers;
    GtkSwitch *show_threats;
    GtkSwitch *hints_by_master;
    GtkSwitch *warn_about_blunders;
    GtkSwitch *play_sounds;
    AdwComboRow *confirm_moves;
};

G_DEFINE_FINAL_TYPE(GomokuPreferences, gomoku_preferences, ADW_TYPE_PREFERENCES_WINDOW)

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

static void gomoku_preferences_class_init(GomokuPreferencesClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/shell/preferences.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuPreferences, show_coordinates);
    gtk_widget_class_bind_template_child(widget_class, GomokuPreferences, show_move_numbers);
    gtk_widget_class_bind_template_child(widget_class, GomokuPreferences, show_threats);
    gtk_widget_class_bind_template_child(widget_class, GomokuPreferences, hints_by_master);
    gtk_widget_class_bind_template_child(widget_class, GomokuPreferences, warn_about_blunders);
    gtk_widget_class_bind_template_child(widget_class, GomokuPreferences, play_sounds);
    gtk_widget_class_bind_template_child(widget_class, GomokuPreferences, confirm_moves);
}

static void gomoku_preferences_init(GomokuPreferences *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void bind_switch(GSettings *settings, const char *key, GtkSwitch *widget)
{
    g_settings_bind(settings, key, widget, "active", G_SETTINGS_BIND_DEFAULT);
}

GtkWindow *gomoku_preferences_new(GtkWindow *parent, GSettings *settings)
{
    GomokuPreferences *self = g_object_new(GOMOKU_TYPE_PREFERENCES, NULL);
    g_object_set(self, "default-width", MIN(WIDTH, gtk_widget_get_width(GTK_WIDGET(parent))), NULL);
    bind_switch(settings, "show-coordinates", self->show_coordinates);
    bind_switch(settings, "show-move-numbers", self->show_move_numbers);
    bind_switch(settings, "show-threats", self->show_threats);
    bind_switch(settings, "hints-by-master", self->hints_by_master);
    bind_switch(settings, "warn-about-blunders", self->warn_about_blunders);
    bind_switch(settings, "play-sounds", self->play_sounds);
    g_settings_bind_with_mapping(settings, "confirm-moves", self->confirm_moves, "selected",
                                 G_SETTINGS_BIND_DEFAULT, get_confirmation, set_confirmation, NULL,
                                 NULL);
    return GTK_WINDOW(self);
}
