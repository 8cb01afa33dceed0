#include "app/new-game/new-game-dialog.h"

#include "app/new-game/rules-form.h"
#include "app/new-game/tournament-rows.h"
#include "app/wording/names.h"

#include <glib/gi18n.h>

enum { WIDTH = 460, LEAST_HEIGHT = 500, INSET = 40 };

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
    GtkToggleButton *ordinary;
    GtkToggleButton *tournament;
    GtkWidget *locked_rules;
    GtkToggleButton *computer;
    GtkToggleButton *a_friend;
    AdwComboRow *level;
    AdwComboRow *thinking_time;
    AdwComboRow *side;
    GtkEditable *first_name;
    GtkEditable *second_name;
    GomokuTournamentRows *conditions;
    GtkWidget *allow_hints_row;
    GtkSwitch *allow_hints;
    GtkSwitch *allow_undo;
    GomokuRulesForm *rules;

    GomokuSession *session;
    GSettings *settings;      /* NULL while the rows are being made or unmade */
    GomokuChoices other_mode; /* what the rows will hold when the mode is switched */
    GtkStringList *colors;    /* the side's two models */
    GtkStringList *openers;
};

G_DEFINE_FINAL_TYPE(GomokuNewGameDialog, gomoku_new_game_dialog, ADW_TYPE_WINDOW)

/* Under a swap nobody can pick a colour beforehand, only who places the first stones. */
static void show_side(GomokuNewGameDialog *self, const GomokuChoices *conditions)
{
    const bool swaps = gomoku_opening_has_swap(conditions->opening);
    const guint side = adw_combo_row_get_selected(self->side);
    adw_combo_row_set_model(self->side, G_LIST_MODEL(swaps ? self->openers : self->colors));
    adw_combo_row_set_selected(self->side, side < GOMOKU_N_SIDES ? side : 0);
    const char *meaning = swaps ? _("Places the first three stones") : _("Black moves first");
    g_object_set(self->side, "title", swaps ? _("Who Opens") : _("Your Colour"), "subtitle",
                 conditions->n_games > 1 ? _("In the first game") : meaning, NULL);
}

static void show_rows(GomokuNewGameDialog *self)
{
    if (self->settings == NULL)
        return;
    const bool against_friend = gtk_toggle_button_get_active(self->a_friend);
    const guint level = adw_combo_row_get_selected(self->level);
    GomokuChoices conditions = {0};
    gomoku_tournament_rows_read(self->conditions, &conditions);

    show_side(self, &conditions);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->level), gomoku_get_level_summary(level));
    gtk_widget_set_visible(GTK_WIDGET(self->level), !against_friend);
    gtk_widget_set_visible(GTK_WIDGET(self->thinking_time), !against_friend &&
                                                                level == GOMOKU_LEVEL_MASTER &&
                                                                conditions.time.main_ms == 0);
    gtk_widget_set_visible(GTK_WIDGET(self->side), !against_friend);
    gtk_widget_set_visible(GTK_WIDGET(self->first_name), against_friend);
    gtk_widget_set_visible(GTK_WIDGET(self->second_name), against_friend);
}

static void show_choices(GomokuNewGameDialog *self, const GomokuChoices *choices)
{
    gtk_toggle_button_set_active(choices->against_friend ? self->a_friend : self->computer, TRUE);
    adw_combo_row_set_selected(self->level, choices->level);
    for (guint i = 0; i < G_N_ELEMENTS(thinking_times); i++) {
        if (i == 0 || thinking_times[i].ms <= choices->thinking_ms)
            adw_combo_row_set_selected(self->thinking_time, i);
    }
    adw_combo_row_set_selected(self->side, choices->side);
    gtk_editable_set_text(self->first_name, choices->names[0].text);
    gtk_editable_set_text(self->second_name, choices->names[1].text);
    gomoku_tournament_rows_show(self->conditions, choices);
    gtk_switch_set_active(self->allow_hints, !choices->without_hints);
    gtk_switch_set_active(self->allow_undo, choices->allow_undo);
    gomoku_rules_form_show(self->rules, &choices->rules);

    adw_expander_row_set_expanded(ADW_EXPANDER_ROW(self->conditions), choices->is_tournament);
    gtk_widget_set_visible(self->locked_rules, choices->is_tournament);
    gtk_widget_set_visible(self->allow_hints_row, choices->is_tournament);
    gtk_widget_set_visible(GTK_WIDGET(self->rules), !choices->is_tournament);
    show_rows(self);
}

static GomokuChoices read_choices(GomokuNewGameDialog *self)
{
    GomokuChoices choices = {
        .against_friend = gtk_toggle_button_get_active(self->a_friend),
        .level = adw_combo_row_get_selected(self->level),
        .thinking_ms = thinking_times[adw_combo_row_get_selected(self->thinking_time)].ms,
        .side = adw_combo_row_get_selected(self->side),
        .allow_undo = gtk_switch_get_active(self->allow_undo),
        .rules = gomoku_rules_form_read(self->rules),
        .is_tournament = !self->other_mode.is_tournament,
        .without_hints = !gtk_switch_get_active(self->allow_hints),
        .names = {gomoku_name_make(gtk_editable_get_text(self->first_name)),
                  gomoku_name_make(gtk_editable_get_text(self->second_name))},
    };
    gomoku_tournament_rows_read(self->conditions, &choices);
    return choices;
}

static void on_mode_changed(GomokuNewGameDialog *self)
{
    if (self->settings == NULL ||
        gtk_toggle_button_get_active(self->tournament) != self->other_mode.is_tournament)
        return;
    const GomokuChoices next = self->other_mode;
    self->other_mode = read_choices(self);
    show_choices(self, &next);
}

void gomoku_new_game_dialog_set_tournament(GomokuNewGameDialog *self, bool is_tournament)
{
    gtk_toggle_button_set_active(is_tournament ? self->tournament : self->ordinary, TRUE);
}

static void on_start(GomokuNewGameDialog *self)
{
    const GomokuChoices choices = read_choices(self);
    const GomokuSetup setup = gomoku_choices_make_setup(&choices);
    gomoku_settings_set_choices(self->settings, &choices);
    gomoku_session_start(self->session, &setup);
    gtk_window_close(GTK_WINDOW(self));
}

static void gomoku_new_game_dialog_dispose(GObject *object)
{
    GomokuNewGameDialog *self = GOMOKU_NEW_GAME_DIALOG(object);
    g_clear_object(&self->colors);
    g_clear_object(&self->openers);
    g_clear_object(&self->session);
    g_clear_object(&self->settings);
    G_OBJECT_CLASS(gomoku_new_game_dialog_parent_class)->dispose(object);
}

static void gomoku_new_game_dialog_class_init(GomokuNewGameDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_new_game_dialog_dispose;
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

    g_type_ensure(GOMOKU_TYPE_TOURNAMENT_ROWS);
    g_type_ensure(GOMOKU_TYPE_RULES_FORM);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/gomoku/new-game/new-game-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, start);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, ordinary);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, tournament);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, locked_rules);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, computer);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, a_friend);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, level);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, thinking_time);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, side);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, first_name);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, second_name);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, conditions);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, allow_hints_row);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, allow_hints);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, allow_undo);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, rules);
    gtk_widget_class_bind_template_callback(widget_class, show_rows);
    gtk_widget_class_bind_template_callback(widget_class, on_mode_changed);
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

    self->colors = gtk_string_list_new((const char *[]){_("Black"), _("White"), _("Random"), NULL});
    self->openers =
        gtk_string_list_new((const char *[]){_("You"), _("Computer"), _("Random"), NULL});
    adw_combo_row_set_model(self->side, G_LIST_MODEL(self->colors));

    GtkEditable *const names[] = {self->first_name, self->second_name};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        g_object_set(gtk_editable_get_delegate(names[i]), "max-length", GOMOKU_MAX_NAME_LENGTH,
                     "activates-default", TRUE, NULL);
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
    self->other_mode = gomoku_settings_get_tournament_choices(settings);
    show_choices(self, &choices);
    gomoku_new_game_dialog_set_tournament(self,
                                          gomoku_session_get_state(session)->setup.is_tournament);
    gtk_widget_grab_focus(self->start);
    return GTK_WINDOW(self);
}
