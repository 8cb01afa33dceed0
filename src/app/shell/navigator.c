#include "app/shell/navigator.h"

struct _GomokuNavigator {
    GtkWidget parent_instance;

    GomokuPage *goal; /* the page to return to, while one above it is being asked */
    GClosure *then;
};

G_DEFINE_FINAL_TYPE(GomokuNavigator, gomoku_navigator, GTK_TYPE_WIDGET)

static guint changed_signal;

GomokuPage *gomoku_navigator_get_top(GomokuNavigator *self)
{
    return GOMOKU_PAGE(gtk_widget_get_last_child(GTK_WIDGET(self)));
}

static GomokuPage *get_home(GomokuNavigator *self)
{
    return GOMOKU_PAGE(gtk_widget_get_first_child(GTK_WIDGET(self)));
}

bool gomoku_navigator_is_home(GomokuNavigator *self)
{
    return gomoku_navigator_get_top(self) == get_home(self);
}

static void show_top(GomokuNavigator *self)
{
    GtkWidget *top = GTK_WIDGET(gomoku_navigator_get_top(self));
    gtk_widget_set_visible(top, TRUE);
    g_signal_emit(self, changed_signal, 0);
    gtk_widget_grab_focus(top);
}

/* Otherwise GTK moves the focus by itself later, from where the next page has put it. */
static void drop_focus(GomokuNavigator *self)
{
    gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
}

static void stay(GomokuNavigator *self)
{
    self->goal = NULL;
    g_clear_pointer(&self->then, g_closure_unref);
}

static void remove_top(GomokuNavigator *self)
{
    drop_focus(self);
    gtk_widget_unparent(GTK_WIDGET(gomoku_navigator_get_top(self)));
    show_top(self);
}

static bool has_unsaved_work(GomokuPage *page)
{
    const GomokuPageClass *page_class = GOMOKU_PAGE_GET_CLASS(page);
    return page_class->has_unsaved_work != NULL && page_class->has_unsaved_work(page);
}

static void pop_to_goal(GomokuNavigator *self)
{
    for (GomokuPage *top = NULL; (top = gomoku_navigator_get_top(self)) != self->goal;) {
        if (has_unsaved_work(top)) {
            GOMOKU_PAGE_GET_CLASS(top)->ask_about_leaving(top);
            return;
        }
        remove_top(self);
    }
    self->goal = NULL;
    g_autoptr(GClosure) then = g_steal_pointer(&self->then);
    if (then != NULL) {
        g_auto(GValue) instance = G_VALUE_INIT;
        g_value_init_from_instance(&instance, self);
        g_closure_invoke(then, NULL, 1, &instance, NULL);
    }
}

static void return_to(GomokuNavigator *self, GomokuPage *goal, GClosure *then)
{
    const bool is_asking = self->goal != NULL;
    self->goal = goal;
    g_clear_pointer(&self->then, g_closure_unref);
    if (then != NULL) {
        self->then = g_closure_ref(then);
        g_closure_sink(then);
        g_closure_set_marshal(then, g_cclosure_marshal_VOID__VOID);
    }
    if (!is_asking)
        pop_to_goal(self);
}

static void on_leave_answered(GomokuPage *page, gboolean may_leave, GomokuNavigator *self)
{
    if (page != gomoku_navigator_get_top(self))
        return;
    if (may_leave && self->goal != NULL) {
        remove_top(self);
        pop_to_goal(self);
    } else {
        stay(self);
    }
}

void gomoku_navigator_push(GomokuNavigator *self, GomokuPage *page)
{
    GomokuPage *covered = gomoku_navigator_get_top(self);
    stay(self); /* a page can arrive while another is asking */
    drop_focus(self);
    if (covered != NULL)
        gtk_widget_set_visible(GTK_WIDGET(covered), FALSE);
    g_signal_connect_object(page, "leave-answered", G_CALLBACK(on_leave_answered), self, 0);
    gtk_widget_set_parent(GTK_WIDGET(page), GTK_WIDGET(self));
    show_top(self);
}

void gomoku_navigator_pop(GomokuNavigator *self)
{
    GtkWidget *below = gtk_widget_get_prev_sibling(GTK_WIDGET(gomoku_navigator_get_top(self)));
    if (below != NULL)
        return_to(self, GOMOKU_PAGE(below), NULL);
}

void gomoku_navigator_go_home(GomokuNavigator *self, GClosure *then)
{
    return_to(self, get_home(self), then);
}

void gomoku_navigator_leave_unsaved_work(GomokuNavigator *self, GClosure *then)
{
    GtkWidget *goal = GTK_WIDGET(get_home(self));
    for (GtkWidget *above = NULL; (above = gtk_widget_get_next_sibling(goal)) != NULL &&
                                  !has_unsaved_work(GOMOKU_PAGE(above));)
        goal = above;
    return_to(self, GOMOKU_PAGE(goal), then);
}

static void gomoku_navigator_dispose(GObject *object)
{
    GomokuNavigator *self = GOMOKU_NAVIGATOR(object);
    GtkWidget *page = NULL;
    while ((page = gtk_widget_get_last_child(GTK_WIDGET(self))) != NULL)
        gtk_widget_unparent(page);
    g_clear_pointer(&self->then, g_closure_unref);
    G_OBJECT_CLASS(gomoku_navigator_parent_class)->dispose(object);
}

static void gomoku_navigator_class_init(GomokuNavigatorClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = gomoku_navigator_dispose;
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(klass), GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
    changed_signal = g_signal_new("changed", GOMOKU_TYPE_NAVIGATOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void gomoku_navigator_init(G_GNUC_UNUSED GomokuNavigator *self)
{
}
