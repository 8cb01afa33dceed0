#include "app/new-game/rules-form.h"

#include "app/wording/names.h"

#include <glib/gi18n.h>

enum { N_PRESETS = GOMOKU_PRESET_CUSTOM + 1 };

struct _GomokuRulesForm {
    AdwPreferencesGroup parent_instance;

    GtkCheckButton *presets[N_PRESETS];
    AdwComboRow *size;
    AdwActionRow *overline_row;
    GtkSwitch *overline_wins;
    GtkSwitch *ban_double_three;
    GtkSwitch *ban_double_four;
    GtkSwitch *ban_overline;

    bool person_is_editing; /* false while we set the values ourselves */
};

G_DEFINE_FINAL_TYPE(GomokuRulesForm, gomoku_rules_form, ADW_TYPE_PREFERENCES_GROUP)

static void show_rules(GomokuRulesForm *self, const GomokuRules *rules)
{
    self->person_is_editing = false;
    adw_combo_row_set_selected(self->size, rules->size == GOMOKU_LARGE_SIZE);
    gtk_switch_set_active(self->overline_wins, rules->overline_wins);
    gtk_switch_set_active(self->ban_double_three, (rules->bans & GOMOKU_BAN_DOUBLE_THREE) != 0);
    gtk_switch_set_active(self->ban_double_four, (rules->bans & GOMOKU_BAN_DOUBLE_FOUR) != 0);
    gtk_switch_set_active(self->ban_overline, (rules->bans & GOMOKU_BAN_OVERLINE) != 0);
    self->person_is_editing = true;
}

void gomoku_rules_form_show(GomokuRulesForm *self, const GomokuRules *rules)
{
    gtk_check_button_set_active(self->presets[gomoku_rules_get_preset(rules)], TRUE);
    show_rules(self, rules);
}

GomokuRules gomoku_rules_form_read(GomokuRulesForm *self)
{
    return (GomokuRules){
        .size = adw_combo_row_get_selected(self->size) ? GOMOKU_LARGE_SIZE : GOMOKU_STANDARD_SIZE,
        .overline_wins = gtk_switch_get_active(self->overline_wins),
        .bans = (gtk_switch_get_active(self->ban_double_three) ? GOMOKU_BAN_DOUBLE_THREE : 0) |
                (gtk_switch_get_active(self->ban_double_four) ? GOMOKU_BAN_DOUBLE_FOUR : 0) |
                (gtk_switch_get_active(self->ban_overline) ? GOMOKU_BAN_OVERLINE : 0),
    };
}

static void on_preset_toggled(GtkCheckButton *button, GomokuRulesForm *self)
{
    for (GomokuPreset preset = 0; preset < GOMOKU_PRESET_CUSTOM; preset++) {
        if (self->presets[preset] == button && gtk_check_button_get_active(button)) {
            const GomokuRules rules = gomoku_rules_from_preset(preset);
            show_rules(self, &rules);
        }
    }
}

/* Choosing Custom changes nothing by itself, so it brings the values into view. */
static void on_custom_activated(GomokuRulesForm *self)
{
    gtk_widget_grab_focus(
        gtk_widget_get_ancestor(GTK_WIDGET(self->ban_overline), ADW_TYPE_ACTION_ROW));
}

static void on_value_changed(GomokuRulesForm *self)
{
    adw_action_row_set_subtitle(self->overline_row,
                                gtk_switch_get_active(self->ban_overline)
                                    ? _("For White; Black’s overline is forbidden")
                                    : _("Otherwise a row must be exactly five"));
    if (self->person_is_editing)
        gtk_check_button_set_active(self->presets[GOMOKU_PRESET_CUSTOM], TRUE);
}

static void add_preset_row(GomokuRulesForm *self, GomokuPreset preset)
{
    GtkWidget *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "group",
                                     self->presets[0], NULL);
    self->presets[preset] = GTK_CHECK_BUTTON(button);
    g_signal_connect(button, "toggled", G_CALLBACK(on_preset_toggled), self);

    GtkWidget *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "title", gomoku_get_preset_title(preset), "subtitle",
                     gomoku_get_preset_summary(preset), "activatable-widget", button, NULL);
    if (preset == GOMOKU_PRESET_CUSTOM)
        g_signal_connect_swapped(row, "activated", G_CALLBACK(on_custom_activated), self);
    adw_action_row_add_prefix(ADW_ACTION_ROW(row), button);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(self), row);
}

static void gomoku_rules_form_dispose(GObject *object)
{
    GOMOKU_RULES_FORM(object)->person_is_editing = false;
    G_OBJECT_CLASS(gomoku_rules_form_parent_class)->dispose(object);
}

static void gomoku_rules_form_class_init(GomokuRulesFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_rules_form_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/new-game/rules-form.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuRulesForm, size);
    gtk_widget_class_bind_template_child(widget_class, GomokuRulesForm, overline_row);
    gtk_widget_class_bind_template_child(widget_class, GomokuRulesForm, overline_wins);
    gtk_widget_class_bind_template_child(widget_class, GomokuRulesForm, ban_double_three);
    gtk_widget_class_bind_template_child(widget_class, GomokuRulesForm, ban_double_four);
    gtk_widget_class_bind_template_child(widget_class, GomokuRulesForm, ban_overline);
    gtk_widget_class_bind_template_callback(widget_class, on_value_changed);
}

static void gomoku_rules_form_init(GomokuRulesForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    on_value_changed(self);
    for (int preset = 0; preset < N_PRESETS; preset++)
        add_preset_row(self, preset);
}
