#include "app/playing/play-page.h"

#include "app/board/point-entry.h"
#include "app/board/typing.h"
#include "app/playing/advice.h"
#include "app/playing/column-layout.h"
#include "app/playing/controls.h"
#include "app/playing/message-card.h"
#include "app/playing/player-card.h"
#include "app/playing/rating-news.h"
#include "app/playing/tournament-actions.h"
#include "app/widgets/announcer.h"
#include "app/widgets/board-frame.h"
#include "app/widgets/clipboard.h"
#include "app/widgets/css.h"
#include "app/widgets/menu-focus.h"
#include "app/widgets/move-list.h"
#include "app/wording/named-openings.h"
#include "app/wording/status.h"
#include "app/wording/tournament.h"
#include "play/save.h"
#include "record/main-line.h"

#include <glib/gi18n.h>

/* Most hints come sooner, and then no button should flicker. */
enum { CANCEL_DELAY_MS = 250 };

struct _GomokuPlayPage {
    GomokuPage parent_instance;

    GomokuBoardFrame *frame;
    GomokuPlayerCard *first_player;
    GomokuPlayerCard *second_player;
    GomokuBoardView *board;
    GtkLabel *past_label;
    GtkWidget *cover;
    GtkWidget *column;
    GtkWidget *game_bar;
    GtkBox *game_buttons;
    GtkMenuButton *menu_button;
    GtkLabel *match;
    GomokuMoveList *moves;
    GtkLabel *no_moves;
    GomokuMessageCard *message;
    GtkWidget *foot;
    GtkBox *main_buttons;
    GtkMenuButton *foot_menu_button;

    GomokuSession *session;
    GomokuPointEntry *entry;
    char *status;     /* as last announced */
    int n_moves;      /* of the game, when it last changed */
    int n_back;       /* how many of them the board leaves out, while someone looks back */
    bool shows_line;  /* of a hint that wins, or of a warning */
    guint hint_timer; /* runs until a hint has been long enough in coming to offer Cancel */
};

G_DEFINE_FINAL_TYPE(GomokuPlayPage, gomoku_play_page, GOMOKU_TYPE_PAGE)

static const GomokuGame *get_game(gpointer page)
{
    return &gomoku_session_get_state(GOMOKU_PLAY_PAGE(page)->session)->game;
}

static void init_present_scene(GomokuPlayPage *self, GomokuScene *scene)
{
    const GomokuState *state = gomoku_session_get_state(self->session);
    const GomokuStepKind step = gomoku_state_get_step(state);
    const GomokuPoint active = gomoku_board_view_get_active_point(self->board);
    /* A faint letter on the mirror image of an offer would look as if it had been taken. */
    const bool is_refused =
        step == GOMOKU_STEP_OFFER && !gomoku_session_check(self->session, active, NULL);
    gomoku_scene_init(scene, &state->game);
    scene->hint = gomoku_session_get_hint(self->session);
    if (gomoku_session_is_persons_turn(self->session) && step != GOMOKU_STEP_SWAP &&
        step != GOMOKU_STEP_DECLARE && !is_refused)
        scene->placing = state->game.turn;
    if (!gomoku_state_is_over(state))
        gomoku_scene_add_step(scene, &state->procedure, &state->game);
    gomoku_advice_mark(gomoku_page_get_services(self), scene, active, self->shows_line);
}

static void show_board(GomokuPlayPage *self)
{
    const bool is_paused = gomoku_session_is_paused(self->session);
    GomokuGame game = *get_game(self);
    GomokuScene scene;
    if (is_paused) {
        /* Behind the cover the board is bare, so that a screen reader finds nothing either. */
        gomoku_game_init(&game, &get_game(self)->board.rules);
        gomoku_scene_init(&scene, &game);
    } else if (self->n_back > 0) {
        gomoku_game_reopen(&game);
        gomoku_game_rewind(&game, game.n_moves - self->n_back);
        gomoku_scene_init(&scene, &game);
    } else {
        init_present_scene(self, &scene);
    }
    gomoku_point_entry_show(self->entry, &scene);
    gtk_widget_set_visible(self->cover, is_paused);
}

static void show_looking_back(GomokuPlayPage *self)
{
    const int n_moves = get_game(self)->n_moves;
    g_autofree char *text =
        g_strdup_printf(_("Looking back · Move %d of %d"), n_moves - self->n_back, n_moves);
    gtk_widget_set_visible(GTK_WIDGET(self->past_label), self->n_back > 0);
    gtk_label_set_text(self->past_label, self->n_back > 0 ? text : "");
    gomoku_set_css_class(self->board, "past", self->n_back > 0);
}

static void show_players(GomokuPlayPage *self)
{
    g_autofree char *before = self->status;
    self->status = gomoku_describe_status(self->session);
    if (g_strcmp0(before, self->status) != 0)
        gomoku_announce(self, self->status);
    gomoku_player_card_show(self->first_player, self->session, 0);
    gomoku_player_card_show(self->second_player, self->session, 1);
}

static void show_moves(GomokuPlayPage *self)
{
    const GomokuState *state = gomoku_session_get_state(self->session);
    const bool is_match = gomoku_setup_is_match(&state->setup);
    const bool is_paused = gomoku_session_is_paused(self->session);
    const bool has_list = state->game.n_moves > 0 && !is_paused;
    g_autofree char *score = is_match ? gomoku_describe_score(state) : g_strdup("");
    gtk_widget_set_visible(GTK_WIDGET(self->match), is_match);
    gtk_label_set_text(self->match, score);

    if (!has_list && gtk_widget_get_focus_child(GTK_WIDGET(self->moves)) != NULL)
        gtk_widget_grab_focus(GTK_WIDGET(self->board));
    gomoku_move_list_set_game(self->moves, &state->game);
    gomoku_move_list_set_current(self->moves, state->game.n_moves - self->n_back - 1);
    gtk_widget_set_visible(GTK_WIDGET(self->moves), has_list);
    gtk_widget_set_visible(GTK_WIDGET(self->no_moves), !has_list);
    gtk_label_set_text(self->no_moves, is_paused ? _("The moves are hidden") : _("No moves yet"));
}

static void show_column(GomokuPlayPage *self)
{
    if (!gtk_widget_get_visible(self->column))
        return;
    const GomokuScreenState screen = {
        .is_stacked = gomoku_board_frame_is_stacked(self->frame),
        .is_looking_back = self->n_back > 0,
        .has_pending_point = gomoku_point_entry_is_pending(self->entry),
        .shows_line = self->shows_line,
        .hint_is_slow = self->hint_timer == 0,
    };
    g_auto(GomokuMessage) news = gomoku_point_entry_describe(self->entry);
    gomoku_message_card_show(self->message, self->session, &news, screen.is_stacked);
    /* Advice is about the present position. The result holds for the whole game. */
    if (screen.is_looking_back && get_game(self)->result == GOMOKU_RESULT_NONE)
        gtk_widget_set_visible(GTK_WIDGET(self->message), FALSE);

    const GomokuButtons game_buttons = gomoku_choose_game_buttons(self->session);
    const GomokuButtons main_buttons = gomoku_choose_main_buttons(self->session, &screen);
    gomoku_button_row_show(self->game_buttons, &game_buttons);
    gomoku_button_row_show(self->main_buttons, &main_buttons);
    gtk_box_set_homogeneous(self->main_buttons, main_buttons.count <= 2);
    gtk_widget_set_visible(self->game_bar, !screen.is_stacked);
    gtk_widget_set_visible(GTK_WIDGET(self->foot_menu_button), screen.is_stacked);
    gtk_widget_set_visible(self->foot, main_buttons.count > 0);
    show_moves(self);
}

static void enable_actions(GomokuPlayPage *self)
{
    GomokuSession *session = self->session;
    const GomokuGame *game = get_game(self);
    gomoku_page_enable_action(self, "undo", gomoku_session_can_undo(session));
    gomoku_page_enable_action(self, "redo", gomoku_session_can_redo(session));
    gomoku_page_enable_action(self, "hint", gomoku_session_can_hint(session));
    gomoku_page_enable_action(self, "show-threat", gomoku_session_get_warning(session) != NULL);
    gomoku_page_enable_action(self, "play-anyway", gomoku_session_get_warning(session) != NULL);
    gomoku_page_enable_action(self, "review",
                              game->result != GOMOKU_RESULT_NONE && game->n_moves > 0);
    gomoku_page_enable_action(self, "place", gomoku_point_entry_is_pending(self->entry));
    gomoku_page_enable_action(self, "pause", gomoku_session_can_pause(session));
    gomoku_tournament_actions_update(GOMOKU_PAGE(self));
    if (self->n_back > 0) /* it would not be a pass in the position on the board */
        gomoku_page_enable_action(self, "pass", false);
}

static void refresh(gpointer page)
{
    GomokuPlayPage *self = page;
    const GomokuSetup *setup = &gomoku_session_get_state(self->session)->setup;
    g_autofree char *rules = gomoku_describe_setup(setup);
    g_autofree char *subtitle = gomoku_describe_rules_and_opening(
        rules, gomoku_named_opening_find(&gomoku_session_get_state(self->session)->game));
    gomoku_page_set_titles(self, setup->is_tournament ? _("Tournament Practice") : _("Gomoku"),
                           subtitle);
    /* A click on an earlier position must not play a stone that was meant for that one. */
    gomoku_point_entry_set_always_confirms(self->entry, self->n_back > 0);
    /* In the order in which a screen reader is to say what is new. */
    show_board(self);
    show_looking_back(self);
    show_players(self);
    show_column(self);
    enable_actions(self);
}

static void on_ticked(GomokuPlayPage *self)
{
    gomoku_player_card_show_clock(self->first_player, self->session, 0);
    gomoku_player_card_show_clock(self->second_player, self->session, 1);
}

static void on_session_changed(GomokuPlayPage *self)
{
    if (get_game(self)->n_moves != self->n_moves || gomoku_session_is_paused(self->session) ||
        gomoku_session_get_warning(self->session) != NULL)
        self->n_back = 0;
    self->n_moves = get_game(self)->n_moves;
    gomoku_point_entry_reset(self->entry);
    self->shows_line = self->shows_line && gomoku_advice_has_line(self->session);
    refresh(self);
}

static void look_back(GomokuPlayPage *self, int n_back)
{
    n_back = CLAMP(n_back, 0, self->n_moves);
    if (n_back == self->n_back || gomoku_session_is_paused(self->session))
        return;
    self->n_back = n_back;
    gomoku_point_entry_stop_typing(self->entry);
    gomoku_point_entry_reset(self->entry);
    refresh(self);
}

static void return_to_game(GomokuPlayPage *self)
{
    look_back(self, 0);
}

static void on_move_chosen(GomokuPlayPage *self, int index)
{
    look_back(self, self->n_moves - 1 - index);
}

static gboolean on_scroll(GomokuPlayPage *self, G_GNUC_UNUSED double across, double down)
{
    look_back(self, self->n_back - (int)down);
    return TRUE;
}

static gboolean on_look_key(GtkWidget *widget, GVariant *steps, G_GNUC_UNUSED gpointer user_data)
{
    GomokuPlayPage *self = GOMOKU_PLAY_PAGE(widget);
    look_back(self, self->n_back + g_variant_get_int32(steps));
    return TRUE;
}

static bool check_point(gpointer page, GomokuPoint point, GError **error)
{
    GomokuSession *session = GOMOKU_PLAY_PAGE(page)->session;
    GOMOKU_PLAY_PAGE(page)->n_back = 0;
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
    const bool is_arrow = gomoku_is_arrow_key(keyval) && (modifiers & GDK_CONTROL_MASK) == 0;
    /* Until a point is chosen, the board's keys mean Continue, and must not play a stray stone. */
    if (!gomoku_point_entry_is_typing(self->entry) && gomoku_session_is_suspended(self->session) &&
        gtk_widget_get_focus_child(GTK_WIDGET(self->board)) != NULL &&
        (is_arrow || gomoku_is_enter_key(keyval) || keyval == GDK_KEY_space)) {
        gomoku_session_resume(self->session);
        return !is_arrow;
    }
    if (gomoku_point_entry_handle_key(self->entry, keyval, modifiers)) {
        if (self->n_back > 0) { /* a point is typed for the present position */
            self->n_back = 0;
            refresh(self);
        }
        return true;
    }
    if (keyval == GDK_KEY_Escape && self->n_back > 0)
        return_to_game(self);
    else if (keyval == GDK_KEY_Escape)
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
    show_column(self);
}

static void ask_hint(GomokuPlayPage *self)
{
    GSettings *settings = gomoku_page_get_services(self)->settings;
    self->shows_line = gomoku_hint_offers_line(self->session) && !self->shows_line;
    self->n_back = 0;
    gomoku_board_view_hide_cursor(self->board);
    if (!gomoku_session_is_seeking_hint(self->session)) {
        g_clear_handle_id(&self->hint_timer, g_source_remove);
        self->hint_timer = g_timeout_add_once(CANCEL_DELAY_MS, on_hint_slow, self);
    }
    gomoku_session_set_hints_by_master(self->session,
                                       g_settings_get_boolean(settings, "hints-by-master"));
    gomoku_session_ask_hint(self->session);
    on_session_changed(self); /* brings back the words of a hint that already shows */
    if (gomoku_session_get_hint(self->session) != GOMOKU_NO_POINT)
        gomoku_message_card_repeat(self->message);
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

/* Hovering changes the scene only on a forbidden point, or one that may not be offered. */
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
    gomoku_rater_play_again(gomoku_page_get_services(self)->rater, false);
}

static void swap_colors(GomokuPlayPage *self)
{
    gomoku_rater_play_again(gomoku_page_get_services(self)->rater, true);
}

/* Built on first use, which keeps it out of the start-up time. */
static void create_menu(GtkMenuButton *button, gpointer page)
{
    if (gtk_menu_button_get_popover(button) != NULL)
        return;
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/gomoku/playing/game-menu.ui");
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(gtk_builder_get_object(builder, "menu")));
    gomoku_focus_after_menu(button, G_CALLBACK(gtk_widget_grab_focus), page);
}

static gboolean open_menu(GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments,
                          G_GNUC_UNUSED gpointer user_data)
{
    GomokuPlayPage *self = GOMOKU_PLAY_PAGE(widget);
    gtk_menu_button_popup(gomoku_board_frame_is_stacked(self->frame) ? self->foot_menu_button
                                                                     : self->menu_button);
    return TRUE;
}

static void on_session_replacing(GomokuPlayPage *self)
{
    self->n_back = 0;
    gomoku_point_entry_stop_typing(self->entry);
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void on_first_frame(GomokuPlayPage *self, GdkFrameClock *clock)
{
    g_signal_handlers_disconnect_by_data(clock, self);
    gtk_widget_set_visible(self->column, TRUE);
    show_column(self);
}

/* The board comes first, and the column a frame later: a long game's moves are slow to lay out. */
static void gomoku_play_page_realize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(gomoku_play_page_parent_class)->realize(widget);
    g_signal_connect_object(gtk_widget_get_frame_clock(widget), "after-paint",
                            G_CALLBACK(on_first_frame), widget, G_CONNECT_SWAPPED);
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
    g_clear_pointer(&GOMOKU_PLAY_PAGE(object)->status, g_free);
    G_OBJECT_CLASS(gomoku_play_page_parent_class)->dispose(object);
}

static void gomoku_play_page_class_init(GomokuPlayPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_play_page_dispose;
    widget_class->realize = gomoku_play_page_realize;
    widget_class->unmap = gomoku_play_page_unmap;
    GOMOKU_PAGE_CLASS(klass)->handle_key = gomoku_play_page_handle_key;
    gtk_widget_class_add_binding(widget_class, GDK_KEY_p, GDK_CONTROL_MASK, toggle_pause, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Left, GDK_CONTROL_MASK, on_look_key, "i", 1);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Right, GDK_CONTROL_MASK, on_look_key, "i",
                                 -1);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, open_menu, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Menu, 0, open_menu, NULL);

    g_type_ensure(GOMOKU_TYPE_BOARD_VIEW);
    g_type_ensure(GOMOKU_TYPE_MESSAGE_CARD);
    g_type_ensure(GOMOKU_TYPE_MOVE_LIST);
    g_type_ensure(GOMOKU_TYPE_PLAYER_CARD);
    g_type_ensure(GOMOKU_TYPE_BOARD_FRAME);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/playing/play-page.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, frame);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, first_player);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, second_player);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, board);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, past_label);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, cover);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, column);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, game_bar);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, game_buttons);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, menu_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, match);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, moves);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, no_moves);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, message);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, foot);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, main_buttons);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, foot_menu_button);
    gtk_widget_class_bind_template_callback(widget_class, show_column);
    gtk_widget_class_bind_template_callback(widget_class, on_active_point_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_move_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_scroll);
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
        {"return", G_CALLBACK(return_to_game)},
        {"pause", G_CALLBACK(pause_game)},
    };
    gomoku_page_add_actions(self, actions, G_N_ELEMENTS(actions));
    gomoku_tournament_actions_add(GOMOKU_PAGE(self));
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_layout_manager(self->column, gomoku_column_layout_new());
    gtk_menu_button_set_create_popup_func(self->menu_button, create_menu, self, NULL);
    gtk_menu_button_set_create_popup_func(self->foot_menu_button, create_menu, self, NULL);
    gomoku_announce_changes(self->past_label);
    gomoku_announce_changes(self->match);
    gomoku_page_set_default_widget(self, self->board);
}

GomokuPage *gomoku_play_page_new(const GomokuServices *services)
{
    static const GomokuPointEntryHooks hooks = {get_game, check_point, play_point, refresh};
    GomokuPlayPage *self = gomoku_page_new(GOMOKU_TYPE_PLAY_PAGE, services);
    self->session = services->session;
    gtk_box_append(GTK_BOX(self->message), gomoku_rating_news_new(services));
    self->entry = gomoku_point_entry_new(self->board, services->settings, &hooks, self);
    gomoku_point_entry_set_procedure(self->entry,
                                     &gomoku_session_get_state(self->session)->procedure);
    g_signal_connect_object(self->session, "declared", G_CALLBACK(return_to_game), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->session, "changed", G_CALLBACK(on_session_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->session, "replacing", G_CALLBACK(on_session_replacing), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->session, "ticked", G_CALLBACK(on_ticked), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->session, "ran-low", G_CALLBACK(show_column), self,
                            G_CONNECT_SWAPPED);
    /* Before the application's own handler saves, so that the clock is kept to the moment. */
    if (g_application_get_default() != NULL)
        g_signal_connect_object(g_application_get_default(), "shutdown", G_CALLBACK(pause_game),
                                self, G_CONNECT_SWAPPED);
    on_session_changed(self);
    return GOMOKU_PAGE(self);
}
