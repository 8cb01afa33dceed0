#include "app/playing/new-game-dialog.h"

#include "app/settings.h"
#include "app/wording.h"

#include <glib/gi18n.h>

enum { N_PRESETS = GOMOKU_PRESET_CUSTOM + 1, WIDTH = 460, LEAST_HEIGHT = 500, INSET = 40 };

static const struct {
    int ms;
    const char *title;
} thinking_times[] = {
    {300, N_("A moment")},     {1000, N_("1 second")},    {3000, N_("3 seconds")},
    {10000, N_("10 seconds")}, {30000, N_("30 seconds")},
};

struct _GomokuNewGameDialog {
    AdwWindow parent_instance;

    GtkWidget *start;
    GtkToggleButton *computer;
    GtkToggleButton *a_friend;
    AdwComboRow *level;
    AdwComboRow *thinking_time;
    AdwComboRow *side;
    GtkSwitch *allow_undo;
    AdwPreferencesGroup *presets_group;
    GtkCheckButton *presets[N_PRESETS];
    AdwComboRow *size;
    AdwActionRow *overline_row;
    GtkSwitch *overline_wins;
    GtkSwitch *ban_double_three;
    GtkSwitch *ban_double_four;
    GtkSwitch *ban_overline;

    GomokuSession *session;
    GSettings *settings;
    bool person_is_editing; /* false while we set the values ourselves */
};

G_DEFINE_FINAL_TYPE(GomokuNewGameDialog, gomoku_new_game_dialog, ADW_TYPE_WINDOW)

static void show_rules(GomokuNewGameDialog *self, const GomokuRules *rules)
{
    self->person_is_editing = false;
    adw_combo_row_set_selected(self->size, rules->size == GOMOKU_LARGE_SIZE);
    gtk_switch_set_active(self->overline_wins, rules->overline_wins);
    gtk_switch_set_active(self->ban_double_three, (rules->bans & GOMOKU_BAN_DOUBLE_THREE) != 0);
    gtk_switch_set_active(self->ban_double_four, (rules->bans & GOMOKU_BAN_DOUBLE_FOUR) != 0);
    gtk_switch_set_active(self->ban_overline, (rules->bans & GOMOKU_BAN_OVERLINE) != 0);
    self->person_is_editing = true;
}

static GomokuRules read_rules(const GomokuNewGameDialog *self)
{
    return (GomokuRules){
        .size = adw_combo_row_get_selected(self->size) ? GOMOKU_LARGE_SIZE : GOMOKU_STANDARD_SIZE,
        .overline_wins = gtk_switch_get_active(self->overline_wins),
        .bans = (gtk_switch_get_active(self->ban_double_three) ? GOMOKU_BAN_DOUBLE_THREE : 0) |
                (gtk_switch_get_active(self->ban_double_four) ? GOMOKU_BAN_DOUBLE_FOUR : 0) |
                (gtk_switch_get_active(self->ban_overline) ? GOMOKU_BAN_OVERLINE : 0),
    };
}

static void on_preset_toggled(GtkCheckButton *button, GomokuNewGameDialog *self)
{
    for (GomokuPreset preset = 0; preset < GOMOKU_PRESET_CUSTOM; preset++) {
        if (self->presets[preset] == button && gtk_check_button_get_active(button)) {
            const GomokuRules rules = gomoku_rules_from_preset(preset);
            show_rules(self, &rules);
        }
    }
}

/* Choosing Custom changes nothing by itself, so it brings the values into view. */
static void on_custom_activated(GomokuNewGameDialog *self)
{
    gtk_widget_grab_focus(
        gtk_widget_get_ancestor(GTK_WIDGET(self->ban_overline), ADW_TYPE_ACTION_ROW));
}

static void on_value_changed(GomokuNewGameDialog *self)
{
    adw_action_row_set_subtitle(self->overline_row,
                                gtk_switch_get_active(self->ban_overline)
                                    ? _("For White; Black’s overline is forbidden")
                                    : _("Otherwise a row must be exactly five"));
    if (self->person_is_editing)
        gtk_check_button_set_active(self->presets[GOMOKU_PRESET_CUSTOM], TRUE);
}

static void on_level_changed(GomokuNewGameDialog *self)
{
    const guint level = adw_combo_row_get_selected(self->level);
    if (level < GOMOKU_N_LEVELS)
        adw_action_row_set_subtitle(ADW_ACTION_ROW(self->level), gomoku_get_level_summary(level));
    gtk_widget_set_visible(GTK_WIDGET(self->thinking_time), level == GOMOKU_LEVEL_MASTER);
}

static void on_start(GomokuNewGameDialog *self)
{
    const GomokuChoices choices = {
        .against_friend = gtk_toggle_button_get_active(self->a_friend),
        .level = adw_combo_row_get_selected(self->level),
        .thinking_ms = thinking_times[adw_combo_row_get_selected(self->thinking_time)].ms,
        .side = adw_combo_row_get_selected(self->side),
        .allow_undo = gtk_switch_get_active(self->allow_undo),
        .rules = read_rules(self),
    };
    const GomokuSetup setup = gomoku_choices_make_setup(&choices);
    gomoku_settings_set_choices(self->settings, &choices);
    gomoku_session_start(self->session, &setup);
    gtk_window_close(GTK_WINDOW(self));
}

static void add_preset_row(GomokuNewGameDialog *self, GomokuPreset preset)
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
    adw_preferences_group_add(self->presets_group, row);
}

static void gomoku_new_game_dialog_dispose(GObject *object)
{
    GomokuNewGameDialog *self = GOMOKU_NEW_GAME_DIALOG(object);
    self->person_is_editing = false;
    g_clear_object(&self->session);
    g_clear_object(&self->settings);
    G_OBJECT_CLASS(gomoku_new_game_dialog_parent_class)->dispose(object);
}

static void gomoku_new_game_dialog_class_init(GomokuNewGameDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_new_game_dialog_dispose;
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/playing/new-game-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, start);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, computer);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, a_friend);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, level);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, thinking_time);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, side);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, allow_undo);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, presets_group);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, size);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, overline_row);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, overline_wins);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, ban_double_three);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, ban_double_four);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, ban_overline);
    gtk_widget_class_bind_template_callback(widget_class, on_level_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_value_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_start);
}

static void gomoku_new_game_dialog_init(GomokuNewGameDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));

    g_autoptr(GtkStringList) levels = gtk_string_list_new(NULL);
    for (int level = 0; level < GOMOKU_N_LEVELS; level++)
        gtk_string_list_append(levels, gomoku_get_level_title(level));
    adw_combo_row_set_model(self->level, G_LIST_MODEL(levels));

    g_autoptr(GtkStringList) times = gtk_string_list_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(thinking_times); i++)
        gtk_string_list_append(times, _(thinking_times[i].title));
    adw_combo_row_set_model(self->thinking_time, G_LIST_MODEL(times));

    /* After the models, which set a row's sensitivity themselves. */
    AdwComboRow *const computer_rows[] = {self->level, self->thinking_time, self->side};
    for (size_t i = 0; i < G_N_ELEMENTS(computer_rows); i++)
        g_object_bind_property(self->computer, "active", computer_rows[i], "sensitive",
                               G_BINDING_SYNC_CREATE);

    on_value_changed(self);
    for (int preset = 0; preset < N_PRESETS; preset++)
        add_preset_row(self, preset);
}

GtkWindow *gomoku_new_game_dialog_new(GtkWindow *parent, GomokuSession *session,
                                      GSettings *settings)
{
    GomokuNewGameDialog *self =
        g_object_new(GOMOKU_TYPE_NEW_GAME_DIALOG, "transient-for", parent, "default-width",
                     MIN(WIDTH, gtk_widget_get_width(GTK_WIDGET(parent))), "default-height",
                     MAX(LEAST_HEIGHT, gtk_widget_get_height(GTK_WIDGET(parent)) - INSET), NULL);
    self->session = g_object_ref(session);
    self->settings = g_object_ref(settings);

    const GomokuChoices choices = gomoku_settings_get_choices(settings);
    gtk_toggle_button_set_active(choices.against_friend ? self->a_friend : self->computer, TRUE);
    adw_combo_row_set_selected(self->level, choices.level);
    for (guint i = 0;
         i < G_N_ELEMENTS(thinking_times) && thinking_times[i].ms <= choices.thinking_ms; i++)
        adw_combo_row_set_selected(self->thinking_time, i);
    adw_combo_row_set_selected(self->side, choices.side);
    gtk_switch_set_active(self->allow_undo, choices.allow_undo);
    gtk_check_button_set_active(self->presets[gomoku_rules_get_preset(&choices.rules)], TRUE);
    show_rules(self, &choices.rules);
    on_level_changed(self);
    gtk_widget_grab_focus(self->start);
    return GTK_WINDOW(self);
}
