#include "app/games/standings-card.h"

#include "app/wording/record.h"
#include "app/wording/tournament.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static GtkWidget *create_label(const char *text, const char *style)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                     PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    if (style != NULL)
        gtk_widget_add_css_class(label, style);
    return label;
}

static void add_progress_link(GtkBox *card)
{
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
    gtk_box_append(row, create_label(_("Your rating and your record against the computer"), NULL));
    gtk_box_append(row,
                   g_object_new(GTK_TYPE_BUTTON, "label", _("_Progress"), "use-underline", TRUE,
                                "action-name", "app.progress", "valign", GTK_ALIGN_CENTER, NULL));
    gtk_box_append(card, GTK_WIDGET(row));
}

static void add_pairs(GtkBox *card, const GArray *pairs)
{
    if (pairs->len == 0)
        return;
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
    gtk_grid_attach(grid, create_label(_("Head to Head"), "heading"), 0, 0, 1, 1);
    for (guint i = 0; i < pairs->len; i++) {
        const GomokuHeadToHead *pair = &g_array_index(pairs, GomokuHeadToHead, i);
        g_autofree char *names = gomoku_describe_players(gomoku_get_seat_title(&pair->setup, 0),
                                                         gomoku_get_seat_title(&pair->setup, 1));
        g_autofree char *score = gomoku_describe_running_score(&pair->setup, &pair->score);
        gtk_grid_attach(grid, create_label(names, NULL), 0, (int)i + 1, 1, 1);
        GtkWidget *record = create_label(score, NULL);
        g_object_set(record, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, NULL);
        gtk_grid_attach(grid, record, 1, (int)i + 1, 1, 1);
    }
    gtk_box_append(card, GTK_WIDGET(grid));
}

static void show_standings(AdwBin *bin, GomokuHistory *history)
{
    /* Counting again after each batch of a long history would slow its loading. */
    if (gomoku_history_is_loading(history) && adw_bin_get_child(bin) != NULL)
        return;
    g_autoptr(GArray) pairs = gomoku_history_count_head_to_head(history);
    GtkBox *card = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 16));
    add_progress_link(card);
    add_pairs(card, pairs);
    adw_bin_set_child(bin, GTK_WIDGET(card));
}

GtkWidget *gomoku_standings_card_new(GomokuHistory *history)
{
    GtkWidget *bin = adw_bin_new();
    gtk_widget_add_css_class(bin, "standings-card");
    g_signal_connect_object(history, "changed", G_CALLBACK(show_standings), bin, G_CONNECT_SWAPPED);
    show_standings(ADW_BIN(bin), history);
    return bin;
}
