#include "app/window.h"

#include "app/play-page.h"
#include "app/table-layout.h"
#include "app/wording.h"

#include <glib/gi18n.h>

struct _GomokuWindow {
    AdwApplicationWindow parent_instance;

    GtkOverlay *overlay;
    GtkWidget *notice;
    GtkLabel *notice_text;
    AdwWindowTitle *title;
    GtkWidget *new_game_button;
    GtkWidget *small_new_game_button;
    GtkMenuButton *menu_button;
    GMenuModel *main_menu;
    GomokuPlayPage *page;

    GSettings *settings;
};

G_DEFINE_FINAL_TYPE(GomokuWindow, gomoku_window, ADW_TYPE_APPLICATION_WINDOW)

/* A toast holds one line, and would cover the buttons. */
void gomoku_window_notify(GomokuWindow *self, const char *text)
{
    const char *earlier =
        gtk_widget_get_visible(self->notice) ? gtk_label_get_text(self->notice_text) : "";
    g_autofree char *all = g_strchug(g_strconcat(earlier, "\n\n", text, NULL));
    gtk_label_set_text(self->notice_text, all);
    gtk_widget_set_visible(self->notice, TRUE);
}

static void on_dismiss(GomokuWindow *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->page));
    gtk_widget_set_visible(self->notice, FALSE);
}

static void show_rules(GomokuWindow *self, GomokuSession *session)
{
    const GomokuPreset preset =
        gomoku_rules_get_preset(&gomoku_session_get_state(session)->setup.rules);
    adw_window_title_set_subtitle(self->title, preset == GOMOKU_PRESET_CUSTOM
                                                   ? _("Custom rules")
                                                   : gomoku_get_preset_title(preset));
}

static gboolean on_key_pressed(GomokuWindow *self, guint keyval, G_GNUC_UNUSED guint keycode,
                               GdkModifierType modifiers)
{
    /* An open menu keeps its keys. */
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(self));
    if (focus != NULL && gtk_widget_get_mapped(focus) &&
        gtk_widget_get_native(focus) != GTK_NATIVE(self))
        return FALSE;
    return gomoku_play_page_handle_key(self->page, keyval, modifiers);
}

/* After the menu, the arrows belong to the board again. */
static void on_menu_closed(GomokuWindow *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->page));
}

/* Built on first use, which keeps it out of the start-up time. */
static void create_menu(GtkMenuButton *button, gpointer user_data)
{
    GomokuWindow *self = user_data;
    if (gtk_menu_button_get_popover(button) != NULL)
        return;
    gtk_menu_button_set_menu_model(button, self->main_menu);
    g_signal_connect_object(gtk_menu_button_get_popover(button), "closed",
                            G_CALLBACK(on_menu_closed), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void on_surface_resized(GdkSurface *surface, G_GNUC_UNUSED GParamSpec *property,
                               GomokuWindow *self)
{
    const bool narrow = gdk_surface_get_width(surface) < GOMOKU_NARROW_WIDTH;
    gtk_widget_set_visible(self->new_game_button, !narrow);
    gtk_widget_set_visible(self->small_new_game_button, narrow);
}

static void gomoku_window_realize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(gomoku_window_parent_class)->realize(widget);
    g_signal_connect_object(gtk_native_get_surface(GTK_NATIVE(widget)), "notify::width",
                            G_CALLBACK(on_surface_resized), widget, 0);
}

/* Not on every step of a resize: under Flatpak each write goes straight to the disk. */
static void gomoku_window_unmap(GtkWidget *widget)
{
    const GomokuWindow *self = GOMOKU_WINDOW(widget);
    int width = 0;
    int height = 0;
    gtk_window_get_default_size(GTK_WINDOW(widget), &width, &height);
    g_settings_set(self->settings, "window-size", "(ii)", width, height);
    g_settings_set_boolean(self->settings, "window-maximized",
                           gtk_window_is_maximized(GTK_WINDOW(widget)));
    GTK_WIDGET_CLASS(gomoku_window_parent_class)->unmap(widget);
}

static void restore_size(GomokuWindow *self)
{
    int width = 0;
    int height = 0;
    g_settings_get(self->settings, "window-size", "(ii)", &width, &height);
    gtk_window_set_default_size(GTK_WINDOW(self), MAX(width, 1), MAX(height, 1));
    if (g_settings_get_boolean(self->settings, "window-maximized"))
        gtk_window_maximize(GTK_WINDOW(self));
}

static void gomoku_window_finalize(GObject *object)
{
    g_clear_object(&GOMOKU_WINDOW(object)->settings);
    G_OBJECT_CLASS(gomoku_window_parent_class)->finalize(object);
}

static void gomoku_window_class_init(GomokuWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = gomoku_window_finalize;
    widget_class->realize = gomoku_window_realize;
    widget_class->unmap = gomoku_window_unmap;

    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/window.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuWindow, overlay);
    gtk_widget_class_bind_template_child(widget_class, GomokuWindow, notice);
    gtk_widget_class_bind_template_child(widget_class, GomokuWindow, notice_text);
    gtk_widget_class_bind_template_child(widget_class, GomokuWindow, title);
    gtk_widget_class_bind_template_child(widget_class, GomokuWindow, new_game_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuWindow, small_new_game_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuWindow, main_menu);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_dismiss);
}

static void gomoku_window_init(GomokuWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->menu_button, create_menu, self, NULL);
}

static void add_settings_actions(GomokuWindow *self, GSettings *settings)
{
    static const char *const keys[] = {"show-coordinates", "show-move-numbers", "play-sounds",
                                       "confirm-moves"};
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autoptr(GAction) action = g_settings_create_action(settings, keys[i]);
        g_action_map_add_action(G_ACTION_MAP(group), action);
    }
    gtk_widget_insert_action_group(GTK_WIDGET(self), "settings", G_ACTION_GROUP(group));
}

GomokuWindow *gomoku_window_new(GtkApplication *application, GomokuSession *session,
                                GSettings *settings)
{
    GomokuWindow *self = g_object_new(GOMOKU_TYPE_WINDOW, "application", application, NULL);
    self->settings = g_object_ref(settings);
    restore_size(self);
    self->page = gomoku_play_page_new(session, settings);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "game",
                                   gomoku_play_page_get_actions(self->page));
    add_settings_actions(self, settings);
    gtk_overlay_set_child(self->overlay, GTK_WIDGET(self->page));
    gtk_widget_grab_focus(GTK_WIDGET(self->page));

    g_signal_connect_object(session, "changed", G_CALLBACK(show_rules), self, G_CONNECT_SWAPPED);
    show_rules(self, session);
    return self;
}
