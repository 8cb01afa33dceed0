#include "app/games/standings-card.h"

#include "app/wording/record.h"
#include "app/wording/tournament.h"

#include <adwaita.h>
#include <glib/gi18n.h>

enum { LEVEL_COLUMN, ALONE_COLUMN, HELP_COLUMN };

/* NULL if there are no games. */
static char *describe_counts(const int counts[GOMOKU_N_OUTCOMES])
{
    const int won = counts[GOMOKU_WON];
    const int lost = counts[GOMOKU_LOST];
    const int drawn = counts[GOMOKU_DRAWN];
    if (drawn > 0)
        /* Translators: numbers of games, in a table. */
        return g_strdup_printf(_("%d won, %d lost, %d drawn"), won, lost, drawn);
    /* Translators: numbers of games, in a table. */
    return won + lost > 0 ? g_strdup_printf(_("%d won, %d lost"), won, lost) : NULL;
}

static GtkWidget *create_label(const char *text, const char *style)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                     PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, "valign", GTK_ALIGN_BASELINE, NULL);
    if (style != NULL)
        gtk_widget_add_css_class(label, style);
    return label;
}

static GtkGrid *create_table(const char *heading)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
    gtk_grid_attach(grid, create_label(heading, "heading"), 0, 0, 1, 1);
    return grid;
}

static void add_counts(GtkGrid *grid, int column, int row, GomokuLevel level, const char *text)
{
    GtkWidget *label = create_label(text != NULL ? text : "–", text != NULL ? NULL : "dim-label");
    g_autofree char *name = g_strdup_printf(
        /* Translators: a level, and then "3 won, 1 lost" or "no games". */
        column == ALONE_COLUMN ? _("%s, on your own: %s") : _("%s, with hints or undo: %s"),
        gomoku_get_rung_title(gomoku_level_get_rung(level)), text != NULL ? text : _("no games"));
    gtk_accessible_update_property(GTK_ACCESSIBLE(label), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_grid_attach(grid, label, column, row, 1, 1);
}

/* Only the levels that have been played. */
static void add_levels(GtkBox *card, const GomokuStandings *standings)
{
    GtkGrid *grid = NULL;
    for (int level = 0, row = 1; level < GOMOKU_N_LEVELS; level++) {
        g_autofree char *alone = describe_counts(standings->alone[level]);
        g_autofree char *helped = describe_counts(standings->with_help[level]);
        if (alone == NULL && helped == NULL)
            continue;
        if (grid == NULL) {
            grid = create_table(_("Your Record"));
            gtk_grid_attach(grid, create_label(_("On your own"), "detail"), ALONE_COLUMN, 0, 1, 1);
            gtk_grid_attach(grid, create_label(_("With hints or undo"), "detail"), HELP_COLUMN, 0,
                            1, 1);
            gtk_box_append(card, GTK_WIDGET(grid));
        }
        gtk_grid_attach(grid,
                        create_label(gomoku_get_rung_title(gomoku_level_get_rung(level)), NULL),
                        LEVEL_COLUMN, row, 1, 1);
        add_counts(grid, ALONE_COLUMN, row, level, alone);
        add_counts(grid, HELP_COLUMN, row++, level, helped);
    }
}

static void add_pairs(GtkBox *card, const GArray *pairs)
{
    if (pairs->len == 0)
        return;
    GtkGrid *grid = create_table(_("Head to Head"));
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
    const GomokuStandings standings = gomoku_history_count(history);
    g_autoptr(GArray) pairs = gomoku_history_count_head_to_head(history);
    GtkBox *card = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 16));
    add_levels(card, &standings);
    add_pairs(card, pairs);
    if (gtk_widget_get_first_child(GTK_WIDGET(card)) == NULL) {
        gtk_box_set_spacing(card, 2);
        gtk_box_append(card, create_label(_("Your Record"), "heading"));
        gtk_box_append(card, create_label(_("Finished games are counted here"), "detail"));
    }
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
