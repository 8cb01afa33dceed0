#include "app/study/analysis-panel.h"

#include "app/wording/coach.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *button;
    GtkWidget *rank;
    GtkLabel *point;
    GtkLabel *chance;
    GtkLabel *line;
} Row;

struct _GomokuAnalysisPanel {
    GtkBox parent_instance;

    Row rows[GOMOKU_MAX_CANDIDATES];
    GomokuAnalyser *analyser;
    const GomokuAnalysis *analysis; /* the analyser's; NULL while there is none */
};

G_DEFINE_FINAL_TYPE(GomokuAnalysisPanel, gomoku_analysis_panel, GTK_TYPE_BOX)

enum { CHANGED, MOVE_CHOSEN, N_SIGNALS };
static guint signals[N_SIGNALS];

static char *format_replies(const GomokuLine *candidate)
{
    GString *text = g_string_new(NULL);
    for (int i = 1; i < candidate->length; i++) {
        g_autofree char *move = gomoku_describe_move(candidate->moves[i]);
        g_string_append_printf(text, i > 1 ? " %s" : "%s", move);
    }
    return g_string_free(text, FALSE);
}

static void show_row(const Row *row, const GomokuLine *candidate)
{
    g_autofree char *point = candidate ? gomoku_describe_move(candidate->moves[0]) : g_strdup("");
    g_autofree char *chance =
        candidate ? gomoku_describe_evaluation(gomoku_evaluation_of_line(candidate)) : g_strdup("");
    g_autofree char *line = candidate ? format_replies(candidate) : g_strdup("");
    g_autofree char *name = candidate
                                /* Translators: for screen readers: "Analysis: H8, 65%". */
                                ? g_strdup_printf(_("Analysis: %s, %s"), point, chance)
                                : g_strdup(_("Analysis: no move"));
    gtk_label_set_text(row->point, point);
    gtk_label_set_text(row->chance, chance);
    gtk_label_set_text(row->line, line);
    gtk_widget_set_opacity(row->rank, candidate ? 1 : 0.25);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row->button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, line, -1);
}

static void show_rows(GomokuAnalysisPanel *self)
{
    const GomokuAnalysis *analysis = self->analysis;
    for (int i = 0; i < GOMOKU_MAX_CANDIDATES; i++)
        show_row(&self->rows[i], i < analysis->count ? &analysis->candidates[i] : NULL);
    g_signal_emit(self, signals[CHANGED], 0);
}

void gomoku_analysis_panel_set_analyser(GomokuAnalysisPanel *self, GomokuAnalyser *analyser)
{
    self->analyser = g_object_ref(analyser);
    self->analysis = gomoku_analyser_get_analysis(analyser);
    g_signal_connect_object(analyser, "changed", G_CALLBACK(show_rows), self, G_CONNECT_SWAPPED);
    show_rows(self);
}

void gomoku_analysis_panel_mark(GomokuAnalysisPanel *self, GomokuScene *scene)
{
    const GomokuAnalysis *analysis = self->analysis;
    for (int i = 0; i < analysis->count; i++) {
        const GomokuLine *candidate = &analysis->candidates[i];
        if (gtk_widget_get_state_flags(self->rows[i].button) &
            (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUSED)) {
            gomoku_scene_add_line(scene, candidate->moves, candidate->length,
                                  gomoku_analyser_get_turn(self->analyser));
            return;
        }
    }
    for (int i = 0; i < analysis->count; i++) {
        const GomokuPoint point = analysis->candidates[i].moves[0];
        scene->signs[point] = GOMOKU_SIGN_CANDIDATE;
        scene->numbers[point] = (guint16)(i + 1);
    }
}

static void on_row_state_changed(GomokuAnalysisPanel *self)
{
    if (self->analysis != NULL && self->analysis->count > 0)
        g_signal_emit(self, signals[CHANGED], 0);
}

static void on_row_clicked(GomokuAnalysisPanel *self, GtkWidget *button)
{
    for (int i = 0; i < self->analysis->count; i++) {
        if (self->rows[i].button == button)
            g_signal_emit(self, signals[MOVE_CHOSEN], 0, self->analysis->candidates[i].moves[0]);
    }
}

static void gomoku_analysis_panel_dispose(GObject *object)
{
    GomokuAnalysisPanel *self = GOMOKU_ANALYSIS_PANEL(object);
    self->analysis = NULL;
    g_clear_object(&self->analyser);
    G_OBJECT_CLASS(gomoku_analysis_panel_parent_class)->dispose(object);
}

static void gomoku_analysis_panel_class_init(GomokuAnalysisPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = gomoku_analysis_panel_dispose;
    signals[CHANGED] = g_signal_new("changed", GOMOKU_TYPE_ANALYSIS_PANEL, G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[MOVE_CHOSEN] =
        g_signal_new("move-chosen", GOMOKU_TYPE_ANALYSIS_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                     NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static Row build_row(int rank)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/gomoku/study/analysis-row.ui");
    g_autofree char *number = g_strdup_printf("%d", rank);
    gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "rank")), number);
    return (Row){
        .button = GTK_WIDGET(g_object_ref(gtk_builder_get_object(builder, "button"))),
        .rank = GTK_WIDGET(gtk_builder_get_object(builder, "rank")),
        .point = GTK_LABEL(gtk_builder_get_object(builder, "point")),
        .chance = GTK_LABEL(gtk_builder_get_object(builder, "chance")),
        .line = GTK_LABEL(gtk_builder_get_object(builder, "line")),
    };
}

static void gomoku_analysis_panel_init(GomokuAnalysisPanel *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "analysis");
    for (int i = 0; i < GOMOKU_MAX_CANDIDATES; i++) {
        self->rows[i] = build_row(i + 1);
        g_autoptr(GtkWidget) button = self->rows[i].button;
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_row_clicked), self);
        g_signal_connect_swapped(button, "state-flags-changed", G_CALLBACK(on_row_state_changed),
                                 self);
        gtk_box_append(GTK_BOX(self), button);
    }
}
