#include "app/new-game/rules-form.h"

#include "app/new-game/choice-list.h"
#include "app/wording/names.h"
#include "app/wording/status.h"

#include <glib/gi18n.h>

struct _GomokuRulesForm {
    GtkBox parent_instance;

    GomokuChoiceList *preset;
    GtkWidget *mix;
    AdwComboRow *size;
    AdwActionRow *six_row;
    GtkSwitch *overline_wins;
    AdwActionRow *double_three_row;
    GtkSwitch *ban_double_three;
    AdwActionRow *double_four_row;
    GtkSwitch *ban_double_four;
    AdwActionRow *overline_row;
    GtkSwitch *ban_overline;
    GtkWidget *both_row;
    GtkSwitch *bind_both;

    AdwActionRow *custom_row; /* NULL while the rows are being made or unmade */
};

G_DEFINE_FINAL_TYPE(GomokuRulesForm, gomoku_rules_form, GTK_TYPE_BOX)

static guint changed_signal;

static void show_rules(GomokuRulesForm *self, const GomokuRules *rules)
{
    adw_combo_row_set_selected(self->size, rules->size == GOMOKU_LARGE_SIZE);
    gtk_switch_set_active(self->overline_wins, rules->overline_wins);
    gtk_switch_set_active(self->ban_double_three, (rules->bans & GOMOKU_BAN_DOUBLE_THREE) != 0);
    gtk_switch_set_active(self->ban_double_four, (rules->bans & GOMOKU_BAN_DOUBLE_FOUR) != 0);
    gtk_switch_set_active(self->ban_overline, (rules->bans & GOMOKU_BAN_OVERLINE) != 0);
    gtk_switch_set_active(self->bind_both, gomoku_rules_bind(rules, GOMOKU_WHITE));
}

void gomoku_rules_form_show(GomokuRulesForm *self, const GomokuRules *rules)
{
    gomoku_choice_list_choose(self->preset, (int)gomoku_rules_get_preset(rules));
    show_rules(self, rules);
}

GomokuRules gomoku_rules_form_read(GomokuRulesForm *self)
{
    GomokuRules rules = {
        .size = adw_combo_row_get_selected(self->size) ? GOMOKU_LARGE_SIZE : GOMOKU_STANDARD_SIZE,
        .overline_wins = gtk_switch_get_active(self->overline_wins),
        .bans = (gtk_switch_get_active(self->ban_double_three) ? GOMOKU_BAN_DOUBLE_THREE : 0) |
                (gtk_switch_get_active(self->ban_double_four) ? GOMOKU_BAN_DOUBLE_FOUR : 0) |
                (gtk_switch_get_active(self->ban_overline) ? GOMOKU_BAN_OVERLINE : 0),
    };
    if (rules.bans != GOMOKU_BAN_NONE && gtk_switch_get_active(self->bind_both))
        rules.bans |= GOMOKU_BANS_BIND_BOTH;
    return rules;
}

static const char *describe_six(const GomokuRules *rules)
{
    if (gomoku_rules_get_bans(rules, GOMOKU_WHITE) & GOMOKU_BAN_OVERLINE)
        return _("No effect: the overline is forbidden");
    return rules->bans & GOMOKU_BAN_OVERLINE ? _("For White; Black’s overline is forbidden")
                                             : _("Otherwise a row must be exactly five");
}

static void on_value_changed(GomokuRulesForm *self)
{
    if (self->custom_row == NULL)
        return;
    const GomokuRules rules = gomoku_rules_form_read(self);
    const bool binds_both = gtk_switch_get_active(self->bind_both);
    adw_action_row_set_subtitle(self->six_row, describe_six(&rules));
    adw_action_row_set_subtitle(self->double_three_row,
                                gomoku_explain_ban(GOMOKU_BAN_DOUBLE_THREE, binds_both));
    adw_action_row_set_subtitle(self->double_four_row,
                                gomoku_explain_ban(GOMOKU_BAN_DOUBLE_FOUR, binds_both));
    adw_action_row_set_subtitle(self->overline_row,
                                gomoku_explain_ban(GOMOKU_BAN_OVERLINE, binds_both));
    gtk_widget_set_sensitive(self->both_row, rules.bans != GOMOKU_BAN_NONE);

    g_autofree char *name = gomoku_describe_rules(&rules);
    adw_action_row_set_subtitle(self->custom_row,
                                gomoku_rules_get_preset(&rules) == GOMOKU_PRESET_CUSTOM
                                    ? name
                                    : gomoku_get_preset_summary(GOMOKU_PRESET_CUSTOM));
    g_signal_emit(self, changed_signal, 0);
}

/* A mix starts from the rules that were chosen before it. */
static void on_preset_changed(GomokuRulesForm *self)
{
    const GomokuPreset preset = gomoku_choice_list_get_chosen(self->preset);
    gtk_widget_set_visible(self->mix, preset == GOMOKU_PRESET_CUSTOM);
    if (preset != GOMOKU_PRESET_CUSTOM) {
        const GomokuRules rules = gomoku_rules_from_preset(preset);
        show_rules(self, &rules);
    }
}

static void gomoku_rules_form_dispose(GObject *object)
{
    GOMOKU_RULES_FORM(object)->custom_row = NULL;
    G_OBJECT_CLASS(gomoku_rules_form_parent_class)->dispose(object);
}

static void gomoku_rules_form_class_init(GomokuRulesFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_rules_form_dispose;
    changed_signal = g_signal_new("changed", GOMOKU_TYPE_RULES_FORM, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
    g_type_ensure(GOMOKU_TYPE_CHOICE_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/new-game/rules-form.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuRulesForm, preset);
    gtk_widget_class_bind_template_child(widget_class, GomokuRulesForm, mix);
    gtk_widget_class_bind_template_child(widget_class, GomokuRulesForm, size);
    gtk_widget_class_bind_template_child(widget_class, GomokuRulesForm, six_row);
    gtk_widget_class_bind_template_child(widget_class, GomokuRulesForm, overline_wins);
    gtk_widget_class_bind_template_child(widget_class, GomokuRulesForm, double_three_row);
    gtk_widget_class_bind_template_child(widget_class, GomokuRulesForm, ban_double_three);
    gtk_widget_class_bind_template_child(widget_class, GomokuRulesForm, double_four_row);
    gtk_widget_class_bind_template_child(widget_class, GomokuRulesForm, ban_double_four);
    gtk_widget_class_bind_template_child(widget_class, GomokuRulesForm, overline_row);
    gtk_widget_class_bind_template_child(widget_class, GomokuRulesForm, ban_overline);
    gtk_widget_class_bind_template_child(widget_class, GomokuRulesForm, both_row);
    gtk_widget_class_bind_template_child(widget_class, GomokuRulesForm, bind_both);
    gtk_widget_class_bind_template_callback(widget_class, on_value_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_preset_changed);
}

static void gomoku_rules_form_init(GomokuRulesForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (GomokuPreset preset = 0; preset <= GOMOKU_PRESET_CUSTOM; preset++)
        self->custom_row = gomoku_choice_list_add(self->preset, gomoku_get_preset_title(preset),
                                                  gomoku_get_preset_summary(preset));
    on_preset_changed(self);
    on_value_changed(self);
}
