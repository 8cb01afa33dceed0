#include "app/new-game/level-list.h"

#include "app/new-game/choice-list.h"
#include "app/widgets/css.h"
#include "app/wording/ladder.h"
#include "app/wording/names.h"

#include <glib/gi18n.h>

enum { MY_LEVEL_ROW, FIRST_LEVEL_ROW, NUMBER_ROW = FIRST_LEVEL_ROW + GOMOKU_N_LEVELS, N_ROWS };

struct _GomokuLevelList {
    AdwBin parent_instance;

    GomokuChoiceList *list;
    AdwActionRow *rows[N_ROWS];
    GtkLabel *summaries[N_ROWS]; /* beside the titles, instead of subtitles, when compact */
    bool is_compact;
    GtkSpinButton *number;
    GomokuRung my_rung;
};

G_DEFINE_FINAL_TYPE(GomokuLevelList, gomoku_level_list, ADW_TYPE_BIN)

static guint changed_signal;

static void emit_changed(GomokuLevelList *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void show_summary(GomokuLevelList *self, int row, const char *summary)
{
    gtk_label_set_text(self->summaries[row], summary);
    gtk_widget_set_visible(GTK_WIDGET(self->summaries[row]), self->is_compact && row != NUMBER_ROW);
    adw_action_row_set_subtitle(self->rows[row], self->is_compact ? "" : summary);
}

void gomoku_level_list_set_compact(GomokuLevelList *self, bool is_compact)
{
    self->is_compact = is_compact;
    gomoku_set_css_class(self, "compact", is_compact);
    for (int row = 0; row < N_ROWS; row++) {
        g_autofree char *summary = g_strdup(gtk_label_get_text(self->summaries[row]));
        show_summary(self, row, summary);
    }
}

static void on_number_changed(GomokuLevelList *self)
{
    g_autofree char *summary =
        gomoku_describe_rung((GomokuRung)gtk_spin_button_get_value_as_int(self->number));
    show_summary(self, NUMBER_ROW, summary);
    gomoku_choice_list_choose(self->list, NUMBER_ROW);
    emit_changed(self);
}

void gomoku_level_list_set_my_rung(GomokuLevelList *self, GomokuRung rung)
{
    /* Translators: %s is an opponent, such as "Hard" or "Rung 6". */
    g_autofree char *summary =
        g_strdup_printf(_("Follows your rating: %s"), gomoku_get_rung_title(rung));
    show_summary(self, MY_LEVEL_ROW, summary);
    self->my_rung = rung;
}

void gomoku_level_list_show(GomokuLevelList *self, const GomokuChoices *choices)
{
    int row = FIRST_LEVEL_ROW + (int)gomoku_rung_get_level(choices->rung);
    if (!gomoku_rung_is_named(choices->rung)) {
        gtk_spin_button_set_value(self->number, choices->rung);
        row = NUMBER_ROW;
    }
    gomoku_choice_list_choose(self->list, choices->is_my_level ? MY_LEVEL_ROW : row);
}

void gomoku_level_list_read(GomokuLevelList *self, GomokuChoices *choices)
{
    gtk_spin_button_update(self->number); /* takes a number that is still being typed */
    const int row = gomoku_choice_list_get_chosen(self->list);
    choices->is_my_level = row == MY_LEVEL_ROW;
    if (row == MY_LEVEL_ROW)
        choices->rung = self->my_rung;
    else if (row == NUMBER_ROW)
        choices->rung = (GomokuRung)gtk_spin_button_get_value_as_int(self->number);
    else
        choices->rung = gomoku_level_get_rung(row - FIRST_LEVEL_ROW);
}

static void add_row(GomokuLevelList *self, int row, const char *title, const char *summary)
{
    self->rows[row] = gomoku_choice_list_add(self->list, title, "");
    self->summaries[row] = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->summaries[row]), "subtitle");
    adw_action_row_add_suffix(self->rows[row], GTK_WIDGET(self->summaries[row]));
    show_summary(self, row, summary);
}

static void gomoku_level_list_class_init(G_GNUC_UNUSED GomokuLevelListClass *klass)
{
    changed_signal = g_signal_new("changed", GOMOKU_TYPE_LEVEL_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void gomoku_level_list_init(GomokuLevelList *self)
{
    self->my_rung = GOMOKU_RUNG_EASY;
    self->list = g_object_new(GOMOKU_TYPE_CHOICE_LIST, NULL);
    add_row(self, MY_LEVEL_ROW, _("My Level"), "");
    for (GomokuLevel level = GOMOKU_LEVEL_EASY; level <= GOMOKU_LEVEL_MASTER; level++)
        add_row(self, FIRST_LEVEL_ROW + (int)level,
                gomoku_get_rung_title(gomoku_level_get_rung(level)),
                gomoku_get_level_summary(level));

    add_row(self, NUMBER_ROW, _("Any Rung"), "");
    self->number =
        GTK_SPIN_BUTTON(gtk_spin_button_new_with_range(GOMOKU_RUNG_EASY, GOMOKU_RUNG_MASTER, 1));
    gtk_widget_set_valign(GTK_WIDGET(self->number), GTK_ALIGN_CENTER);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->number), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("The rung’s number"), -1);
    adw_action_row_add_suffix(self->rows[NUMBER_ROW], GTK_WIDGET(self->number));
    g_signal_connect_swapped(self->number, "value-changed", G_CALLBACK(on_number_changed), self);
    gtk_spin_button_set_value(self->number, GOMOKU_RUNG_EASY + 1);
    g_signal_connect_swapped(self->list, "changed", G_CALLBACK(emit_changed), self);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->list));
}
