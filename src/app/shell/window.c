#include "app/shell/window.h"

#include "app/board/typing.h"
#include "app/playing/play-page.h"
#include "app/widgets/announcer.h"
#include "app/widgets/board-frame.h"
#include "app/widgets/menu-focus.h"

#include <glib/gi18n.h>

/* In a narrower window, a fourth word button would cut the title short. */
enum { FOUR_WORDS_WIDTH = 720 };

struct _GomokuWindow {
    AdwApplicationWindow parent_instance;

    AdwToastOverlay *toasts;
    GomokuNavigator *navigator;
    GtkWidget *notice;
    GtkLabel *notice_text;
    AdwWindowTitle *title;
    GtkWidget *back_button;
    GtkWidget *home_buttons;
    GtkWidget *word_buttons;
    GtkWidget *progress_button;
    GtkWidget *icon_button;
    GtkMenuButton *menu_button;
    GMenu *main_menu;

    GSettings *settings;
    GBindingGroup *titles;
    AdwToast *toast;          /* weak */
    GomokuPage *noticed_page; /* weak; the notice goes when this does */
};

G_DEFINE_FINAL_TYPE(GomokuWindow, gomoku_window, ADW_TYPE_APPLICATION_WINDOW)

static guint open_signal;

/* A toast holds one line, and would cover the buttons. */
void gomoku_window_notify(GomokuWindow *self, const char *text)
{
    const char *earlier =
        gtk_widget_get_visible(self->notice) ? gtk_label_get_text(self->notice_text) : "";
    if (strstr(earlier, text) != NULL)
        return;
    g_autofree char *all = g_strchug(g_strconcat(earlier, "\n\n", text, NULL));
    gtk_label_set_text(self->notice_text, all);
    gtk_widget_set_visible(self->notice, TRUE);
    g_set_weak_pointer(&self->noticed_page, gomoku_navigator_get_top(self->navigator));
    gomoku_announce(self, text);
}

/* libadwaita 1.2 crashes if a toast has faded out before it has finished sliding in. Hiding the
 * overlay ends its animations at once, and in order. */
static void remove_toast(GomokuWindow *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self->toasts), FALSE);
    if (self->toast != NULL)
        adw_toast_dismiss(self->toast);
    g_clear_weak_pointer(&self->toast);
    gtk_widget_set_visible(GTK_WIDGET(self->toasts), TRUE);
}

void gomoku_window_toast(GomokuWindow *self, const char *text, gboolean has_undo)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    remove_toast(self);
    g_set_weak_pointer(&self->toast, adw_toast_new(markup));
    if (has_undo)
        g_object_set(self->toast, "button-label", _("_Undo"), "action-name", "page.undo", NULL);
    adw_toast_overlay_add_toast(self->toasts, self->toast);
    gomoku_announce(self, text);
}

static void on_open(GomokuWindow *self, const GomokuRoute *route)
{
    g_signal_emit(self, open_signal, 0, route);
}

void gomoku_window_push(GomokuWindow *self, GomokuPage *page)
{
    const GConnectFlags swapped = G_CONNECT_SWAPPED;
    g_signal_connect_object(page, "open", G_CALLBACK(on_open), self, swapped);
    g_signal_connect_object(page, "toast", G_CALLBACK(gomoku_window_toast), self, swapped);
    g_signal_connect_object(page, "notice", G_CALLBACK(gomoku_window_notify), self, swapped);
    gomoku_navigator_push(self->navigator, page);
}

const GomokuServices *gomoku_window_get_services(GomokuWindow *self)
{
    return gomoku_page_get_services(gomoku_navigator_get_top(self->navigator));
}

GomokuNavigator *gomoku_window_get_navigator(GomokuWindow *self)
{
    return self->navigator;
}

static void focus_page(GomokuWindow *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(gomoku_navigator_get_top(self->navigator)));
}

static void on_dismiss(GomokuWindow *self)
{
    focus_page(self);
    gtk_widget_set_visible(self->notice, FALSE);
}

static void on_page_changed(GomokuWindow *self)
{
    GomokuPage *page = gomoku_navigator_get_top(self->navigator);
    const bool is_home = gomoku_navigator_is_home(self->navigator);
    remove_toast(self); /* its button would now act on another page */
    if (self->noticed_page != page)
        gtk_widget_set_visible(self->notice, FALSE);
    g_binding_group_set_source(self->titles, page);
    gtk_widget_set_visible(self->back_button, !is_home);
    gtk_widget_set_visible(self->home_buttons, is_home);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "window.back", !is_home);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "page",
                                   G_ACTION_GROUP(gomoku_page_get_actions(page)));

    gomoku_announce(self, adw_window_title_get_title(self->title));
}

static void on_back(GtkWidget *widget, G_GNUC_UNUSED const char *action,
                    G_GNUC_UNUSED GVariant *parameter)
{
    gomoku_navigator_pop(GOMOKU_WINDOW(widget)->navigator);
}

static void on_copy(GtkWidget *widget, G_GNUC_UNUSED const char *action,
                    G_GNUC_UNUSED GVariant *parameter)
{
    GomokuPage *page = gomoku_navigator_get_top(GOMOKU_WINDOW(widget)->navigator);
    GAction *own = g_action_map_lookup_action(gomoku_page_get_actions(page), "copy");
    if (own != NULL)
        g_action_activate(own, NULL);
}

static gboolean on_key_pressed(GomokuWindow *self, guint keyval, guint keycode,
                               GdkModifierType modifiers)
{
    /* An open menu and a text field keep their keys. */
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(self));
    if (focus != NULL && gtk_widget_get_mapped(focus) &&
        (gtk_widget_get_native(focus) != GTK_NATIVE(self) || GTK_IS_TEXT_VIEW(focus) ||
         GTK_IS_EDITABLE(focus)))
        return FALSE;
    GomokuPage *page = gomoku_navigator_get_top(self->navigator);
    const GomokuPageClass *page_class = GOMOKU_PAGE_GET_CLASS(page);
    keyval = gomoku_latinise_key(gtk_widget_get_display(GTK_WIDGET(self)), keyval, keycode);
    return page_class->handle_key != NULL && page_class->handle_key(page, keyval, modifiers);
}

/* Quit first asks about whatever is unsaved. */
static gboolean gomoku_window_close_request(GtkWindow *window)
{
    g_action_group_activate_action(G_ACTION_GROUP(gtk_window_get_application(window)), "quit",
                                   NULL);
    return TRUE;
}

/* Built on first use, which keeps it out of the start-up time. */
static void create_menu(GtkMenuButton *button, gpointer user_data)
{
    GomokuWindow *self = user_data;
    if (gtk_menu_button_get_popover(button) != NULL)
        return;
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(self->main_menu));
    gomoku_focus_after_menu(button, G_CALLBACK(focus_page), self);
}

/* By the window's width alone, so that no title or page changes them. */
static void fit_buttons(GomokuWindow *self)
{
    double shadow = 0;
    double shadow_above = 0;
    gtk_native_get_surface_transform(GTK_NATIVE(self), &shadow, &shadow_above);
    const int width =
        gdk_surface_get_width(gtk_native_get_surface(GTK_NATIVE(self))) - 2 * (int)shadow;
    gtk_widget_set_visible(self->word_buttons, width >= GOMOKU_NARROW_WIDTH);
    gtk_widget_set_visible(self->progress_button, width >= FOUR_WORDS_WIDTH);
    gtk_widget_set_visible(self->icon_button, width < GOMOKU_NARROW_WIDTH);
}

static void gomoku_window_realize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(gomoku_window_parent_class)->realize(widget);
    g_signal_connect_object(gtk_native_get_surface(GTK_NATIVE(widget)), "notify::width",
                            G_CALLBACK(fit_buttons), widget, G_CONNECT_SWAPPED);
    fit_buttons(GOMOKU_WINDOW(widget));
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

/* Leaves a tenth of the screen for the desktop's own bars. */
static void fit_to_screen(GdkDisplay *display, int *width, int *height)
{
    g_autoptr(GdkMonitor) monitor = g_list_model_get_item(gdk_display_get_monitors(display), 0);
    if (monitor == NULL)
        return;
    GdkRectangle screen;
    gdk_monitor_get_geometry(monitor, &screen);
    *width = MIN(*width, screen.width);
    *height = MIN(*height, screen.height * 9 / 10);
}

static void restore_size(GomokuWindow *self)
{
    g_autoptr(GVariant) chosen = g_settings_get_user_value(self->settings, "window-size");
    int width = 0;
    int height = 0;
    g_settings_get(self->settings, "window-size", "(ii)", &width, &height);
    if (chosen == NULL)
        fit_to_screen(gtk_widget_get_display(GTK_WIDGET(self)), &width, &height);
    gtk_window_set_default_size(GTK_WINDOW(self), MAX(width, 1), MAX(height, 1));
    if (g_settings_get_boolean(self->settings, "window-maximized"))
        gtk_window_maximize(GTK_WINDOW(self));
}

static void gomoku_window_finalize(GObject *object)
{
    GomokuWindow *self = GOMOKU_WINDOW(object);
    g_clear_weak_pointer(&self->toast);
    g_clear_weak_pointer(&self->noticed_page);
    g_clear_object(&self->titles);
    g_clear_object(&self->settings);
    G_OBJECT_CLASS(gomoku_window_parent_class)->finalize(object);
}

static void gomoku_window_class_init(GomokuWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = gomoku_window_finalize;
    widget_class->realize = gomoku_window_realize;
    widget_class->unmap = gomoku_window_unmap;
    GTK_WINDOW_CLASS(klass)->close_request = gomoku_window_close_request;

    gtk_widget_class_install_action(widget_class, "window.back", NULL, on_back);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.back", NULL);
    /* Not an accelerator, which would take the key from a text field. */
    gtk_widget_class_install_action(widget_class, "window.copy", NULL, on_copy);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "window.copy",
                                        NULL);
    open_signal = g_signal_new("open", GOMOKU_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);

    g_type_ensure(GOMOKU_TYPE_NAVIGATOR);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/shell/window.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, GomokuWindow, navigator);
    gtk_widget_class_bind_template_child(widget_class, GomokuWindow, back_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuWindow, home_buttons);
    gtk_widget_class_bind_template_child(widget_class, GomokuWindow, notice);
    gtk_widget_class_bind_template_child(widget_class, GomokuWindow, notice_text);
    gtk_widget_class_bind_template_child(widget_class, GomokuWindow, title);
    gtk_widget_class_bind_template_child(widget_class, GomokuWindow, word_buttons);
    gtk_widget_class_bind_template_child(widget_class, GomokuWindow, progress_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuWindow, icon_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuWindow, main_menu);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_dismiss);
    gtk_widget_class_bind_template_callback(widget_class, on_page_changed);
}

static void gomoku_window_init(GomokuWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->menu_button, create_menu, self, NULL);
    self->titles = g_binding_group_new();
    g_binding_group_bind(self->titles, "title", self->title, "title", G_BINDING_DEFAULT);
    g_binding_group_bind(self->titles, "subtitle", self->title, "subtitle", G_BINDING_DEFAULT);
}

static void add_settings_action(GomokuWindow *self)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_autoptr(GAction) action = g_settings_create_action(self->settings, "show-threats");
    g_action_map_add_action(G_ACTION_MAP(group), action);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "settings", G_ACTION_GROUP(group));
}

GomokuWindow *gomoku_window_new(GtkApplication *application, const GomokuServices *services)
{
    GomokuWindow *self = g_object_new(GOMOKU_TYPE_WINDOW, "application", application, NULL);
    self->settings = g_object_ref(services->settings);
    restore_size(self);
    add_settings_action(self);
    gomoku_window_push(self, gomoku_play_page_new(services));
    return self;
}
