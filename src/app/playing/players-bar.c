#include "app/playing/players-bar.h"

#include "app/look.h"
#include "draw/marks.h"
#include "app/widgets/announcer.h"
#include "app/widgets/css.h"
#include "app/wording/status.h"
#include "app/wording/tournament.h"

#include <glib/gi18n.h>

struct _GomokuPlayersBar {
    AdwBin parent_instance;

    GtkWidget *first_stone;
    GtkWidget *first_name;
    GtkWidget *second_stone;
    GtkWidget *second_name;
    GtkWidget *pill;
    GtkWidget *spinner;
    GtkWidget *status;
    GtkWidget *conditions_row;
    GtkWidget *first_clock;
    GtkWidget *second_clock;
    GtkWidget *score;

    GomokuColor first_color; /* GOMOKU_EMPTY while a swap may still come */
};

G_DEFINE_FINAL_TYPE(GomokuPlayersBar, gomoku_players_bar, ADW_TYPE_BIN)

void gomoku_players_bar_show_clocks(GomokuPlayersBar *self, GomokuSession *session)
{
    const GomokuState *state = gomoku_session_get_state(session);
    const bool is_timed = gomoku_setup_is_timed(&state->setup);
    GtkWidget *const clocks[GOMOKU_N_SEATS] = {self->first_clock, self->second_clock};
    for (int seat = 0; seat < GOMOKU_N_SEATS; seat++) {
        gtk_widget_set_visible(clocks[seat], is_timed);
        if (!is_timed)
            continue;
        const bool is_low = gomoku_time_is_low(&state->setup.time, state->time_left_ms[seat]);
        g_autofree char *time = gomoku_format_time_left(state->time_left_ms[seat]);
        /* Translators: for screen readers: a player, and the time on their clock. */
        g_autofree char *spoken =
            g_strdup_printf(_("%s: %s left"), gomoku_get_seat_title(&state->setup, seat), time);
        gtk_label_set_text(GTK_LABEL(clocks[seat]), time);
        gtk_accessible_update_property(GTK_ACCESSIBLE(clocks[seat]), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       spoken, -1);
        gomoku_set_css_class(clocks[seat], "running",
                             gomoku_session_can_pause(session) &&
                                 seat == gomoku_state_get_actor(state));
        gomoku_set_css_class(clocks[seat], "low", is_low);
    }
}

static void show_seats(GomokuPlayersBar *self, const GomokuState *state)
{
    const GomokuColor winner = gomoku_game_get_winner(&state->game);
    GtkWidget *const names[GOMOKU_N_SEATS] = {self->first_name, self->second_name};
    for (int seat = 0; seat < GOMOKU_N_SEATS; seat++) {
        const bool is_active = gomoku_state_is_over(state)
                                   ? gomoku_setup_get_color(&state->setup, seat) == winner
                                   : seat == gomoku_state_get_actor(state);
        gtk_label_set_text(GTK_LABEL(names[seat]), gomoku_get_seat_title(&state->setup, seat));
        gomoku_set_css_class(names[seat], "dim-label", !is_active);
    }

    const GomokuColor first_color = gomoku_procedure_has_settled_colors(&state->procedure)
                                        ? gomoku_setup_get_color(&state->setup, 0)
                                        : GOMOKU_EMPTY;
    if (self->first_color != first_color) {
        self->first_color = first_color;
        gtk_widget_queue_draw(self->first_stone);
        gtk_widget_queue_draw(self->second_stone);
    }
}

void gomoku_players_bar_show(GomokuPlayersBar *self, GomokuSession *session)
{
    const GomokuState *state = gomoku_session_get_state(session);
    const bool is_match = gomoku_setup_is_match(&state->setup);
    g_autofree char *score = is_match ? gomoku_describe_score(state) : g_strdup("");
    show_seats(self, state);
    gomoku_players_bar_show_clocks(self, session);
    gtk_label_set_text(GTK_LABEL(self->score), score);
    gtk_widget_set_visible(self->conditions_row, is_match || gomoku_setup_is_timed(&state->setup));

    g_autofree char *status = gomoku_describe_status(session);
    const bool thinking = gomoku_session_is_thinking(session);
    gtk_label_set_text(GTK_LABEL(self->status), status);
    gtk_widget_set_visible(self->spinner, thinking);
    gomoku_set_css_class(self->pill, "turn",
                         gomoku_session_is_persons_turn(session) &&
                             !gomoku_session_is_paused(session));
    gomoku_set_css_class(self->pill, "victory", gomoku_state_has_person_won(state));
}

static void draw_stone(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
    const GomokuPlayersBar *self = user_data;
    const bool is_first = GTK_WIDGET(area) == self->first_stone;
    const bool is_black = (self->first_color == GOMOKU_BLACK) == is_first;
    GomokuMark stone = {.kind = GOMOKU_MARK_STONE, .color = is_black ? GOMOKU_BLACK : GOMOKU_WHITE};
    const double cell = width / (2 * GOMOKU_MARK_REACH);
    cairo_translate(cr, width / 2.0, height / 2.0);
    if (self->first_color != GOMOKU_EMPTY) {
        gomoku_paint_mark(cr, stone, cell, gomoku_look_get_style());
    } else {
        /* Half of each, for a seat that may yet get either. */
        for (stone.color = GOMOKU_BLACK; stone.color <= GOMOKU_WHITE; stone.color++) {
            cairo_save(cr);
            cairo_rectangle(cr, stone.color == GOMOKU_BLACK ? -width : 0, -height, width,
                            2 * height);
            cairo_clip(cr);
            gomoku_paint_mark(cr, stone, cell, gomoku_look_get_style());
            cairo_restore(cr);
        }
    }

    /* Off the wood, a black stone would sink into a dark window. */
    if (adw_style_manager_get_dark(adw_style_manager_get_default())) {
        cairo_set_source_rgba(cr, 1, 1, 1, 0.3);
        cairo_set_line_width(cr, 1);
        cairo_arc(cr, 0, 0, cell / 2 - 0.5, 0, 2 * G_PI);
        cairo_stroke(cr);
    }
}

static void gomoku_players_bar_class_init(GomokuPlayersBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/playing/players-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayersBar, first_stone);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayersBar, first_name);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayersBar, second_stone);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayersBar, second_name);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayersBar, pill);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayersBar, spinner);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayersBar, status);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayersBar, conditions_row);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayersBar, first_clock);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayersBar, second_clock);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayersBar, score);
}

static void gomoku_players_bar_init(GomokuPlayersBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gomoku_announce_changes(GTK_LABEL(self->status));
    gomoku_announce_changes(GTK_LABEL(self->score));
    GtkWidget *const stones[] = {self->first_stone, self->second_stone};
    for (size_t i = 0; i < G_N_ELEMENTS(stones); i++) {
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(stones[i]), draw_stone, self, NULL);
        g_signal_connect_object(adw_style_manager_get_default(), "notify",
                                G_CALLBACK(gtk_widget_queue_draw), stones[i], G_CONNECT_SWAPPED);
    }
}
