#include "app/new-game/new-game-dialog.h"

#include "app/new-game/level-list.h"
#include "app/new-game/rules-form.h"
#include "app/new-game/tournament-rows.h"
#include "app/widgets/board-frame.h"
#include "app/wording/names.h"
#include "app/wording/tournament.h"

#include <glib/gi18n.h>

/* Either shape fits a screen 768 px high. */
enum {
    WIDE_WIDTH = 760,
    WIDE_HEIGHT = 688,
    NARROW_WIDTH = 360,
    NARROW_HEIGHT = 720,
    TWO_COLUMNS_WIDTH = 700
};

static const int match_lengths[] = {1, 3, 5, 7, 2, 4, 6};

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
    GtkWidget *columns;
    GtkWidget *opponent_heading;
    GtkToggleButton *computer;
    GtkToggleButton *a_friend;
    GtkWidget *computer_rows;
    GomokuLevelList *level;
    GtkLabel *side_heading;
    GtkLabel *side_meaning;
    GtkToggleButton *sides[GOMOKU_N_SIDES];
    GtkWidget *thinking_list;
    AdwComboRow *thinking_time;
    GtkWidget *friend_rows;
    GtkEditable *first_name;
    GtkEditable *second_name;
    GtkWidget *conditions_heading;
    AdwComboRow *match;
    GomokuTournamentRows *conditions;
    GtkWidget *allow_hints_row;
    GtkSwitch *allow_hints;
    GtkSwitch *allow_undo;
    GomokuRulesForm *rules;
    GtkWidget *fixed_rules;

    GomokuRater *rater;
    GSettings *settings;      /* NULL while the rows are being made or unmade */
    GomokuChoices other_mode; /* what the rows will hold when the mode is switched */
};

G_DEFINE_FINAL_TYPE(GomokuNewGameDialog, gomoku_new_game_dialog, ADW_TYPE_WINDOW)

static void fit_columns(GomokuNewGameDialog *self)
{
    int width = 0;
    g_object_get(self, "default-width", &width, NULL);
    const bool is_wide = width >= TWO_COLUMNS_WIDTH;
    g_object_set(self->columns, "orientation",
                 is_wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, "homogeneous",
                 is_wide, "spacing", is_wide ? 18 : 12, NULL);
    gtk_widget_set_visible(self->opponent_heading, is_wide);
    gomoku_level_list_set_compact(self->level, !is_wide);
}

static int get_match_length(GomokuNewGameDialog *self)
{
    return match_lengths[adw_combo_row_get_selected(self->match)];
}

static GomokuSide get_side(GomokuNewGameDialog *self)
{
    GomokuSide side = GOMOKU_SIDE_BLACK;
    while (side < GOMOKU_SIDE_RANDOM && !gtk_toggle_button_get_active(self->sides[side]))
        side++;
    return side;
}

/* Under a swap nobody can pick a colour beforehand, only who places the first stones. */
static void show_side(GomokuNewGameDialog *self, bool swaps)
{
    const char *meaning = swaps ? _("Places the first stone") : _("Black moves first");
    gtk_label_set_text(self->side_heading, swaps ? _("Who Opens") : _("Your Colour"));
    gtk_label_set_text(self->side_meaning,
                       get_match_length(self) > 1 ? _("In the first game") : meaning);
    gtk_button_set_label(GTK_BUTTON(self->sides[GOMOKU_SIDE_BLACK]), swaps ? _("You") : _("Black"));
    gtk_button_set_label(GTK_BUTTON(self->sides[GOMOKU_SIDE_WHITE]),
                         swaps ? _("Computer") : _("White"));
}

static void show_rows(GomokuNewGameDialog *self)
{
    if (self->settings == NULL)
        return;
    const bool against_friend = gtk_toggle_button_get_active(self->a_friend);
    GomokuChoices conditions = {0};
    gomoku_tournament_rows_read(self->conditions, &conditions);
    gomoku_level_list_read(self->level, &conditions);
    const bool is_master = conditions.rung == GOMOKU_RUNG_MASTER;

    show_side(self, gomoku_opening_has_swap(conditions.opening));
    gtk_widget_set_visible(self->computer_rows, !against_friend);
    gtk_widget_set_visible(self->friend_rows, against_friend);
    gtk_widget_set_visible(self->thinking_list, is_master && conditions.time.main_ms == 0);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->match),
                                get_match_length(self) > 1 ? _("The players take turns to open")
                                                           : "");
}

static void on_rules_changed(GomokuNewGameDialog *self)
{
    if (self->settings == NULL)
        return;
    const GomokuRules rules = gomoku_rules_form_read(self->rules);
    gomoku_tournament_rows_set_rules(self->conditions, &rules);
}

static void ask_for_names(GomokuNewGameDialog *self)
{
    if (gtk_editable_get_text(self->first_name)[0] == '\0')
        gtk_widget_grab_focus(GTK_WIDGET(self->first_name));
}

static void show_choices(GomokuNewGameDialog *self, const GomokuChoices *choices)
{
    gtk_toggle_button_set_active(choices->against_friend ? self->a_friend : self->computer, TRUE);
    gomoku_level_list_show(self->level, choices);
    for (guint i = 0; i < G_N_ELEMENTS(thinking_times); i++) {
        if (i == 0 || thinking_times[i].ms <= choices->thinking_ms)
            adw_combo_row_set_selected(self->thinking_time, i);
    }
    for (guint i = 0; i < G_N_ELEMENTS(match_lengths); i++) {
        if (match_lengths[i] == choices->n_games)
            adw_combo_row_set_selected(self->match, i);
    }
    gtk_toggle_button_set_active(self->sides[choices->side], TRUE);
    gtk_editable_set_text(self->first_name, choices->names[0].text);
    gtk_editable_set_text(self->second_name, choices->names[1].text);
    gomoku_rules_form_show(self->rules, &choices->rules);
    gomoku_tournament_rows_show(self->conditions, choices);
    gtk_switch_set_active(self->allow_hints, !choices->without_hints);
    gtk_switch_set_active(self->allow_undo, choices->allow_undo);

    adw_expander_row_set_expanded(ADW_EXPANDER_ROW(self->conditions), choices->is_tournament);
    gtk_widget_set_visible(self->conditions_heading, choices->is_tournament);
    gtk_widget_set_visible(self->fixed_rules, choices->is_tournament);
    gtk_widget_set_visible(self->allow_hints_row, choices->is_tournament);
    gtk_widget_set_visible(GTK_WIDGET(self->rules), !choices->is_tournament);
    show_rows(self);
}

static GomokuChoices read_choices(GomokuNewGameDialog *self)
{
    GomokuChoices choices = {
        .against_friend = gtk_toggle_button_get_active(self->a_friend),
        .thinking_ms = thinking_times[adw_combo_row_get_selected(self->thinking_time)].ms,
        .side = get_side(self),
        .n_games = get_match_length(self),
        .allow_undo = gtk_switch_get_active(self->allow_undo),
        .rules = gomoku_rules_form_read(self->rules),
        .is_tournament = !self->other_mode.is_tournament,
        .without_hints = !gtk_switch_get_active(self->allow_hints),
        .names = {gomoku_name_make(gtk_editable_get_text(self->first_name)),
                  gomoku_name_make(gtk_editable_get_text(self->second_name))},
    };
    gomoku_level_list_read(self->level, &choices);
    gomoku_tournament_rows_read(self->conditions, &choices);
    return choices;
}

static void on_mode_changed(GomokuNewGameDialog *self)
{
    if (self->settings == NULL ||
        gtk_toggle_button_get_active(self->tournament) != self->other_mode.is_tournament)
        return;
    GomokuChoices next = self->other_mode;
    self->other_mode = read_choices(self);
    /* The same friends need not give their names twice. */
    if (next.names[0].text[0] == '\0' && next.names[1].text[0] == '\0')
        memcpy(next.names, self->other_mode.names, sizeof next.names);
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
    gomoku_rater_start_game(self->rater, &setup);
    gtk_window_close(GTK_WINDOW(self));
}

static void gomoku_new_game_dialog_dispose(GObject *object)
{
    GomokuNewGameDialog *self = GOMOKU_NEW_GAME_DIALOG(object);
    g_clear_object(&self->rater);
    g_clear_object(&self->settings);
    G_OBJECT_CLASS(gomoku_new_game_dialog_parent_class)->dispose(object);
}

static void gomoku_new_game_dialog_class_init(GomokuNewGameDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_new_game_dialog_dispose;
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

    g_type_ensure(GOMOKU_TYPE_LEVEL_LIST);
    g_type_ensure(GOMOKU_TYPE_TOURNAMENT_ROWS);
    g_type_ensure(GOMOKU_TYPE_RULES_FORM);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/gomoku/new-game/new-game-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, start);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, ordinary);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, tournament);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, columns);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, opponent_heading);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, computer);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, a_friend);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, computer_rows);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, level);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, side_heading);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, side_meaning);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, thinking_list);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, thinking_time);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, friend_rows);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, first_name);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, second_name);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, conditions_heading);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, match);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, fixed_rules);
    static const char *const side_ids[GOMOKU_N_SIDES] = {"black", "white", "random"};
    for (size_t i = 0; i < GOMOKU_N_SIDES; i++)
        gtk_widget_class_bind_template_child_full(
            widget_class, side_ids[i], FALSE,
            (gssize)(offsetof(GomokuNewGameDialog, sides) + i * sizeof(gpointer)));
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, conditions);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, allow_hints_row);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, allow_hints);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, allow_undo);
    gtk_widget_class_bind_template_child(widget_class, GomokuNewGameDialog, rules);
    gtk_widget_class_bind_template_callback(widget_class, fit_columns);
    gtk_widget_class_bind_template_callback(widget_class, show_rows);
    gtk_widget_class_bind_template_callback(widget_class, ask_for_names);
    gtk_widget_class_bind_template_callback(widget_class, on_mode_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_rules_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_start);
}

static void gomoku_new_game_dialog_init(GomokuNewGameDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));

    g_autoptr(GtkStringList) times = gtk_string_list_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(thinking_times); i++)
        gtk_string_list_append(times, _(thinking_times[i].title));
    adw_combo_row_set_model(self->thinking_time, G_LIST_MODEL(times));

    g_autoptr(GtkStringList) lengths =
        gtk_string_list_new((const char *[]){_("Single Game"), NULL});
    for (size_t i = 1; i < G_N_ELEMENTS(match_lengths); i++)
        gtk_string_list_take(lengths, gomoku_describe_match_length(match_lengths[i]));
    adw_combo_row_set_model(self->match, G_LIST_MODEL(lengths));

    GtkEditable *const names[] = {self->first_name, self->second_name};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        g_object_set(gtk_editable_get_delegate(names[i]), "max-length", GOMOKU_MAX_NAME_LENGTH,
                     "activates-default", TRUE, NULL);
}

GtkWindow *gomoku_new_game_dialog_new(GtkWindow *parent, const GomokuServices *services)
{
    GSettings *settings = services->settings;
    const int room = gtk_widget_get_width(GTK_WIDGET(parent));
    const bool is_narrow = room > 0 && room < GOMOKU_NARROW_WIDTH;
    GomokuNewGameDialog *self =
        g_object_new(GOMOKU_TYPE_NEW_GAME_DIALOG, "transient-for", parent, "default-width",
                     is_narrow ? MAX(room, NARROW_WIDTH) : WIDE_WIDTH, "default-height",
                     is_narrow ? NARROW_HEIGHT : WIDE_HEIGHT, NULL);
    const GomokuStanding standing = gomoku_rater_get_standing(services->rater);
    gomoku_level_list_set_my_rung(self->level, gomoku_standing_get_rung(&standing));
    self->rater = g_object_ref(services->rater);
    self->settings = g_object_ref(settings);

    const GomokuChoices choices = gomoku_settings_get_choices(settings);
    self->other_mode = gomoku_settings_get_tournament_choices(settings);
    show_choices(self, &choices);
    gomoku_new_game_dialog_set_tournament(
        self, gomoku_session_get_state(services->session)->setup.is_tournament);
    gtk_widget_grab_focus(self->start);
    return GTK_WINDOW(self);
}
