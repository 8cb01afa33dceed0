#include "app/page.h"

typedef struct {
    const GomokuServices *services;
    GSimpleActionGroup *actions;
    char *title;
    char *subtitle;
    GtkWidget *default_widget;
} GomokuPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(GomokuPage, gomoku_page, GTK_TYPE_WIDGET)

enum { PROP_TITLE = 1, PROP_SUBTITLE, N_PROPERTIES };
static GParamSpec *properties[N_PROPERTIES];

enum { OPEN, LEAVE_ANSWERED, TOAST, NOTICE, N_SIGNALS };
static guint signals[N_SIGNALS];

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

void gomoku_page_set_default_widget(gpointer page, gpointer widget)
{
    get_private(page)->default_widget = widget;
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

void gomoku_page_open(gpointer page, GomokuRoute route)
{
    g_signal_emit(page, signals[OPEN], 0, &route);
}

void gomoku_page_present_dialog(gpointer page, GtkWindow *dialog)
{
    gtk_window_set_transient_for(dialog, GTK_WINDOW(gtk_widget_get_root(page)));
    g_signal_connect_object(page, "unrealize", G_CALLBACK(gtk_window_close), dialog,
                            G_CONNECT_SWAPPED);
    gtk_window_present(dialog);
}

void gomoku_page_go_back(gpointer page)
{
    gtk_widget_activate_action(page, "window.back", NULL);
}

void gomoku_page_answer_leaving(gpointer page, bool may_leave)
{
    g_signal_emit(page, signals[LEAVE_ANSWERED], 0, may_leave);
}

void gomoku_page_toast(gpointer page, const char *text)
{
    g_signal_emit(page, signals[TOAST], 0, text, FALSE);
}

void gomoku_page_toast_with_undo(gpointer page, const char *text)
{
    g_signal_emit(page, signals[TOAST], 0, text, TRUE);
}

void gomoku_page_notify(gpointer page, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_signal_emit(page, signals[NOTICE], 0, text);
}

static void gomoku_page_get_property(GObject *object, guint id, GValue *value,
                                     G_GNUC_UNUSED GParamSpec *property)
{
    const GomokuPagePrivate *priv = get_private(object);
    const char *text = id == PROP_TITLE ? priv->title : priv->subtitle;
    g_value_set_string(value, text != NULL ? text : "");
}

static void gomoku_page_dispose(GObject *object)
{
    GtkWidget *child = NULL;
    get_private(object)->default_widget = NULL;
    while ((child = gtk_widget_get_first_child(GTK_WIDGET(object))) != NULL)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(gomoku_page_parent_class)->dispose(object);
}

static void gomoku_page_finalize(GObject *object)
{
    GomokuPagePrivate *priv = get_private(object);
    g_clear_object(&priv->actions);
    g_free(priv->title);
    g_free(priv->subtitle);
    G_OBJECT_CLASS(gomoku_page_parent_class)->finalize(object);
}

static gboolean gomoku_page_grab_focus(GtkWidget *widget)
{
    if (get_private(widget)->default_widget != NULL)
        return gtk_widget_grab_focus(get_private(widget)->default_widget);
    /* Moving the focus into the page itself would call this again. */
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
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(klass), GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);

    properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, "", flags);
    properties[PROP_SUBTITLE] = g_param_spec_string("subtitle", NULL, NULL, "", flags);
    g_object_class_install_properties(object_class, N_PROPERTIES, properties);

    signals[OPEN] = g_signal_new("open", GOMOKU_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    signals[LEAVE_ANSWERED] = g_signal_new("leave-answered", GOMOKU_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0,
                                           NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
    signals[TOAST] = g_signal_new("toast", GOMOKU_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
    signals[NOTICE] = g_signal_new("notice", GOMOKU_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void gomoku_page_init(GomokuPage *self)
{
    GomokuPagePrivate *priv = get_private(self);
    priv->actions = g_simple_action_group_new();
    gtk_widget_insert_action_group(GTK_WIDGET(self), "page", G_ACTION_GROUP(priv->actions));
}
