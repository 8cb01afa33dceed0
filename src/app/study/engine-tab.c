#include "app/study/engine-tab.h"

#include "app/study/ranking-list.h"
#include "app/widgets/announcer.h"
#include "app/wording/coach.h"
#include "app/wording/named-openings.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *button;
    GtkLabel *point;
    GtkLabel *figure;
    GtkLabel *replies;
} Row;

struct _GomokuEngineTab {
    GtkBox parent_instance;

    GtkSwitch *is_on;
    GtkLabel *status;
    GtkDropDown *n_lines;
    GtkBox *lines;
    GtkWidget *search_card;
    GtkLabel *search_title;
    GtkLabel *search_text;
    GtkProgressBar *search_progress;
    GtkButton *search_button;
    GomokuRankingList *ranking;
    GtkWidget *win_button;
    GtkWidget *fifth_button;
    Row rows[GOMOKU_MAX_CANDIDATES];

    GomokuDocument *document;
    GomokuCursor *cursor; /* the document's */
    GomokuAnalyser *analyser;
    GomokuFinder *finder;
    GSettings *settings;
    bool has_been_shown;
};

G_DEFINE_FINAL_TYPE(GomokuEngineTab, gomoku_engine_tab, GTK_TYPE_BOX)

static guint changed_signal;

static const GomokuGame *get_game(GomokuEngineTab *self)
{
    return gomoku_cursor_get_game(self->cursor);
}

static void take_text(GtkLabel *label, char *text)
{
    if (!g_str_equal(gtk_label_get_text(label), text != NULL ? text : ""))
        gtk_label_set_text(label, text != NULL ? text : "");
    g_free(text);
}

static void show_row(const Row *row, const GomokuLine *candidate, GomokuColor mover)
{
    take_text(row->point, gomoku_describe_move(candidate->moves[0]));
    take_text(row->figure, gomoku_describe_candidate(candidate, mover));
    take_text(row->replies,
              gomoku_describe_moves(candidate->moves + 1, candidate->length - 1, " "));
    /* Translators: for screen readers: "Analysis: H8, Black 65%". */
    g_autofree char *name = g_strdup_printf(_("Analysis: %s, %s"), gtk_label_get_text(row->point),
                                            gtk_label_get_text(row->figure));
    gtk_accessible_update_property(GTK_ACCESSIBLE(row->button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   gtk_label_get_text(row->replies), -1);
}

static char *describe_status(GomokuEngineTab *self)
{
    const GomokuAnalysis *analysis = gomoku_analyser_get_analysis(self->analyser);
    if (get_game(self)->result != GOMOKU_RESULT_NONE)
        return g_strdup(_("The game is over"));
    if (analysis->depth == 0 && !gomoku_analyser_is_on(self->analyser))
        return g_strdup(C_("analysis", "Stopped"));
    if (analysis->depth == 0)
        return g_strdup(gomoku_analyser_is_working(self->analyser) ? _("Thinking…")
                                                                   : C_("analysis", "Waiting"));
    /* Translators: how many moves ahead the engine has looked, and how many thousand positions
     * (nodes) it looks at in a second. */
    return g_strdup_printf(_("Depth %d · %'d kN/s"), analysis->depth,
                           (int)(gomoku_analyser_get_speed(self->analyser) / 1000));
}

static void show_analysis(GomokuEngineTab *self)
{
    const GomokuAnalysis *analysis = gomoku_analyser_get_analysis(self->analyser);
    /* Between two positions the rows stay, blank, so that one of them can keep the focus. */
    const bool is_awaited = analysis->depth == 0 && gomoku_analyser_is_working(self->analyser);
    for (int i = 0; i < GOMOKU_MAX_CANDIDATES; i++) {
        const Row *row = &self->rows[i];
        if (i < analysis->count)
            show_row(row, &analysis->candidates[i], get_game(self)->turn);
        if (!is_awaited)
            gtk_widget_set_visible(row->button, i < analysis->count);
        gtk_widget_set_opacity(row->button, is_awaited ? 0 : 1);
    }
    take_text(self->status, describe_status(self));
    g_signal_emit(self, changed_signal, 0);
}

static const char *describe_running(GomokuSearch search, GomokuColor turn)
{
    switch (search) {
    case GOMOKU_SEARCH_DEFENCES:
        return _("Looking for the defences…");
    case GOMOKU_SEARCH_FIFTH_MOVES:
        return _("Ranking the fifth moves…");
    case GOMOKU_SEARCH_LEVEL_MOVES:
        return _("Looking for level moves…");
    default:
        return turn == GOMOKU_BLACK ? _("Looking for a win for Black…")
                                    : _("Looking for a win for White…");
    }
}

/* The title is NULL when there is nothing to say of this position. */
static GomokuMessage describe_search(GomokuEngineTab *self)
{
    const GomokuGame *game = get_game(self);
    const GomokuLine *win = gomoku_finder_get_win(self->finder);
    const GomokuLine *refutation = gomoku_finder_get_refutation(self->finder);
    const GomokuDefences *defences = gomoku_finder_get_defences(self->finder);
    const bool is_black = game->turn == GOMOKU_BLACK;
    const GomokuRanking *ranking = gomoku_finder_get_ranking(self->finder);
    const GomokuSearch search = gomoku_finder_get_search(self->finder);
    if (gomoku_finder_is_running(self->finder))
        return (GomokuMessage){g_strdup(describe_running(search, game->turn)), NULL};
    if (ranking != NULL)
        return search == GOMOKU_SEARCH_FIFTH_MOVES
                   ? gomoku_describe_fifth_moves(ranking)
                   : gomoku_describe_level_moves(ranking, game->turn);
    if (win != NULL && win->kind == GOMOKU_PROOF_NONE)
        return (GomokuMessage){
            g_strdup(is_black ? _("No win found for Black") : _("No win found for White")),
            g_strdup(_("There may be one that is too deep for the solver."))};
    if (win != NULL || refutation != NULL)
        return (GomokuMessage){
            gomoku_describe_win(game->turn, gomoku_proof_count_moves(win ? win : refutation)),
            g_strdup(_("The line is now in the moves. Step forward to play through it."))};
    return defences != NULL ? gomoku_describe_defences(defences, game->board.rules.size)
                            : (GomokuMessage){0};
}

static void show_search(GomokuEngineTab *self)
{
    const bool is_running = gomoku_finder_is_running(self->finder);
    const GomokuMessage message = describe_search(self);
    gtk_widget_set_visible(self->search_card, message.title != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->search_text), message.detail != NULL);
    take_text(self->search_title, message.title);
    take_text(self->search_text, message.detail);
    gtk_widget_set_visible(GTK_WIDGET(self->search_progress), is_running);
    gtk_progress_bar_set_fraction(self->search_progress, gomoku_finder_get_progress(self->finder));
    gtk_button_set_label(self->search_button, is_running ? _("Cancel") : _("Clear"));
    gomoku_ranking_list_show(self->ranking, gomoku_finder_get_ranking(self->finder),
                             get_game(self)->turn);
    gtk_widget_set_sensitive(self->win_button, get_game(self)->result == GOMOKU_RESULT_NONE);
    gtk_widget_set_sensitive(self->fifth_button, gomoku_finder_can_rank_fifth_moves(self->finder));
    g_signal_emit(self, changed_signal, 0);
}

static void mark_defences(GomokuScene *scene, const GomokuDefences *defences)
{
    for (int i = 0; i < scene->size * scene->size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, scene->size);
        const GomokuDefence defence = gomoku_defences_get(defences, point);
        if (defence == GOMOKU_DEFENCE_LOSES)
            scene->signs[point] = GOMOKU_SIGN_LOSES;
        else if (defence == GOMOKU_DEFENCE_HOLDS && gomoku_defences_is_done(defences))
            scene->signs[point] = GOMOKU_SIGN_HOLDS; /* until then, a later round may refute it */
    }
}

static void mark_ranking(GomokuScene *scene, const GomokuRanking *ranking)
{
    for (int i = 0; i < ranking->count; i++) {
        const GomokuPoint point = ranking->moves[i].stones[0];
        scene->signs[point] = GOMOKU_SIGN_CANDIDATE;
        scene->numbers[point] = (guint16)(i + 1);
        g_snprintf(scene->markup.labels[point], GOMOKU_LABEL_BYTES, "%d", i + 1);
    }
}

void gomoku_engine_tab_mark(GomokuEngineTab *self, GomokuScene *scene)
{
    const GomokuColor mover = get_game(self)->turn;
    const GomokuAnalysis *analysis = gomoku_analyser_get_analysis(self->analyser);
    const GomokuDefences *defences = gomoku_finder_get_defences(self->finder);
    const GomokuRanking *ranking = gomoku_finder_get_ranking(self->finder);
    const GomokuLine *line = gomoku_finder_get_win(self->finder);
    if (line == NULL || line->length == 0)
        line = gomoku_finder_get_refutation(self->finder);
    for (int i = 0; i < analysis->count; i++) {
        if (gtk_widget_get_state_flags(self->rows[i].button) &
            (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUSED))
            line = &analysis->candidates[i];
    }
    if (line != NULL) {
        gomoku_scene_add_line(scene, line->moves, line->length, mover);
        return;
    }
    if (defences != NULL) {
        mark_defences(scene, defences);
        return;
    }
    if (ranking != NULL) {
        mark_ranking(scene, ranking);
        return;
    }
    for (int i = 0; i < analysis->count; i++) {
        const GomokuPoint point = analysis->candidates[i].moves[0];
        g_autofree char *figure = gomoku_describe_candidate_briefly(&analysis->candidates[i]);
        scene->signs[point] = GOMOKU_SIGN_CANDIDATE;
        scene->numbers[point] = (guint16)(i + 1);
        g_strlcpy(scene->markup.labels[point], figure, GOMOKU_LABEL_BYTES);
    }
}

static void on_row_state_changed(GomokuEngineTab *self)
{
    if (self->analyser != NULL)
        g_signal_emit(self, changed_signal, 0);
}

static void on_row_clicked(GomokuEngineTab *self, GtkWidget *button)
{
    const GomokuAnalysis *analysis = gomoku_analyser_get_analysis(self->analyser);
    for (int i = 0; i < analysis->count; i++) {
        if (self->rows[i].button == button) {
            gomoku_document_play(self->document, analysis->candidates[i].moves[0]);
            return;
        }
    }
}

static void on_switched(GomokuEngineTab *self)
{
    gomoku_analyser_set_on(self->analyser, gtk_switch_get_active(self->is_on));
}

static void on_n_lines_chosen(GomokuEngineTab *self)
{
    const int n_lines = (int)gtk_drop_down_get_selected(self->n_lines) + 1;
    if (n_lines != g_settings_get_int(self->settings, "analysis-lines"))
        g_settings_set_int(self->settings, "analysis-lines", n_lines);
    gomoku_analyser_set_n_lines(self->analyser, n_lines);
}

static void on_find_win(GomokuEngineTab *self)
{
    gomoku_finder_find_win(self->finder);
}

static void on_find_defences(GomokuEngineTab *self)
{
    gomoku_finder_find_defences(self->finder);
}

static void on_fifth_moves(GomokuEngineTab *self)
{
    gomoku_finder_rank_fifth_moves(self->finder);
}

static void on_find_level(GomokuEngineTab *self)
{
    gomoku_finder_find_level_moves(self->finder);
}

/* The list goes with its position, so it must not keep the focus. */
static void on_ranked_move_chosen(GomokuEngineTab *self, GomokuPoint move)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-board", NULL);
    gomoku_document_play(self->document, move);
}

static void on_search_button(GomokuEngineTab *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-board", NULL);
    gomoku_finder_clear(self->finder);
}

/* The first look at the tab starts the analysis. From then on the switch decides. */
static void gomoku_engine_tab_map(GtkWidget *widget)
{
    GomokuEngineTab *self = GOMOKU_ENGINE_TAB(widget);
    GTK_WIDGET_CLASS(gomoku_engine_tab_parent_class)->map(widget);
    if (!self->has_been_shown)
        gtk_switch_set_active(self->is_on, TRUE);
    self->has_been_shown = true;
}

void gomoku_engine_tab_set_study(GomokuEngineTab *self, const GomokuStudy *study,
                                 GSettings *settings)
{
    const GConnectFlags swapped = G_CONNECT_SWAPPED;
    self->document = g_object_ref(study->document);
    self->cursor = study->cursor;
    self->analyser = g_object_ref(study->analyser);
    self->finder = g_object_ref(study->finder);
    self->settings = g_object_ref(settings);
    gtk_drop_down_set_selected(self->n_lines, g_settings_get_int(settings, "analysis-lines") - 1);
    on_n_lines_chosen(self);
    g_signal_connect_object(self->n_lines, "notify::selected", G_CALLBACK(on_n_lines_chosen), self,
                            swapped);
    g_signal_connect_object(self->analyser, "changed", G_CALLBACK(show_analysis), self, swapped);
    g_signal_connect_object(self->finder, "changed", G_CALLBACK(show_search), self, swapped);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(show_search), self, swapped);
    show_analysis(self);
    show_search(self);
}

static void gomoku_engine_tab_dispose(GObject *object)
{
    GomokuEngineTab *self = GOMOKU_ENGINE_TAB(object);
    g_clear_object(&self->analyser);
    g_clear_object(&self->finder);
    g_clear_object(&self->document);
    g_clear_object(&self->settings);
    G_OBJECT_CLASS(gomoku_engine_tab_parent_class)->dispose(object);
}

static void gomoku_engine_tab_class_init(GomokuEngineTabClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_engine_tab_dispose;
    widget_class->map = gomoku_engine_tab_map;
    changed_signal = g_signal_new("changed", GOMOKU_TYPE_ENGINE_TAB, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
    g_type_ensure(GOMOKU_TYPE_RANKING_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/study/engine-tab.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuEngineTab, is_on);
    gtk_widget_class_bind_template_child(widget_class, GomokuEngineTab, status);
    gtk_widget_class_bind_template_child(widget_class, GomokuEngineTab, n_lines);
    gtk_widget_class_bind_template_child(widget_class, GomokuEngineTab, lines);
    gtk_widget_class_bind_template_child(widget_class, GomokuEngineTab, search_card);
    gtk_widget_class_bind_template_child(widget_class, GomokuEngineTab, search_title);
    gtk_widget_class_bind_template_child(widget_class, GomokuEngineTab, search_text);
    gtk_widget_class_bind_template_child(widget_class, GomokuEngineTab, search_progress);
    gtk_widget_class_bind_template_child(widget_class, GomokuEngineTab, search_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuEngineTab, ranking);
    gtk_widget_class_bind_template_child(widget_class, GomokuEngineTab, win_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuEngineTab, fifth_button);
    gtk_widget_class_bind_template_callback(widget_class, on_switched);
    gtk_widget_class_bind_template_callback(widget_class, on_find_win);
    gtk_widget_class_bind_template_callback(widget_class, on_find_defences);
    gtk_widget_class_bind_template_callback(widget_class, on_fifth_moves);
    gtk_widget_class_bind_template_callback(widget_class, on_find_level);
    gtk_widget_class_bind_template_callback(widget_class, on_ranked_move_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_search_button);
}

static Row add_row(GomokuEngineTab *self)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/gomoku/study/analysis-row.ui");
    const Row row = {
        .button = GTK_WIDGET(gtk_builder_get_object(builder, "button")),
        .point = GTK_LABEL(gtk_builder_get_object(builder, "point")),
        .figure = GTK_LABEL(gtk_builder_get_object(builder, "figure")),
        .replies = GTK_LABEL(gtk_builder_get_object(builder, "replies")),
    };
    g_signal_connect_swapped(row.button, "clicked", G_CALLBACK(on_row_clicked), self);
    g_signal_connect_swapped(row.button, "state-flags-changed", G_CALLBACK(on_row_state_changed),
                             self);
    gtk_box_append(self->lines, row.button);
    return row;
}

static void gomoku_engine_tab_init(GomokuEngineTab *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gomoku_announce_changes(self->search_title);
    gomoku_announce_changes(self->search_text);
    g_autoptr(GtkStringList) counts = gtk_string_list_new(NULL);
    for (int n = 1; n <= GOMOKU_MAX_CANDIDATES; n++) {
        /* Translators: how many of the best moves the analysis shows. */
        gtk_string_list_take(counts, g_strdup_printf(ngettext("%d Line", "%d Lines", n), n));
        self->rows[n - 1] = add_row(self);
    }
    gtk_drop_down_set_model(self->n_lines, G_LIST_MODEL(counts));
}
