#include "app/games/games-page.h"

#include "app/games/standings-card.h"
#include "app/widgets/game-row.h"
#include "play/save.h"
#include "storage/resume.h"

#include <glib/gi18n.h>

struct _GomokuGamesPage {
    GomokuPage parent_instance;

    GtkStack *stack;
    GtkListView *list;

    GomokuHistory *history;
    bool has_told_problem;
};

G_DEFINE_FINAL_TYPE(GomokuGamesPage, gomoku_games_page, GOMOKU_TYPE_PAGE)

static bool is_on_screen(GomokuGamesPage *self)
{
    return gtk_widget_get_mapped(GTK_WIDGET(self));
}

static void on_history_changed(GomokuGamesPage *self)
{
    const guint n_games = g_list_model_get_n_items(G_LIST_MODEL(self->history));
    const bool is_loading = gomoku_history_is_loading(self->history);
    g_autofree char *count = g_strdup_printf(ngettext("%u game", "%u games", n_games), n_games);
    gomoku_page_set_titles(self, _("Games"), n_games > 0 ? count : NULL);
    gtk_stack_set_visible_child_name(self->stack, n_games > 0 || is_loading ? "list" : "empty");
    gomoku_page_enable_action(self, "undo", gomoku_history_can_undelete(self->history));

    const char *problem = gomoku_history_get_problem(self->history);
    if (problem != NULL && !self->has_told_problem && is_on_screen(self)) {
        self->has_told_problem = true;
        gomoku_page_notify(self, _("Your earlier games cannot be listed. %s."), problem);
    }
}

static void on_resumed(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(GomokuGamesPage) self = user_data;
    g_autoptr(GError) error = NULL;
    const bool is_resumed = gomoku_resume_finish(result, &error);
    if (!is_on_screen(self))
        return;
    if (!is_resumed)
        gomoku_page_notify(self, _("The game cannot be resumed. %s."), error->message);
    gomoku_page_go_back(self); /* also after a failure, which may have left the list out of date */
}

static void on_resume(GomokuGamesPage *self, const GomokuSummary *game)
{
    const GomokuServices *services = gomoku_page_get_services(self);
    if (game->path == NULL) {
        gomoku_page_go_back(self);
        return;
    }
    gtk_widget_set_sensitive(GTK_WIDGET(self), FALSE);
    gomoku_resume_async(services->session, services->store, game->path, on_resumed,
                        g_object_ref(self));
}

static void on_delete(GomokuGamesPage *self, GomokuSummary *game)
{
    g_autoptr(GError) error = NULL;
    if (!gomoku_history_delete(self->history, game, &error)) {
        gomoku_page_notify(self, _("The game cannot be deleted. %s."), error->message);
        return;
    }
    gomoku_rater_refresh(gomoku_page_get_services(self)->rater);
    gomoku_page_toast_with_undo(self, _("Game deleted"));
}

static void undo(GomokuGamesPage *self)
{
    g_autoptr(GError) error = NULL;
    if (gomoku_history_undelete(self->history, &error))
        gomoku_page_toast(self, _("Game restored"));
    else
        gomoku_page_notify(self, _("The game cannot be restored. %s."), error->message);
    gomoku_rater_refresh(gomoku_page_get_services(self)->rater);
}

static void on_activate(GomokuGamesPage *self, guint position)
{
    const GomokuServices *services = gomoku_page_get_services(self);
    const GomokuState *state = gomoku_session_get_state(services->session);
    g_autoptr(GomokuSummary) game =
        position > 0 ? g_list_model_get_item(G_LIST_MODEL(self->history), position - 1) : NULL;
    if (game == NULL)
        return;
    if (game->path == NULL && gomoku_session_is_paused(services->session))
        gomoku_page_go_back(self); /* a board is not to be studied while its clock is stopped */
    else if (game->path == NULL)
        gomoku_page_open(
            self, (GomokuRoute){GOMOKU_ROUTE_RECORD, .record = gomoku_save_to_record(state)});
    else
        gomoku_page_open(self, (GomokuRoute){GOMOKU_ROUTE_STORED_GAME, .path = game->path});
}

/* The first item is the history itself. Its row holds the standings, so they scroll too. */
static void on_bind(GomokuGamesPage *self, GtkListItem *item)
{
    gpointer object = gtk_list_item_get_item(item);
    GtkWidget *row = gtk_list_item_get_child(item);
    gtk_list_item_set_activatable(item, GOMOKU_IS_SUMMARY(object));
    if (!GOMOKU_IS_SUMMARY(object)) {
        gtk_list_item_set_child(item, gomoku_standings_card_new(object));
        return;
    }
    if (!GOMOKU_IS_GAME_ROW(row)) {
        row = g_object_new(GOMOKU_TYPE_GAME_ROW, NULL);
        g_signal_connect_swapped(row, "resume", G_CALLBACK(on_resume), self);
        g_signal_connect_swapped(row, "delete", G_CALLBACK(on_delete), self);
        gtk_list_item_set_child(item, row);
    }
    gomoku_game_row_show(GOMOKU_GAME_ROW(row), object,
                         gomoku_history_can_resume(self->history, object));
}

static bool gomoku_games_page_handle_key(GomokuPage *page, guint keyval,
                                         G_GNUC_UNUSED GdkModifierType modifiers)
{
    GomokuGamesPage *self = GOMOKU_GAMES_PAGE(page);
    GtkWidget *item = gtk_widget_get_focus_child(GTK_WIDGET(self->list));
    GtkWidget *row = item != NULL ? gtk_widget_get_first_child(item) : NULL;
    if ((keyval != GDK_KEY_Delete && keyval != GDK_KEY_KP_Delete) || !GOMOKU_IS_GAME_ROW(row))
        return false;
    GomokuSummary *game = gomoku_game_row_get_game(GOMOKU_GAME_ROW(row));
    if (game->path != NULL)
        on_delete(self, game);
    return true;
}

static void gomoku_games_page_dispose(GObject *object)
{
    GomokuGamesPage *self = GOMOKU_GAMES_PAGE(object);
    if (self->history != NULL)
        gomoku_history_close(self->history);
    g_clear_object(&self->history);
    G_OBJECT_CLASS(gomoku_games_page_parent_class)->dispose(object);
}

static void gomoku_games_page_class_init(GomokuGamesPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_games_page_dispose;
    GOMOKU_PAGE_CLASS(klass)->handle_key = gomoku_games_page_handle_key;
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/games/games-page.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuGamesPage, stack);
    gtk_widget_class_bind_template_child(widget_class, GomokuGamesPage, list);
    gtk_widget_class_bind_template_callback(widget_class, on_activate);
}

static void gomoku_games_page_init(GomokuGamesPage *self)
{
    static const GomokuPageAction actions[] = {{"undo", G_CALLBACK(undo)}};
    gomoku_page_add_actions(self, actions, G_N_ELEMENTS(actions));
    gtk_widget_init_template(GTK_WIDGET(self));
}

static GtkSelectionModel *create_model(GomokuHistory *history)
{
    g_autoptr(GListStore) head = g_list_store_new(GOMOKU_TYPE_HISTORY);
    GListStore *parts = g_list_store_new(G_TYPE_LIST_MODEL);
    g_list_store_append(head, history);
    g_list_store_append(parts, head);
    g_list_store_append(parts, history);
    return GTK_SELECTION_MODEL(
        gtk_no_selection_new(G_LIST_MODEL(gtk_flatten_list_model_new(G_LIST_MODEL(parts)))));
}

GomokuPage *gomoku_games_page_new(const GomokuServices *services)
{
    GomokuGamesPage *self = gomoku_page_new(GOMOKU_TYPE_GAMES_PAGE, services);
    self->history = gomoku_history_new(services->folder, services->session, services->store);
    g_signal_connect_object(self->history, "changed", G_CALLBACK(on_history_changed), self,
                            G_CONNECT_SWAPPED);

    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_autoptr(GtkSelectionModel) model = create_model(self->history);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind), self);
    gtk_list_view_set_factory(self->list, factory);
    gtk_list_view_set_model(self->list, model);
    on_history_changed(self);
    return GOMOKU_PAGE(self);
}
