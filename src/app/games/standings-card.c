#include "app/games/standings-card.h"

#include "app/wording/names.h"

#include <glib/gi18n.h>

enum { LEVEL_COLUMN, ALONE_COLUMN, HELP_COLUMN };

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

static void show_counts(GtkGrid *grid, int column, GomokuLevel level, const int *counts)
{
    GtkWidget *label = gtk_grid_get_child_at(grid, column, (int)level + 1);
    g_autofree char *text = describe_counts(counts);
    g_autofree char *name = g_strdup_printf(
        /* Translators: a level, and then "3 won, 1 lost" or "no games". */
        column == ALONE_COLUMN ? _("%s, on your own: %s") : _("%s, with hints or undo: %s"),
        gomoku_get_level_title(level), text != NULL ? text : _("no games"));
    gtk_label_set_text(GTK_LABEL(label), text != NULL ? text : "–");
    gtk_widget_set_opacity(label, text != NULL ? 1 : 0.4);
    gtk_accessible_update_property(GTK_ACCESSIBLE(label), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void show_standings(GtkGrid *grid, GomokuHistory *history)
{
    const GomokuStandings standings = gomoku_history_count(history);
    for (int level = 0; level < GOMOKU_N_LEVELS; level++) {
        show_counts(grid, ALONE_COLUMN, level, standings.alone[level]);
        show_counts(grid, HELP_COLUMN, level, standings.with_help[level]);
    }
}

static void add_label(GtkGrid *grid, int column, int row, const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                    "hexpand", TRUE, "valign", GTK_ALIGN_BASELINE, NULL);
    if (style != NULL)
        gtk_widget_add_css_class(label, style);
    gtk_grid_attach(grid, label, column, row, 1, 1);
}

GtkWidget *gomoku_standings_card_new(GomokuHistory *history)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 12, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(grid), "standings-card");
    add_label(grid, LEVEL_COLUMN, 0, _("Your Record"), "heading");
    add_label(grid, ALONE_COLUMN, 0, _("On your own"), "detail");
    add_label(grid, HELP_COLUMN, 0, _("With hints or undo"), "detail");
    for (int level = 0; level < GOMOKU_N_LEVELS; level++) {
        add_label(grid, LEVEL_COLUMN, level + 1, gomoku_get_level_title(level), NULL);
        add_label(grid, ALONE_COLUMN, level + 1, "", NULL);
        add_label(grid, HELP_COLUMN, level + 1, "", NULL);
    }
    g_signal_connect_object(history, "changed", G_CALLBACK(show_standings), grid,
                            G_CONNECT_SWAPPED);
    show_standings(grid, history);
    return GTK_WIDGET(grid);
}
