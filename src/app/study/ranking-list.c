#include "app/study/ranking-list.h"

#include "app/wording/coach.h"
#include "study/finder.h"

#include <glib/gi18n.h>

enum { N_ROWS = (GOMOKU_N_LISTED_MOVES + 1) / 2 };

typedef struct {
    GtkWidget *button;
    GtkLabel *point;
    GtkLabel *figure;
    GomokuPoint move;
} Entry;

struct _GomokuRankingList {
    GtkGrid parent_instance;

    Entry entries[GOMOKU_N_LISTED_MOVES];
};

G_DEFINE_FINAL_TYPE(GomokuRankingList, gomoku_ranking_list, GTK_TYPE_GRID)

static guint chosen_signal;

static void show_entry(Entry *entry, int rank, const GomokuPlacement *move, GomokuColor mover)
{
    const GomokuLine line = {1, {move->stones[0]}, .score = move->score};
    const GomokuPointName point = gomoku_point_label(move->stones[0]);
    g_autofree char *figure = gomoku_describe_candidate_briefly(&line);
    g_autofree char *chances = gomoku_describe_candidate(&line, mover);
    /* Translators: for screen readers: "Rank 2: H8, Black 65%". */
    g_autofree char *name = g_strdup_printf(_("Rank %d: %s, %s"), rank, point.text, chances);
    entry->move = move->stones[0];
    gtk_label_set_text(entry->point, point.text);
    gtk_label_set_text(entry->figure, figure);
    gtk_accessible_update_property(GTK_ACCESSIBLE(entry->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   name, -1);
}

void gomoku_ranking_list_show(GomokuRankingList *self, const GomokuRanking *ranking,
                              GomokuColor mover)
{
    const int count = ranking != NULL ? ranking->count : 0;
    gtk_widget_set_visible(GTK_WIDGET(self), count > 0);
    for (int i = 0; i < GOMOKU_N_LISTED_MOVES; i++) {
        gtk_widget_set_visible(self->entries[i].button, i < count);
        if (i < count)
            show_entry(&self->entries[i], i + 1, &ranking->moves[i], mover);
    }
}

static void on_clicked(GomokuRankingList *self, const GtkWidget *button)
{
    for (int i = 0; i < GOMOKU_N_LISTED_MOVES; i++) {
        if (self->entries[i].button == button)
            g_signal_emit(self, chosen_signal, 0, self->entries[i].move);
    }
}

static GtkLabel *add_label(GtkBox *box, const char *css_class, float xalign)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", xalign, NULL);
    gtk_widget_add_css_class(label, css_class);
    gtk_box_append(box, label);
    return GTK_LABEL(label);
}

static Entry add_entry(GomokuRankingList *self, int index)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    g_autofree char *rank = g_strdup_printf("%d", index + 1);
    g_object_set(add_label(box, "detail", 1), "label", rank, "width-chars", 2, NULL);
    Entry entry = {.point = add_label(box, "heading", 0)};
    entry.figure = add_label(box, "numeric", 1);
    entry.button = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "focus-on-click",
                                FALSE, NULL);
    gtk_widget_set_hexpand(GTK_WIDGET(entry.point), TRUE);
    g_signal_connect_swapped(entry.button, "clicked", G_CALLBACK(on_clicked), self);
    gtk_grid_attach(GTK_GRID(self), entry.button, index / N_ROWS, index % N_ROWS, 1, 1);
    return entry;
}

static void gomoku_ranking_list_class_init(G_GNUC_UNUSED GomokuRankingListClass *klass)
{
    chosen_signal = g_signal_new("chosen", GOMOKU_TYPE_RANKING_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void gomoku_ranking_list_init(GomokuRankingList *self)
{
    g_object_set(self, "column-homogeneous", TRUE, "column-spacing", 12, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "ranking");
    for (int i = 0; i < GOMOKU_N_LISTED_MOVES; i++)
        self->entries[i] = add_entry(self, i);
}
