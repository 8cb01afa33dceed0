#include "app/study/explorer-tab.h"

#include "app/widgets/result-bar.h"
#include "app/wording/record.h"

#include <glib/gi18n.h>

enum { GAMES_AT_A_TIME = 20 };

struct _GomokuExplorerTab {
    GtkBox parent_instance;

    GtkToggleButton *in_file;
    GtkToggleButton *in_own_games;
    GtkScrolledWindow *scroller;
    GtkProgressBar *progress;
    GtkLabel *nothing;
    GtkListBox *moves;
    GtkLabel *games_heading;
    GtkListBox *games;
    GtkWidget *more_button;

    GomokuDocument *document;
    GomokuCursor *cursor; /* the document's */
    GomokuExplorer *explorer;
    guint n_games_shown;
};

G_DEFINE_FINAL_TYPE(GomokuExplorerTab, gomoku_explorer_tab, GTK_TYPE_BOX)

enum { CHANGED, GAME_CHOSEN, N_SIGNALS };
static guint signals[N_SIGNALS];

static const GomokuContinuation *get_move(GomokuExplorerTab *self, guint index)
{
    return &g_array_index(gomoku_explorer_get_moves(self->explorer), GomokuContinuation, index);
}

void gomoku_explorer_tab_mark(GomokuExplorerTab *self, GomokuScene *scene)
{
    const bool is_black = gomoku_cursor_get_game(self->cursor)->turn == GOMOKU_BLACK;
    for (guint i = 0; i < gomoku_explorer_get_moves(self->explorer)->len; i++) {
        const GomokuPoint point = get_move(self, i)->move;
        GtkWidget *row = GTK_WIDGET(gtk_list_box_get_row_at_index(self->moves, (int)i));
        if (point == GOMOKU_PASS || row == NULL)
            continue;
        scene->signs[point] = is_black ? GOMOKU_SIGN_VARIATION_BLACK : GOMOKU_SIGN_VARIATION_WHITE;
        if (gtk_widget_get_state_flags(row) & (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUSED))
            scene->hint = point;
    }
}

static void emit_changed(GomokuExplorerTab *self)
{
    if (self->explorer != NULL)
        g_signal_emit(self, signals[CHANGED], 0);
}

static GtkWidget *create_label(const char *text, const char *css_class)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                        PANGO_ELLIPSIZE_END, "css-classes", (const char *[]){css_class, NULL},
                        NULL);
}

static GtkWidget *add_row(GtkListBox *list, GtkBox *content, const char *name)
{
    GtkWidget *row =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", content, "focus-on-click", FALSE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_list_box_append(list, row);
    return row;
}

static char *describe_count(guint n_games)
{
    return g_strdup_printf(ngettext("%'u game", "%'u games", n_games), n_games);
}

/* A library's moves have neither counts nor results, but it may have labelled them. */
static void add_move(GomokuExplorerTab *self, const GomokuContinuation *move, const char *label,
                     GtkSizeGroup *counts)
{
    g_autofree char *point = gomoku_describe_move(move->move);
    g_autofree char *count = describe_count(move->n_games);
    g_autofree char *name = NULL;
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
    gtk_box_append(box, create_label(point, "heading"));
    gtk_label_set_width_chars(GTK_LABEL(gtk_widget_get_first_child(GTK_WIDGET(box))), 4);
    if (gomoku_explorer_count_games(self->explorer) == 0) {
        gtk_box_append(box, create_label(label, "body"));
        name = g_strjoin(", ", point, label[0] != '\0' ? label : NULL, NULL);
    } else {
        GtkWidget *games = create_label(count, "numeric");
        gtk_label_set_ellipsize(GTK_LABEL(games), PANGO_ELLIPSIZE_NONE);
        gtk_size_group_add_widget(counts, games);
        gtk_box_append(box, games);
        gtk_box_append(
            box, gomoku_result_bar_new(move->n_black_wins, move->n_draws, move->n_white_wins));
        /* Translators: a point, "12 games", and how many of them ended each way. */
        name = g_strdup_printf(_("%s, %s: Black won %u, %u drawn, White won %u"), point, count,
                               move->n_black_wins, move->n_draws, move->n_white_wins);
        gtk_widget_set_tooltip_text(GTK_WIDGET(box), name);
    }
    g_signal_connect_swapped(add_row(self->moves, box, name), "state-flags-changed",
                             G_CALLBACK(emit_changed), self);
}

static void add_game(GomokuExplorerTab *self, const GomokuRecord *record)
{
    g_auto(GomokuDetails) details = gomoku_record_dup_details(record);
    g_autofree char *players = gomoku_describe_record_players(
        record, &details, gomoku_explorer_get_source(self->explorer) == GOMOKU_EXPLORE_OWN_GAMES);
    g_autofree char *summary = gomoku_summarise_record(&details, NULL);
    g_autofree char *name = g_strjoin(", ", players, summary, NULL);
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    gtk_box_append(box, create_label(players, "body"));
    gtk_box_append(box, create_label(summary, "detail"));
    add_row(self->games, box, name);
}

static void show_more_games(GomokuExplorerTab *self)
{
    const guint n_games = gomoku_explorer_count_games(self->explorer);
    const guint end = MIN(self->n_games_shown + GAMES_AT_A_TIME, n_games);
    for (; self->n_games_shown < end; self->n_games_shown++)
        add_game(self, gomoku_explorer_get_game(self->explorer, self->n_games_shown));
    gtk_widget_set_visible(self->more_button, end < n_games);
}

static void remove_rows(GtkListBox *list)
{
    GtkListBoxRow *row = NULL;
    while ((row = gtk_list_box_get_row_at_index(list, 0)) != NULL)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

static void show_progress(GomokuExplorerTab *self)
{
    gtk_progress_bar_set_fraction(self->progress, gomoku_explorer_get_progress(self->explorer));
}

static const char *explain_nothing(GomokuExplorerTab *self)
{
    if (gomoku_explorer_get_source(self->explorer) == GOMOKU_EXPLORE_FILE)
        return _("The file has no move from this position.");
    return _("None of your games goes on from this position.");
}

static void show_position(GomokuExplorerTab *self)
{
    const guint n_moves = gomoku_explorer_get_moves(self->explorer)->len;
    const guint n_games = gomoku_explorer_count_games(self->explorer);
    const bool is_indexing = gomoku_explorer_is_indexing(self->explorer);
    const bool had_focus =
        gtk_widget_get_state_flags(GTK_WIDGET(self->scroller)) & GTK_STATE_FLAG_FOCUS_WITHIN;
    if (had_focus)
        gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-board", NULL);
    remove_rows(self->moves);
    remove_rows(self->games);

    GomokuMarkup markup;
    gomoku_cursor_read_markup(self->cursor, &markup);
    g_autoptr(GtkSizeGroup) counts = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    for (guint i = 0; i < n_moves; i++) {
        const GomokuContinuation *move = get_move(self, i);
        add_move(self, move, move->move >= 0 ? markup.labels[move->move] : "", counts);
    }
    self->n_games_shown = 0;
    show_more_games(self);

    g_autofree char *heading = g_strdup_printf(
        ngettext("%'u game has this position", "%'u games have this position", n_games), n_games);
    gtk_label_set_text(self->games_heading, heading);
    gtk_label_set_text(self->nothing, explain_nothing(self));
    gtk_widget_set_visible(GTK_WIDGET(self->games_heading), n_games > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->nothing), n_moves == 0 && !is_indexing);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), is_indexing);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    show_progress(self);
    if (had_focus && n_moves > 0)
        gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(self->moves, 0)));
    emit_changed(self);
}

static void on_move_activated(GomokuExplorerTab *self, GtkListBoxRow *row)
{
    gomoku_cursor_walk(self->cursor, get_move(self, gtk_list_box_row_get_index(row))->move);
}

static void on_game_activated(GomokuExplorerTab *self, GtkListBoxRow *row)
{
    g_autoptr(GomokuDocument) game =
        gomoku_explorer_open_game(self->explorer, gtk_list_box_row_get_index(row));
    g_signal_emit(self, signals[GAME_CHOSEN], 0, game);
}

static void on_source_toggled(GomokuExplorerTab *self)
{
    if (self->explorer != NULL)
        gomoku_explorer_set_source(self->explorer, gtk_toggle_button_get_active(self->in_file)
                                                       ? GOMOKU_EXPLORE_FILE
                                                       : GOMOKU_EXPLORE_OWN_GAMES);
}

void gomoku_explorer_tab_set_study(GomokuExplorerTab *self, const GomokuStudy *study)
{
    const GConnectFlags swapped = G_CONNECT_SWAPPED;
    const bool is_file = gomoku_explorer_get_source(study->explorer) == GOMOKU_EXPLORE_FILE;
    gtk_toggle_button_set_active(is_file ? self->in_file : self->in_own_games, TRUE);
    gtk_widget_set_sensitive(
        GTK_WIDGET(self->in_file),
        is_file || gomoku_game_file_get_location(gomoku_document_get_file(study->document)));
    self->document = g_object_ref(study->document);
    self->cursor = study->cursor;
    self->explorer = g_object_ref(study->explorer);
    g_signal_connect_object(self->explorer, "changed", G_CALLBACK(show_position), self, swapped);
    g_signal_connect_object(self->explorer, "progressed", G_CALLBACK(show_progress), self, swapped);
}

static void gomoku_explorer_tab_dispose(GObject *object)
{
    GomokuExplorerTab *self = GOMOKU_EXPLORER_TAB(object);
    g_clear_object(&self->explorer);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(gomoku_explorer_tab_parent_class)->dispose(object);
}

static void gomoku_explorer_tab_class_init(GomokuExplorerTabClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_explorer_tab_dispose;
    signals[CHANGED] = g_signal_new("changed", GOMOKU_TYPE_EXPLORER_TAB, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
    signals[GAME_CHOSEN] = g_signal_new("game-chosen", GOMOKU_TYPE_EXPLORER_TAB, G_SIGNAL_RUN_LAST,
                                        0, NULL, NULL, NULL, G_TYPE_NONE, 1, GOMOKU_TYPE_DOCUMENT);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/study/explorer-tab.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuExplorerTab, in_file);
    gtk_widget_class_bind_template_child(widget_class, GomokuExplorerTab, in_own_games);
    gtk_widget_class_bind_template_child(widget_class, GomokuExplorerTab, scroller);
    gtk_widget_class_bind_template_child(widget_class, GomokuExplorerTab, progress);
    gtk_widget_class_bind_template_child(widget_class, GomokuExplorerTab, nothing);
    gtk_widget_class_bind_template_child(widget_class, GomokuExplorerTab, moves);
    gtk_widget_class_bind_template_child(widget_class, GomokuExplorerTab, games_heading);
    gtk_widget_class_bind_template_child(widget_class, GomokuExplorerTab, games);
    gtk_widget_class_bind_template_child(widget_class, GomokuExplorerTab, more_button);
    gtk_widget_class_bind_template_callback(widget_class, on_source_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_move_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_game_activated);
    gtk_widget_class_bind_template_callback(widget_class, show_more_games);
}

static void gomoku_explorer_tab_init(GomokuExplorerTab *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
