#include "app/page.h"

#include "app/shell/navigator.h"
#include "app/shell/window.h"

typedef struct {
    const GomokuServices *services;
    GSimpleActionGroup *actions;
    char *title;
    char *subtitle;
    GMenuModel *menu;
} GomokuPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(GomokuPage, gomoku_page, GTK_TYPE_WIDGET)

enum { PROP_TITLE = 1, PROP_SUBTITLE, PROP_MENU, N_PROPERTIES };
static GParamSpec *properties[N_PROPERTIES];

static GomokuPagePrivate *get_private(gpointer page)
{
    return gomoku_page_get_instance_private(GOMOKU_PAGE(page));
}

gpointer gomoku_page_new(GType type, const GomokuServices *services)
{
    GomokuPage *self = g_object_new(type, NULL);
    get_private(self)->services = services;
    return self;
}

const GomokuServices *gomoku_page_get_services(gpointer page)
{
    return get_private(page)->services;
}

static void set_text(gpointer page, char **field, const char *text, guint property)
{
    if (g_strcmp0(*field, text) == 0)
        return;
    g_free(*field);
    *field = g_strdup(text);
    g_object_notify_by_pspec(page, properties[property]);
}

void gomoku_page_set_titles(gpointer page, const char *title, const char *subtitle)
{
    GomokuPagePrivate *priv = get_private(page);
    set_text(page, &priv->title, title, PROP_TITLE);
    set_text(page, &priv->subtitle, subtitle, PROP_SUBTITLE);
}

void gomoku_page_set_menu(gpointer page, GMenuModel *menu)
{
    if (g_set_object(&get_private(page)->menu, menu))
        g_object_notify_by_pspec(page, properties[PROP_MENU]);
}

void gomoku_page_add_actions(gpointer page, const GomokuPageAction *actions, size_t n_actions)
{
    for (size_t i = 0; i < n_actions; i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(actions[i].name, NULL);
        g_signal_connect_object(action, "activate", actions[i].activate, page, G_CONNECT_SWAPPED);
        g_action_map_add_action(gomoku_page_get_actions(page), G_ACTION(action));
    }
}

void gomoku_page_enable_action(gpointer page, const char *name, bool enabled)
{
    GAction *action = g_action_map_lookup_action(gomoku_page_get_actions(page), name);
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
}

GActionMap *gomoku_page_get_actions(gpointer page)
{
    return G_ACTION_MAP(get_private(page)->actions);
}

static GomokuNavigator *get_navigator(gpointer page)
{
    return GOMOKU_NAVIGATOR(gtk_widget_get_ancestor(page, GOMOKU_TYPE_NAVIGATOR));
}

void gomoku_page_push(gpointer page, gpointer next)
{
    gomoku_navigator_push(get_navigator(page), next);
}

void gomoku_page_go_back(gpointer page)
{
    gomoku_navigator_pop(get_navigator(page));
}

void gomoku_page_answer_leaving(gpointer page, bool may_leave)
{
    GomokuNavigator *navigator = get_navigator(page);
    if (navigator != NULL && gomoku_navigator_get_top(navigator) == page)
        gomoku_navigator_answer_leaving(navigator, may_leave);
}

AdwToast *gomoku_page_toast(gpointer page, const char *text)
{
    return gomoku_window_toast(GOMOKU_WINDOW(gtk_widget_get_root(page)), text);
}

void gomoku_page_notify(gpointer page, const char *text)
{
    gomoku_window_notify(GOMOKU_WINDOW(gtk_widget_get_root(page)), text);
}

static void gomoku_page_get_property(GObject *object, guint id, GValue *value,
                                     G_GNUC_UNUSED GParamSpec *property)
{
    const GomokuPagePrivate *priv = get_private(object);
    if (id == PROP_MENU) {
        g_value_set_object(value, priv->menu);
    } else {
        const char *text = id == PROP_TITLE ? priv->title : priv->subtitle;
        g_value_set_string(value, text != NULL ? text : "");
    }
}

static void gomoku_page_dispose(GObject *object)
{
    GtkWidget *child = NULL;
    while ((child = gtk_widget_get_first_child(GTK_WIDGET(object))) != NULL)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(gomoku_page_parent_class)->dispose(object);
}

static void gomoku_page_finalize(GObject *object)
{
    GomokuPagePrivate *priv = get_private(object);
    g_clear_object(&priv->actions);
    g_clear_object(&priv->menu);
    g_free(priv->title);
    g_free(priv->subtitle);
    G_OBJECT_CLASS(gomoku_page_parent_class)->finalize(object);
}

/* Moving the focus into the page itself would call this again. */
static gboolean gomoku_page_grab_focus(GtkWidget *widget)
{
    GtkWidget *child = gtk_widget_get_first_child(widget);
    while (child != NULL && !gtk_widget_child_focus(child, GTK_DIR_TAB_FORWARD))
        child = gtk_widget_get_next_sibling(child);
    return child != NULL;
}

static void gomoku_page_class_init(GomokuPageClass *klass)
{
    const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    object_class->get_property = gomoku_page_get_property;
    object_class->dispose = gomoku_page_dispose;
    object_class->finalize = gomoku_page_finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = gomoku_page_grab_focus;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);

    properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, "", flags);
    properties[PROP_SUBTITLE] = g_param_spec_string("subtitle", NULL, NULL, "", flags);
    properties[PROP_MENU] = g_param_spec_object("menu", NULL, NULL, G_TYPE_MENU_MODEL, flags);
    g_object_class_install_properties(object_class, N_PROPERTIES, properties);
}

static void gomoku_page_init(GomokuPage *self)
{
    GomokuPagePrivate *priv = get_private(self);
    priv->actions = g_simple_action_group_new();
    gtk_widget_insert_action_group(GTK_WIDGET(self), "page", G_ACTION_GROUP(priv->actions));
}
