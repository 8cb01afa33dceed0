#include "app/play-page.h"

#include "app/players-bar.h"
#include "app/settings.h"
#include "app/table-layout.h"
#include "app/typing.h"
#include "app/wording.h"

#include <glib/gi18n.h>

struct _GomokuPlayPage {
    GtkWidget parent_instance;

    GomokuPlayersBar *players;
    GomokuBoardView *board;
    GtkWidget *undo_button;
    GtkLabel *title;
    GtkLabel *detail;
    GtkStack *buttons;
    GtkWidget *place_button;

    GomokuSession *session;
    GSettings *settings;
    GSimpleActionGroup *actions;

    /* View state, which neither undo nor a restart brings back. */
    GomokuPoint pending;
    GomokuTyping typing;
    GomokuMessage refusal;
};

G_DEFINE_FINAL_TYPE(GomokuPlayPage, gomoku_play_page, GTK_TYPE_WIDGET)

static const GomokuGame *get_game(const GomokuPlayPage *self)
{
    return &gomoku_session_get_state(self->session)->game;
}

static void show_board(GomokuPlayPage *self)
{
    GomokuScene scene;
    gomoku_scene_init(&scene, get_game(self));
    scene.hint = gomoku_session_get_hint(self->session);
    scene.pending = self->pending;
    if (gomoku_session_is_persons_turn(self->session))
        scene.placing = get_game(self)->turn;
    scene.show_coordinates = g_settings_get_boolean(self->settings, "show-coordinates");
    scene.show_numbers = g_settings_get_boolean(self->settings, "show-move-numbers");
    gomoku_board_view_set_scene(self->board, &scene);
}

static GomokuMessage choose_message(const GomokuPlayPage *self)
{
    if (self->typing.text[0] != '\0')
        return (GomokuMessage){g_strdup(self->typing.text),
                               g_strdup(_("Type a point such as H8, then press Enter"))};
    if (self->refusal.title != NULL)
        return (GomokuMessage){g_strdup(self->refusal.title), g_strdup(self->refusal.detail)};
    if (self->pending != GOMOKU_NO_POINT)
        return (GomokuMessage){g_strdup(gomoku_point_label(self->pending).text),
                               g_strdup(_("Tap it again to place your stone"))};
    return gomoku_describe_situation(self->session);
}

static void enable(GomokuPlayPage *self, const char *name, bool enabled)
{
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self->actions), name);
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
}

static void show_buttons(GomokuPlayPage *self)
{
    const bool over = get_game(self)->result != GOMOKU_RESULT_NONE;
    const bool suspended = gomoku_session_is_suspended(self->session);
    const char *page = suspended ? "suspended" : "playing";
    gtk_stack_set_visible_child_name(self->buttons, over ? "over" : page);
    gtk_widget_set_visible(self->place_button, self->pending != GOMOKU_NO_POINT);
    gtk_widget_set_visible(self->undo_button,
                           gomoku_session_get_state(self->session)->setup.allow_undo);

    enable(self, "undo", gomoku_session_can_undo(self->session));
    enable(self, "redo", gomoku_session_can_redo(self->session));
    enable(self, "hint", gomoku_session_is_persons_turn(self->session));
    enable(self, "place", self->pending != GOMOKU_NO_POINT);
}

static void refresh(GomokuPlayPage *self)
{
    g_auto(GomokuMessage) message = choose_message(self);
    gtk_label_set_text(self->title, message.title != NULL ? message.title : "");
    gtk_label_set_text(self->detail, message.detail != NULL ? message.detail : "");
    gomoku_players_bar_show(self->players, self->session);
    show_board(self);
    show_buttons(self);
}

static void on_session_changed(GomokuPlayPage *self)
{
    self->pending = GOMOKU_NO_POINT;
    gomoku_message_clear(&self->refusal);
    refresh(self);
}

static void try_point(GomokuPlayPage *self, GomokuPoint point, bool needs_confirming)
{
    g_autoptr(GError) error = NULL;
    gomoku_session_resume(self->session);
    gomoku_message_clear(&self->refusal);
    self->pending = GOMOKU_NO_POINT;
    if (!needs_confirming && gomoku_session_play(self->session, point, &error))
        return;
    if (needs_confirming && gomoku_session_check(self->session, point, &error))
        self->pending = point;
    else if (get_game(self)->result == GOMOKU_RESULT_NONE) /* the result stays in view */
        self->refusal = gomoku_describe_refusal(get_game(self), point, error);
    refresh(self);
}

static void on_point_chosen(GomokuPlayPage *self, GomokuPoint point, GomokuDevice device)
{
    self->typing = (GomokuTyping){0};
    try_point(self, point,
              point != self->pending && gomoku_settings_wants_confirmation(self->settings, device));
}

static void enter_typed_point(GomokuPlayPage *self)
{
    const GomokuTyping typed = self->typing;
    const GomokuPoint point = gomoku_point_parse(typed.text);
    self->typing = (GomokuTyping){0};
    if (point >= 0) {
        try_point(self, point, false);
        return;
    }
    if (get_game(self)->result == GOMOKU_RESULT_NONE)
        self->refusal = (GomokuMessage){g_strdup_printf(_("“%s” is not a point"), typed.text),
                                        g_strdup(_("Type a letter and a number, such as H8"))};
    refresh(self);
}

static bool is_arrow(guint keyval)
{
    return (keyval >= GDK_KEY_Home && keyval <= GDK_KEY_End) ||
           (keyval >= GDK_KEY_KP_Home && keyval <= GDK_KEY_KP_End);
}

bool gomoku_play_page_handle_key(GomokuPlayPage *self, guint keyval, GdkModifierType modifiers)
{
    const GomokuTypingEvent event = gomoku_typing_feed(&self->typing, keyval, modifiers);
    /* Until a point is chosen, the board's keys mean Continue, and must not play a stray stone. */
    if (event == GOMOKU_TYPING_IGNORED && gomoku_session_is_suspended(self->session) &&
        gtk_widget_get_focus_child(GTK_WIDGET(self->board)) != NULL &&
        (is_arrow(keyval) || gomoku_is_enter_key(keyval) || keyval == GDK_KEY_space)) {
        gomoku_session_resume(self->session);
        return !is_arrow(keyval);
    }
    if (event == GOMOKU_TYPING_IGNORED && keyval != GDK_KEY_Escape && !is_arrow(keyval))
        return false;

    /* Each of these keys starts on another point, or on none. */
    self->pending = GOMOKU_NO_POINT;
    gomoku_message_clear(&self->refusal);
    if (event == GOMOKU_TYPING_ENTERED) {
        enter_typed_point(self);
        return true;
    }
    if (event == GOMOKU_TYPING_IGNORED)
        self->typing = (GomokuTyping){0};
    const GomokuPoint point = gomoku_point_parse(self->typing.text);
    if (gomoku_point_is_on_board(point, get_game(self)->board.rules.size))
        gomoku_board_view_move_cursor(self->board, point);
    refresh(self);
    return event == GOMOKU_TYPING_EDITED;
}

static void undo(GomokuPlayPage *self)
{
    gomoku_session_undo(self->session);
}

static void redo(GomokuPlayPage *self)
{
    gomoku_session_redo(self->session);
}

static void ask_hint(GomokuPlayPage *self)
{
    gomoku_session_ask_hint(self->session);
    on_session_changed(self); /* brings back the words of a hint that already shows */
}

static void place(GomokuPlayPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    try_point(self, self->pending, false);
}

static void resume(GomokuPlayPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    gomoku_session_resume(self->session);
}

static void play_again(GomokuPlayPage *self)
{
    gomoku_session_start(self->session, &gomoku_session_get_state(self->session)->setup);
}

static void swap_colors(GomokuPlayPage *self)
{
    GomokuSetup setup = gomoku_session_get_state(self->session)->setup;
    setup.black_seat = 1 - setup.black_seat;
    gomoku_session_start(self->session, &setup);
}

static void on_session_replacing(GomokuPlayPage *self)
{
    self->typing = (GomokuTyping){0};
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void add_actions(GomokuPlayPage *self)
{
    static const struct {
        const char *name;
        void (*activate)(GomokuPlayPage *self);
    } entries[] = {
        {"undo", undo},
        {"redo", redo},
        {"hint", ask_hint},
        {"place", place},
        {"continue", resume},
        {"play-again", play_again},
        {"swap-colors", swap_colors},
    };
    self->actions = g_simple_action_group_new();
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(entries[i].name, NULL);
        g_signal_connect_object(action, "activate", G_CALLBACK(entries[i].activate), self,
                                G_CONNECT_SWAPPED);
        g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(action));
    }
}

GActionGroup *gomoku_play_page_get_actions(GomokuPlayPage *self)
{
    return G_ACTION_GROUP(self->actions);
}

static gboolean gomoku_play_page_grab_focus(GtkWidget *widget)
{
    GomokuPlayPage *self = GOMOKU_PLAY_PAGE(widget);
    return gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void gomoku_play_page_dispose(GObject *object)
{
    GomokuPlayPage *self = GOMOKU_PLAY_PAGE(object);
    GtkWidget *child = NULL;
    while ((child = gtk_widget_get_first_child(GTK_WIDGET(self))) != NULL)
        gtk_widget_unparent(child);
    gomoku_message_clear(&self->refusal);
    g_clear_object(&self->actions);
    g_clear_object(&self->settings);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(gomoku_play_page_parent_class)->dispose(object);
}

static void gomoku_play_page_class_init(GomokuPlayPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_play_page_dispose;
    widget_class->grab_focus = gomoku_play_page_grab_focus;

    g_type_ensure(GOMOKU_TYPE_BOARD_VIEW);
    g_type_ensure(GOMOKU_TYPE_PLAYERS_BAR);
    gtk_widget_class_set_layout_manager_type(widget_class, GOMOKU_TYPE_TABLE_LAYOUT);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/play-page.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, players);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, board);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, undo_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, title);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, detail);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, buttons);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayPage, place_button);
    gtk_widget_class_bind_template_callback(widget_class, on_point_chosen);
}

static void gomoku_play_page_init(GomokuPlayPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    add_actions(self);
}

GomokuPlayPage *gomoku_play_page_new(GomokuSession *session, GSettings *settings)
{
    GomokuPlayPage *self = g_object_new(GOMOKU_TYPE_PLAY_PAGE, NULL);
    self->session = g_object_ref(session);
    self->settings = g_object_ref(settings);
    g_signal_connect_object(session, "changed", G_CALLBACK(on_session_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "replacing", G_CALLBACK(on_session_replacing), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(settings, "changed", G_CALLBACK(show_board), self, G_CONNECT_SWAPPED);
    on_session_changed(self);
    return self;
}
