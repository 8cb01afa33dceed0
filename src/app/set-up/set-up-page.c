#include "app/set-up/set-up-page.h"

#include "app/board/point-entry.h"
#include "app/widgets/announcer.h"
#include "app/widgets/board-frame.h"
#include "app/wording/names.h"

#include <glib/gi18n.h>

struct _GomokuSetUpPage {
    GomokuPage parent_instance;

    GomokuBoardView *board;
    GtkLabel *title;
    GtkLabel *detail;
    GtkToggleButton *place_black;
    GtkToggleButton *place_white;
    GtkToggleButton *black_to_move;
    GtkToggleButton *white_to_move;

    GomokuDocument *document;
    GomokuPointEntry *entry;
    GomokuGame game;     /* the stones, with no result, so that every point stays open */
    GArray *earlier;     /* a GomokuBoard for each change, for Undo */
    bool turn_is_chosen; /* until then it follows the numbers of stones */
};

G_DEFINE_FINAL_TYPE(GomokuSetUpPage, gomoku_set_up_page, GOMOKU_TYPE_PAGE)

static const GomokuGame *get_game(gpointer page)
{
    return &GOMOKU_SET_UP_PAGE(page)->game;
}

static GomokuColor get_next_stone(GomokuSetUpPage *self)
{
    if (gtk_toggle_button_get_active(self->place_black))
        return GOMOKU_BLACK;
    return gtk_toggle_button_get_active(self->place_white)
               ? GOMOKU_WHITE
               : gomoku_board_guess_turn(&self->game.board);
}

static void refresh(gpointer page)
{
    GomokuSetUpPage *self = page;
    const GomokuBoard *board = &self->game.board;
    GomokuScene scene;
    gomoku_scene_init(&scene, &self->game);
    memset(scene.bans, GOMOKU_BAN_NONE, sizeof scene.bans);
    scene.placing = get_next_stone(self);
    gomoku_point_entry_show(self->entry, &scene);

    const int n_black = gomoku_board_count(board, GOMOKU_BLACK);
    const int n_white = gomoku_board_count(board, GOMOKU_WHITE);
    g_auto(GomokuMessage) message = gomoku_point_entry_describe(self->entry);
    if (message.title == NULL)
        /* Translators: numbers of stones. */
        message = (GomokuMessage){g_strdup_printf(_("%d black, %d white"), n_black, n_white),
                                  g_strdup(_("Choose a stone to take it away"))};
    gtk_label_set_text(self->title, message.title);
    gtk_label_set_text(self->detail, message.detail != NULL ? message.detail : "");
    gtk_toggle_button_set_active(
        self->game.turn == GOMOKU_BLACK ? self->black_to_move : self->white_to_move, TRUE);
    gomoku_page_enable_action(self, "undo", self->earlier->len > 0);
    gomoku_page_enable_action(self, "clear", n_black + n_white > 0);
}

static void apply(GomokuSetUpPage *self)
{
    if (!self->turn_is_chosen)
        self->game.turn = gomoku_board_guess_turn(&self->game.board);
    gomoku_document_set_position(self->document, &self->game.board, self->game.turn);
    gomoku_point_entry_reset(self->entry);
    refresh(self);
}

static bool check_point(gpointer page, GomokuPoint point, GError **error)
{
    GomokuGame empty;
    gomoku_game_init(&empty, &get_game(page)->board.rules);
    return gomoku_game_play(&empty, point, error);
}

static void toggle_point(gpointer page, GomokuPoint point)
{
    GomokuSetUpPage *self = page;
    guint8 *stone = &self->game.board.stones[point];
    g_array_append_val(self->earlier, self->game.board);
    *stone = (guint8)(*stone == GOMOKU_EMPTY ? get_next_stone(self) : GOMOKU_EMPTY);
    apply(self);
}

static void clear(GomokuSetUpPage *self)
{
    const GomokuRules rules = self->game.board.rules;
    g_array_append_val(self->earlier, self->game.board);
    gomoku_board_init(&self->game.board, &rules);
    apply(self);
}

static void undo(GomokuSetUpPage *self)
{
    self->game.board = g_array_index(self->earlier, GomokuBoard, self->earlier->len - 1);
    g_array_set_size(self->earlier, self->earlier->len - 1);
    apply(self);
}

static void on_turn_clicked(GomokuSetUpPage *self, const GtkToggleButton *button)
{
    const GomokuColor turn = button == self->black_to_move ? GOMOKU_BLACK : GOMOKU_WHITE;
    self->turn_is_chosen = true;
    if (turn != self->game.turn) {
        self->game.turn = turn;
        apply(self);
    }
}

static bool gomoku_set_up_page_handle_key(GomokuPage *page, guint keyval, GdkModifierType modifiers)
{
    return gomoku_point_entry_handle_key(GOMOKU_SET_UP_PAGE(page)->entry, keyval, modifiers);
}

static void gomoku_set_up_page_dispose(GObject *object)
{
    GomokuSetUpPage *self = GOMOKU_SET_UP_PAGE(object);
    g_clear_pointer(&self->entry, gomoku_point_entry_free);
    g_clear_pointer(&self->earlier, g_array_unref);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(gomoku_set_up_page_parent_class)->dispose(object);
}

static void gomoku_set_up_page_class_init(GomokuSetUpPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_set_up_page_dispose;
    GOMOKU_PAGE_CLASS(klass)->handle_key = gomoku_set_up_page_handle_key;

    g_type_ensure(GOMOKU_TYPE_BOARD_VIEW);
    g_type_ensure(GOMOKU_TYPE_BOARD_FRAME);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/set-up/set-up-page.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuSetUpPage, board);
    gtk_widget_class_bind_template_child(widget_class, GomokuSetUpPage, title);
    gtk_widget_class_bind_template_child(widget_class, GomokuSetUpPage, detail);
    gtk_widget_class_bind_template_child(widget_class, GomokuSetUpPage, place_black);
    gtk_widget_class_bind_template_child(widget_class, GomokuSetUpPage, place_white);
    gtk_widget_class_bind_template_child(widget_class, GomokuSetUpPage, black_to_move);
    gtk_widget_class_bind_template_child(widget_class, GomokuSetUpPage, white_to_move);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
    gtk_widget_class_bind_template_callback(widget_class, on_turn_clicked);
}

static void gomoku_set_up_page_init(GomokuSetUpPage *self)
{
    static const GomokuPageAction actions[] = {{"undo", G_CALLBACK(undo)},
                                               {"clear", G_CALLBACK(clear)}};
    gomoku_page_add_actions(self, actions, G_N_ELEMENTS(actions));
    gtk_widget_init_template(GTK_WIDGET(self));
    gomoku_announce_changes(self->title);
    gomoku_announce_changes(self->detail);
    self->earlier = g_array_new(FALSE, FALSE, sizeof(GomokuBoard));
    gomoku_page_set_default_widget(self, self->board);
}

GomokuPage *gomoku_set_up_page_new(const GomokuServices *services, GomokuDocument *document)
{
    static const GomokuPointEntryHooks hooks = {
        .get_game = get_game, .check = check_point, .play = toggle_point, .refresh = refresh};
    const GomokuGame *shown = gomoku_cursor_get_game(gomoku_document_get_cursor(document));
    GomokuSetUpPage *self = gomoku_page_new(GOMOKU_TYPE_SET_UP_PAGE, services);
    self->document = g_object_ref(document);
    self->entry = gomoku_point_entry_new(self->board, services->settings, &hooks, self);
    gomoku_game_init(&self->game, &shown->board.rules);
    self->game.board = shown->board;
    self->game.turn = shown->turn;
    self->turn_is_chosen = shown->turn != gomoku_board_guess_turn(&shown->board);

    g_autofree char *rules = gomoku_describe_rules(&shown->board.rules);
    gomoku_page_set_titles(self, _("Set Up Position"), rules);
    refresh(self);
    return GOMOKU_PAGE(self);
}
