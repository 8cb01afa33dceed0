#include "app/new-game/tournament-rows.h"

#include "app/wording/tournament.h"
#include "play/clock.h"

#include <glib/gi18n.h>

enum { SECOND_MS = 1000, MINUTE_MS = 60 * SECOND_MS };

static const GomokuTimeControl clocks[] = {
    {0, 0},
    {MINUTE_MS, SECOND_MS},
    {3 * MINUTE_MS, 2 * SECOND_MS},
    {5 * MINUTE_MS, 3 * SECOND_MS},
    {10 * MINUTE_MS, 5 * SECOND_MS},
    {30 * MINUTE_MS, 30 * SECOND_MS},
};

/* As they are listed. */
static const GomokuOpening openings[GOMOKU_N_OPENINGS] = {
    GOMOKU_OPENING_NONE,      GOMOKU_OPENING_SOOSORV_8, GOMOKU_OPENING_TARAGUCHI_10,
    GOMOKU_OPENING_YAMAGUCHI, GOMOKU_OPENING_RIF,       GOMOKU_OPENING_SWAP2,
    GOMOKU_OPENING_SWAP,      GOMOKU_OPENING_PRO,       GOMOKU_OPENING_LONG_PRO,
};

enum { CUSTOM_CLOCK = G_N_ELEMENTS(clocks) };

struct _GomokuTournamentRows {
    AdwExpanderRow parent_instance;

    AdwComboRow *opening;
    AdwComboRow *clock;
    GtkWidget *minutes_row;
    GtkSpinButton *minutes;
    GtkWidget *seconds_row;
    GtkSpinButton *seconds;

    GomokuOpening listed[GOMOKU_N_OPENINGS];
    guint n_listed;
    bool is_filled;
};

G_DEFINE_FINAL_TYPE(GomokuTournamentRows, gomoku_tournament_rows, ADW_TYPE_EXPANDER_ROW)

static guint changed_signal;

static GomokuChoices get_values(GomokuTournamentRows *self)
{
    const guint clock = adw_combo_row_get_selected(self->clock);
    const GomokuTimeControl custom = {gtk_spin_button_get_value_as_int(self->minutes) * MINUTE_MS,
                                      gtk_spin_button_get_value_as_int(self->seconds) * SECOND_MS};
    return (GomokuChoices){
        .opening = self->listed[adw_combo_row_get_selected(self->opening)],
        .time = clock < CUSTOM_CLOCK ? clocks[clock] : custom,
    };
}

void gomoku_tournament_rows_read(GomokuTournamentRows *self, GomokuChoices *choices)
{
    /* A number that is still being typed counts too. */
    gtk_spin_button_update(self->minutes);
    gtk_spin_button_update(self->seconds);
    const GomokuChoices values = get_values(self);
    choices->opening = values.opening;
    choices->time = values.time;
}

/* The folded row says what it holds, so that no clock comes as a surprise. */
static void on_changed(GomokuTournamentRows *self)
{
    if (!self->is_filled)
        return;
    const GomokuChoices values = get_values(self);
    const bool is_custom = adw_combo_row_get_selected(self->clock) == CUSTOM_CLOCK;
    gtk_widget_set_visible(self->minutes_row, is_custom);
    gtk_widget_set_visible(self->seconds_row, is_custom);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->opening),
                                gomoku_get_opening_summary(values.opening));

    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    if (values.opening != GOMOKU_OPENING_NONE)
        g_ptr_array_add(parts, g_strdup(gomoku_get_opening_title(values.opening)));
    if (values.time.main_ms > 0)
        g_ptr_array_add(parts, gomoku_describe_time_control(&values.time));
    g_ptr_array_add(parts, NULL);
    g_autofree char *summary = g_strjoinv(" · ", (char **)parts->pdata);
    adw_expander_row_set_subtitle(ADW_EXPANDER_ROW(self), summary);
    g_signal_emit(self, changed_signal, 0);
}

static void list_openings(GomokuTournamentRows *self, const GomokuRules *rules,
                          GomokuOpening chosen)
{
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    const guint n_before = self->n_listed;
    guint selected = 0;
    self->n_listed = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(openings); i++) {
        if (!gomoku_opening_fits(openings[i], rules))
            continue;
        if (openings[i] == chosen)
            selected = self->n_listed;
        self->listed[self->n_listed++] = openings[i];
        gtk_string_list_append(titles, gomoku_get_opening_title(openings[i]));
    }
    self->is_filled = false;
    if (self->n_listed != n_before)
        adw_combo_row_set_model(self->opening, G_LIST_MODEL(titles));
    adw_combo_row_set_selected(self->opening, selected);
    self->is_filled = true;
    on_changed(self);
}

void gomoku_tournament_rows_set_rules(GomokuTournamentRows *self, const GomokuRules *rules)
{
    list_openings(self, rules, get_values(self).opening);
}

void gomoku_tournament_rows_show(GomokuTournamentRows *self, const GomokuChoices *choices)
{
    const GomokuTimeControl time = choices->time;
    guint clock = 0;
    while (
        clock < CUSTOM_CLOCK && time.main_ms > 0 &&
        (clocks[clock].main_ms != time.main_ms || clocks[clock].increment_ms != time.increment_ms))
        clock++;
    if (time.main_ms > 0) {
        gtk_spin_button_set_value(self->minutes, (double)time.main_ms / MINUTE_MS);
        gtk_spin_button_set_value(self->seconds, (double)time.increment_ms / SECOND_MS);
    }
    list_openings(self, &choices->rules, choices->opening);
    adw_combo_row_set_selected(self->clock, clock);
}

static void gomoku_tournament_rows_dispose(GObject *object)
{
    GOMOKU_TOURNAMENT_ROWS(object)->is_filled = false;
    G_OBJECT_CLASS(gomoku_tournament_rows_parent_class)->dispose(object);
}

static void gomoku_tournament_rows_class_init(GomokuTournamentRowsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_tournament_rows_dispose;
    changed_signal = g_signal_new("changed", GOMOKU_TYPE_TOURNAMENT_ROWS, G_SIGNAL_RUN_LAST, 0,
                                  NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/gomoku/new-game/tournament-rows.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuTournamentRows, opening);
    gtk_widget_class_bind_template_child(widget_class, GomokuTournamentRows, clock);
    gtk_widget_class_bind_template_child(widget_class, GomokuTournamentRows, minutes_row);
    gtk_widget_class_bind_template_child(widget_class, GomokuTournamentRows, minutes);
    gtk_widget_class_bind_template_child(widget_class, GomokuTournamentRows, seconds_row);
    gtk_widget_class_bind_template_child(widget_class, GomokuTournamentRows, seconds);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
}

static void bind_whole_value(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(
        item, gtk_label_new(gtk_string_object_get_string(gtk_list_item_get_item(item))));
}

/* The row's own label would be cut to make room for a long subtitle. */
static void show_whole_value(AdwComboRow *row)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "bind", G_CALLBACK(bind_whole_value), NULL);
    adw_combo_row_set_list_factory(row, adw_combo_row_get_factory(row));
    adw_combo_row_set_factory(row, factory);
}

static void gomoku_tournament_rows_init(GomokuTournamentRows *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_range(self->minutes, 1, GOMOKU_MAX_MAIN_MINUTES);
    gtk_spin_button_set_range(self->seconds, 0, GOMOKU_MAX_INCREMENT_SECONDS);

    g_autoptr(GtkStringList) times = gtk_string_list_new(NULL);
    gtk_string_list_append(times, C_("clock", "None"));
    for (int i = 1; i < CUSTOM_CLOCK; i++)
        gtk_string_list_take(times, gomoku_describe_time_control(&clocks[i]));
    gtk_string_list_append(times, C_("clock", "Custom"));
    adw_combo_row_set_model(self->clock, G_LIST_MODEL(times));

    show_whole_value(self->opening);
    show_whole_value(self->clock);
    const GomokuRules rules = gomoku_rules_from_preset(GOMOKU_PRESET_FREESTYLE);
    list_openings(self, &rules, GOMOKU_OPENING_NONE);
}
