#include "app/playing/play-page.h"

#include "app/board/point-entry.h"
#include "app/board/typing.h"
#include "app/playing/advice.h"
#include "app/playing/players-bar.h"
#include "app/playing/tournament-actions.h"
#include "app/playing/tournament-panel.h"
#include "app/widgets/announcer.h"
#include "app/widgets/board-frame.h"
#include "app/widgets/clipboard.h"
#include "app/wording/status.h"
#include "play/match.h"
#include "play/save.h"
#include "record/main-line.h"

#include <glib/gi18n.h>

/* Most hints come sooner, and then no button should flicker. */
enum { CANCEL_DELAY_MS = 250 };

struct _GomokuPlayPage {
    GomokuPage parent_instance;

    GomokuPlayersBar *players;
    GomokuBoardView *board;
    GtkWidget *cover;
    GtkBox *column;
    GtkWidget *pause_button;
    GtkWidget *undo_button;
    GtkWidget *small_undo_button; /* at the result, to leave room for Review */
    GtkWidget *review_button;
    GtkLabel *title;
    GtkLabel *detail;
    GtkStack *buttons;
    GtkWidget *place_button;
    GtkWidget *hint_button;
    GtkButton *threat_button;
    GtkButton *swap_button;
    GomokuTournamentPanel *panel; /* NULL until a game needs it */
    GMenuModel *menu;

    GomokuSession *session;
    GomokuPointEntry *entry;
    bool shows_line;  /* of a hint that wins, or of a warning */
    guint hint_timer; /* runs until a hint has been long enough in coming to offer Cancel */
};

G_DEFINE_FINAL_TYPE(GomokuPlayPage, gomoku_play_page, GOMOKU_TYPE_PAGE)

static const GomokuGame *get_game(gpointer page)
{
    return &gomoku_session_get_state(GOMOKU_PLAY_PAGE(page)->session)->game;
}

static void show_board(GomokuPlayPage *self)
{
    const GomokuState *state = gomoku_session_get_state(self->session);
    const bool is_paused = gomoku_session_is_paused(self->session);
    const int size = state->setup.rules.size;
    GomokuGame empty;
    gomoku_game_init(&empty, &state->setup.rules);

    /* Behind the cover the board is bare, so that a screen reader finds nothing either. */
    GomokuScene scene;
    gomoku_scene_init(&scene, is_paused ? &empty : &state->game);
    scene.hint = gomoku_session_get_hint(self->session);
    if (gomoku_session_is_persons_turn(self->session) &&
        gomoku_state_get_step(state) != GOMOKU_STEP_SWAP)
        scene.placing = state->game.turn;
    for (int i = 0; i < size * size && !gomoku_state_is_over(state); i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        scene.underlay.closed[point] =
            gomoku_procedure_closes(&state->procedure, &state->game, point);
    }
    if (!is_paused)
        gomoku_advice_mark(gomoku_page_get_services(self), &scene,
                           gomoku_board_view_get_active_point(self->board), self->shows_line);
    gomoku_point_entry_show(self->entry, &scene);
    gtk_widget_set_visible(self->cover, is_paused);
}

static void show_message(GomokuPlayPage *self)
{
    g_auto(GomokuMessage) message = gomoku_point_entry_describe(self->entry);
    if (message.title == NULL)
        message = gomoku_describe_situation(self->session);
    gtk_label_set_text(self->title, message.title != NULL ? message.title : "");
    gtk_label_set_text(self->detail, message.detail != NULL ? message.detail : "");
}

static const char *choose_buttons(const GomokuPlayPage *self)
{
    GomokuSession *session = self->session;
    const GomokuState *state = gomoku_session_get_state(session);
    if (gomoku_session_is_seeking_hint(session) && self->hint_timer == 0)
        return "seeking";
    if (gomoku_session_get_warning(session) != NULL && !gomoku_point_entry_is_pending(self->entry))
        return "warning";
    if (!gomoku_state_is_over(state))
        return gomoku_session_is_suspended(session) ? "suspended" : "playing";
    if (!gomoku_setup_is_match(&state->setup))
        return "over";
    return gomoku_match_has_next_game(state) ? "between-games" : "match-over";
}

static bool can_review(GomokuPlayPage *self)
{
    return get_game(self)->result != GOMOKU_RESULT_NONE && get_game(self)->n_moves > 0;
}

/* Beside Place Here there is no room for the longer words. */
static bool offers_line(GomokuPlayPage *self)
{
    return gomoku_advice_has_line(self->session) && !gomoku_point_entry_is_pending(self->entry) &&
           gomoku_session_get_warning(self->session) == NULL;
}

static void show_buttons(GomokuPlayPage *self)
{
    const GomokuSetup *setup = &gomoku_session_get_state(self->session)->setup;
    gtk_stack_set_visible_child_name(self->buttons, choose_buttons(self));
    gtk_widget_set_visible(self->place_button, gomoku_point_entry_is_pending(self->entry));
    gtk_widget_set_visible(self->undo_button, setup->allow_undo && !can_review(self));
    gtk_widget_set_visible(self->small_undo_button, setup->allow_undo && can_review(self));
    gtk_widget_set_visible(self->review_button, can_review(self));
    gomoku_advice_label_button(GTK_BUTTON(self->hint_button), offers_line(self), self->shows_line);
    const GomokuBlunder *warning = gomoku_session_get_warning(self->session);
    if (warning != NULL)
        gomoku_advice_label_warning_button(self->threat_button, warning, self->shows_line);
    gtk_widget_set_visible(self->hint_button, !setup->without_hints);
    gtk_widget_set_visible(self->pause_button, gomoku_session_can_pause(self->session));
    /* Loading an icon is slow, and most games have no clock. */
    if (gomoku_setup_is_timed(setup))
        gtk_button_set_icon_name(GTK_BUTTON(self->pause_button), "media-playback-pause-symbolic");
    gtk_button_set_label(self->swap_button, gomoku_opening_has_swap(setup->opening)
                                                ? _("_Swap Seats")
                                                : _("_Swap Colours"));
}

static void enable_actions(GomokuPlayPage *self)
{
    GomokuSession *session = self->session;
    gomoku_page_enable_action(self, "undo", gomoku_session_can_undo(session));
    gomoku_page_enable_action(self, "redo", gomoku_session_can_redo(session));
    gomoku_page_enable_action(self, "hint", gomoku_session_can_hint(session));
    gomoku_page_enable_action(self, "show-threat", gomoku_session_get_warning(session) != NULL);
    gomoku_page_enable_action(self, "play-anyway", gomoku_session_get_warning(session) != NULL);
    gomoku_page_enable_action(self, "review", can_review(self));
    gomoku_page_enable_action(self, "place", gomoku_point_entry_is_pending(self->entry));
    gomoku_tournament_actions_update(GOMOKU_PAGE(self));
}

static void show_panel(GomokuPlayPage *self)
{
    const bool is_needed =
        gomoku_setup_has_tournament_conditions(&gomoku_session_get_state(self->session)->setup);
    if (self->panel == NULL && is_needed) {
        self->panel = g_object_new(GOMOKU_TYPE_TOURNAMENT_PANEL, NULL);
        gtk_box_append(self->column, GTK_WIDGET(self->panel));
    }
    if (self->panel != NULL)
        gtk_widget_set_visible(GTK_WIDGET(self->panel), is_needed);
    if (is_needed)
        gomoku_tournament_panel_show(self->panel, self->session);
}

static void refresh(gpointer page)
{
    GomokuPlayPage *self = page;
    const GomokuSetup *setup = &gomoku_session_get_state(self->session)->setup;
    g_autofree char *rules = gomoku_describe_setup(setup);
    gomoku_page_set_titles(self, setup->is_tournament ? _("Tournament Practice") : _("Gomoku"),
                           rules);
    /* In the order in which a screen reader is to say what is new. */
    show_board(self);
    gomoku_players_bar_show(self->players, self->session);
    show_message(self);
    show_buttons(self);
    show_panel(self);
    enable_actions(self);
}

static void on_ticked(GomokuPlayPage *self)
{
    gomoku_players_bar_show_clocks(self->players, self->session);
}

static void on_session_changed(GomokuPlayPage *self)
{
    gomoku_point_entry_reset(self->entry);
    self->shows_line = self->shows_line && gomoku_advice_has_line(self->session);
    refresh(self);
}

static bool check_point(gpointer page, GomokuPoint point, GError **error)
{
    GomokuSession *session = GOMOKU_PLAY_PAGE(page)->session;
    gomoku_session_resume(session);
    return gomoku_session_check(session, point, error);
}

static void play_point(gpointer page, GomokuPoint point)
{
    GomokuPlayPage *self = page;
    GSettings *settings = gomoku_page_get_services(self)->settings;
    self->shows_line = false;
    gomoku_session_set_warns(self->session,
                             g_settings_get_boolean(settings, "warn-about-blunders"));
    gomoku_session_play(self->session, point, NULL);
}

static bool gomoku_play_page_handle_key(GomokuPage *page, guint keyval, GdkModifierType modifiers)
{
    GomokuPlayPage *self = GOMOKU_PLAY_PAGE(page);
    const bool is_arrow = gomoku_is_arrow_key(keyval);
    /* Until a point is chosen, the board's keys mean Continue, and must not play a stray stone. */
    if (!gomoku_point_entry_is_typing(self->entry) && gomoku_session_is_suspended(self->session) &&
        gtk_widget_get_focus_child(GTK_WIDGET(self->board)) != NULL &&
        (is_arrow || gomoku_is_enter_key(keyval) || keyval == GDK_KEY_space)) {
        gomoku_session_resume(self->session);
        return !is_arrow;
    }
    if (gomoku_point_entry_handle_key(self->entry, keyval, modifiers))
        return true;
    if (keyval == GDK_KEY_Escape)
        gomoku_session_cancel(self->session);
    return false;
}

static void undo(GomokuPlayPage *self)
{
    gomoku_session_undo(self->session);
}

static void redo(GomokuPlayPage *self)
{
    gomoku_session_redo(self->session);
}

static void on_hint_slow(gpointer page)
{
    GomokuPlayPage *self = page;
    self->hint_timer = 0;
    show_buttons(self);
}

static void ask_hint(GomokuPlayPage *self)
{
    GSettings *settings = gomoku_page_get_services(self)->settings;
    self->shows_line = offers_line(self) && !self->shows_line;
    if (!gomoku_session_is_seeking_hint(self->session)) {
        g_clear_handle_id(&self->hint_timer, g_source_remove);
        self->hint_timer = g_timeout_add_once(CANCEL_DELAY_MS, on_hint_slow, self);
    }
    gomoku_session_set_hints_by_master(self->session,
                                       g_settings_get_boolean(settings, "hints-by-master"));
    gomoku_session_ask_hint(self->session);
    on_session_changed(self); /* brings back the words of a hint that already shows */
    if (gomoku_session_get_hint(self->session) != GOMOKU_NO_POINT) {
        gomoku_announce(self, gtk_label_get_text(self->title));
        gomoku_announce(self, gtk_label_get_text(self->detail));
    }
}

static void cancel_hint(GomokuPlayPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    gomoku_session_cancel(self->session);
}

static void show_threat(GomokuPlayPage *self)
{
    self->shows_line = !self->shows_line;
    refresh(self);
}

static void play_anyway(GomokuPlayPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    play_point(self, gomoku_session_get_held_move(self->session));
}

static void review(GomokuPlayPage *self)
{
    const GomokuState *state = gomoku_session_get_state(self->session);
    gomoku_page_open(self,
                     (GomokuRoute){GOMOKU_ROUTE_REVIEW, .record = gomoku_save_to_record(state)});
}

/* A board is not to be studied while its clock is stopped. */
static void copy(GomokuPlayPage *self)
{
    g_autoptr(GomokuRecord) record = gomoku_record_new_from_game(get_game(self));
    if (gomoku_session_is_paused(self->session))
        gomoku_page_toast(self, _("Continue the game to copy its moves"));
    else
        gomoku_copy_record(GOMOKU_PAGE(self), record);
}

/* Hovering changes the scene only on a forbidden point. */
static void on_active_point_changed(GomokuPlayPage *self)
{
    if (self->entry != NULL && get_game(self)->board.rules.bans != GOMOKU_BAN_NONE)
        show_board(self);
}

static void place(GomokuPlayPage *self)
{
    gomoku_point_entry_confirm(self->entry);
}

static void resume(GomokuPlayPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    gomoku_session_resume(self->session);
}

static void pause_game(GomokuPlayPage *self)
{
    gomoku_point_entry_stop_typing(self->entry);
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    gomoku_session_pause(self->session);
}

static gboolean toggle_pause(GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments,
                             G_GNUC_UNUSED gpointer user_data)
{
    GomokuPlayPage *self = GOMOKU_PLAY_PAGE(widget);
    if (gomoku_session_is_paused(self->session))
        resume(self);
    else
        pause_game(self);
    return TRUE;
}

static void play_again(GomokuPlayPage *self)
{
    gomoku_session_play_again(self->session, false);
}

static void swap_colors(GomokuPlayPage *self)
{
    gomoku_session_play_again(self->session, true);
}

static void on_session_replacing(GomokuPlayPage *self)
{
    gomoku_point_entry_stop_typing(self->entry);
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

/* Nobody loses on time behind another page. */
static void gomoku_play_page_unmap(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(gomoku_play_page_parent_class)->unmap(widget);
    gomoku_session_pause(GOMOKU_PLAY_PAGE(widget)->session);
}

static void gomoku_play_page_dispose(GObject *object)
{
    g_clear_handle_id(&GOMOKU_PLAY_PAGE(object)->hint_timer, g_source_remove);
    g_clear_pointer(&GOMOKU_PLAY_PAGE(object)->entry, gomoku_point_entry_free);
    G_OBJECT_CLASS(gomoku_play_page_parent_class)->dispose(object);
}

static void gomoku_play_page_class_init(GomokuPlayPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_play_page_dispose;
    widget_class->unmap = gomoku_play_page_unmap;
    GOMOKU_PAGE_CLASS(klass)->handle_key = gomoku_play_page_handle_key;
    gtk_widget_class_add_binding(widget_class, GDK_KEY_p, GDK_CONTROL_MASK, toggle_pause, NULL);

    g_type_ensure(GOMOKU_TYPE_BOARD_VIEW);
    g_type_ensure(GOMOKU_TYPE_PLAYERS_BAR);
    g_type_ensure(GOMOKU_TYPE_BOARD_FRAME);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/playing/play-page.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, players);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, board);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, undo_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, small_undo_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, review_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, title);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, detail);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, buttons);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, place_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, cover);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, column);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, pause_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, hint_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, threat_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, swap_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, menu);
}

static void gomoku_play_page_init(GomokuPlayPage *self)
{
    static const GomokuPageAction actions[] = {
        {"undo", G_CALLBACK(undo)},
        {"redo", G_CALLBACK(redo)},
        {"hint", G_CALLBACK(ask_hint)},
        {"cancel-hint", G_CALLBACK(cancel_hint)},
        {"show-threat", G_CALLBACK(show_threat)},
        {"play-anyway", G_CALLBACK(play_anyway)},
        {"review", G_CALLBACK(review)},
        {"copy", G_CALLBACK(copy)},
        {"place", G_CALLBACK(place)},
        {"continue", G_CALLBACK(resume)},
        {"play-again", G_CALLBACK(play_again)},
        {"swap-colors", G_CALLBACK(swap_colors)},
        {"pause", G_CALLBACK(pause_game)},
    };
    gomoku_page_add_actions(self, actions, G_N_ELEMENTS(actions));
    gomoku_tournament_actions_add(GOMOKU_PAGE(self));
    gtk_widget_init_template(GTK_WIDGET(self));
    gomoku_announce_changes(self->title);
    gomoku_announce_changes(self->detail);
    gomoku_page_set_menu(self, self->menu);
    gomoku_page_set_default_widget(self, self->board);
}

GomokuPage *gomoku_play_page_new(const GomokuServices *services)
{
    static const GomokuPointEntryHooks hooks = {get_game, check_point, play_point, refresh};
    GomokuPlayPage *self = gomoku_page_new(GOMOKU_TYPE_PLAY_PAGE, services);
    self->session = services->session;
    self->entry = gomoku_point_entry_new(self->board, services->settings, &hooks, self);
    g_signal_connect_swapped(self->board, "active-point-changed",
                             G_CALLBACK(on_active_point_changed), self);
    g_signal_connect_object(self->session, "changed", G_CALLBACK(on_session_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->session, "replacing", G_CALLBACK(on_session_replacing), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->session, "ticked", G_CALLBACK(on_ticked), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->session, "ran-low", G_CALLBACK(show_message), self,
                            G_CONNECT_SWAPPED);
    /* Before the application's own handler saves, so that the clock is kept to the moment. */
    if (g_application_get_default() != NULL)
        g_signal_connect_object(g_application_get_default(), "shutdown", G_CALLBACK(pause_game),
                                self, G_CONNECT_SWAPPED);
    on_session_changed(self);
    return GOMOKU_PAGE(self);
}
