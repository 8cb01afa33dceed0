#include "app/playing/player-card.h"

#include "app/look.h"
#include "app/widgets/css.h"
#include "app/wording/status.h"
#include "app/wording/tournament.h"
#include "draw/marks.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* A card less than so many times as wide as it is high has no room for a clock beside the name. */
enum { ROOMY_RATIO = 5 };

struct _GomokuPlayerCard {
    GtkWidget parent_instance;

    GtkWidget *content;
    GtkWidget *stone;
    GtkLabel *name;
    GtkLabel *status;
    GtkWidget *spinner;
    GtkLabel *clock;
    GtkLabel *small_clock; /* in the place of the status */
    GtkLabel *score;

    GomokuColor color; /* GOMOKU_EMPTY until the colours are settled */
    bool is_timed;
    bool is_narrow;
};

G_DEFINE_FINAL_TYPE(GomokuPlayerCard, gomoku_player_card, GTK_TYPE_WIDGET)

static void set_words(GtkLabel *label, const char *shown, const char *spoken)
{
    if (!g_str_equal(gtk_label_get_text(label), shown))
        gtk_label_set_text(label, shown);
    gtk_accessible_update_property(GTK_ACCESSIBLE(label), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                   -1);
}

static void place_clock(GomokuPlayerCard *self)
{
    const bool is_small = self->is_timed && self->is_narrow;
    gtk_widget_set_visible(GTK_WIDGET(self->clock), self->is_timed && !is_small);
    gtk_widget_set_visible(GTK_WIDGET(self->small_clock), is_small);
    gtk_widget_set_visible(GTK_WIDGET(self->status), !is_small);
}

void gomoku_player_card_show_clock(GomokuPlayerCard *self, GomokuSession *session, int seat)
{
    const GomokuState *state = gomoku_session_get_state(session);
    self->is_timed = gomoku_setup_is_timed(&state->setup);
    place_clock(self);
    if (!self->is_timed)
        return;
    g_autofree char *time = gomoku_format_time_left(state->time_left_ms[seat]);
    /* Translators: for screen readers: a player, and the time on their clock. */
    g_autofree char *spoken =
        g_strdup_printf(_("%s: %s left"), gomoku_get_seat_title(&state->setup, seat), time);
    set_words(self->clock, time, spoken);
    set_words(self->small_clock, time, spoken);
    gomoku_set_css_class(self, "running",
                         gomoku_session_can_pause(session) &&
                             seat == gomoku_state_get_actor(state));
    gomoku_set_css_class(self, "low",
                         gomoku_time_is_low(&state->setup.time, state->time_left_ms[seat]));
}

static void show_score(GomokuPlayerCard *self, const GomokuState *state, int seat)
{
    const GomokuMatch match = gomoku_match_get_finished(state);
    const bool is_match = gomoku_setup_is_match(&state->setup);
    g_autofree char *points =
        gomoku_format_points(is_match ? gomoku_match_get_half_points(&match, seat)
                                      : 2 * gomoku_state_get_running_score(state).wins[seat]);
    /* Translators: for screen readers: a player, and their points. */
    g_autofree char *spoken =
        g_strdup_printf(_("%s: score %s"), gomoku_get_seat_title(&state->setup, seat), points);
    set_words(self->score, points, spoken);
    gtk_widget_set_visible(GTK_WIDGET(self->score),
                           is_match || gomoku_setup_keeps_score(&state->setup));
}

/* While the computer waits, its card also says what its name does not. */
static char *describe_seat(GomokuSession *session, int index, bool is_actor)
{
    const GomokuState *state = gomoku_session_get_state(session);
    const GomokuSeat *seat = &state->setup.seats[index];
    const char *status = gomoku_describe_seat(session, index);
    if (gomoku_seat_is_person(seat) || is_actor ||
        !gomoku_procedure_has_settled_colors(&state->procedure) ||
        !gomoku_rung_is_named(seat->rung))
        return g_strdup(status);
    g_autofree char *rung = g_strdup_printf(_("Rung %d"), seat->rung);
    return g_strjoin(" · ", status, rung, NULL);
}

void gomoku_player_card_show(GomokuPlayerCard *self, GomokuSession *session, int seat)
{
    const GomokuState *state = gomoku_session_get_state(session);
    const GomokuColor color = gomoku_setup_get_color(&state->setup, seat);
    const bool is_actor = !gomoku_state_is_over(state) && seat == gomoku_state_get_actor(state);
    g_autofree char *status = describe_seat(session, seat, is_actor);
    g_autofree char *whose_turn = gomoku_describe_status(session);
    const char *name = gomoku_get_seat_title(&state->setup, seat);
    set_words(self->name, name, name);
    set_words(self->status, status, is_actor ? whose_turn : status);
    gtk_widget_set_visible(self->spinner, is_actor && gomoku_session_is_thinking(session));
    gomoku_set_css_class(self, "turn", is_actor && !gomoku_session_is_paused(session));
    gomoku_set_css_class(self, "winner", gomoku_game_get_winner(&state->game) == color);
    gomoku_player_card_show_clock(self, session, seat);
    show_score(self, state, seat);

    const GomokuColor before = self->color;
    self->color = gomoku_procedure_has_settled_colors(&state->procedure) ? color : GOMOKU_EMPTY;
    if (self->color != before)
        gtk_widget_queue_draw(self->stone);
}

static void draw_stone(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                       gpointer user_data)
{
    const GomokuPlayerCard *self = user_data;
    const double cell = width / (2 * GOMOKU_MARK_REACH);
    cairo_translate(cr, width / 2.0, height / 2.0);
    GomokuMark stone = {.kind = GOMOKU_MARK_STONE,
                        .color = self->color == GOMOKU_WHITE ? GOMOKU_WHITE : GOMOKU_BLACK};
    gomoku_paint_mark(cr, stone, cell, gomoku_look_get_style());
    /* A seat that may yet get either colour has half of each. */
    if (self->color == GOMOKU_EMPTY) {
        stone.color = GOMOKU_WHITE;
        cairo_save(cr);
        cairo_arc(cr, 0, 0, cell / 2, -G_PI_2, G_PI_2);
        cairo_clip(cr);
        gomoku_paint_mark(cr, stone, cell, gomoku_look_get_style());
        cairo_restore(cr);
    }

    /* Off the board, a black stone would sink into a dark window. */
    if (adw_style_manager_get_dark(adw_style_manager_get_default())) {
        cairo_set_source_rgba(cr, 1, 1, 1, 0.3);
        cairo_set_line_width(cr, 1);
        cairo_arc(cr, 0, 0, cell / 2 - 0.5, 0, 2 * G_PI);
        cairo_stroke(cr);
    }
}

/* It asks for no width, since what it shows gives way to the width it gets. */
static void gomoku_player_card_measure(GtkWidget *widget, GtkOrientation orientation,
                                       G_GNUC_UNUSED int for_size, int *minimum, int *natural,
                                       int *minimum_baseline, int *natural_baseline)
{
    *minimum = 0;
    if (orientation == GTK_ORIENTATION_VERTICAL)
        gtk_widget_measure(GOMOKU_PLAYER_CARD(widget)->content, orientation, -1, minimum, NULL,
                           NULL, NULL);
    *natural = *minimum;
    *minimum_baseline = *natural_baseline = -1;
}

static void gomoku_player_card_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GomokuPlayerCard *self = GOMOKU_PLAYER_CARD(widget);
    int least = 0;
    self->is_narrow = width < ROOMY_RATIO * height;
    gomoku_set_css_class(self->content, "narrow", self->is_narrow);
    place_clock(self);
    gtk_widget_measure(self->content, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    gtk_widget_allocate(self->content, MAX(width, least), height, baseline, NULL);
}

static void gomoku_player_card_dispose(GObject *object)
{
    g_clear_pointer(&GOMOKU_PLAYER_CARD(object)->content, gtk_widget_unparent);
    G_OBJECT_CLASS(gomoku_player_card_parent_class)->dispose(object);
}

static void gomoku_player_card_class_init(GomokuPlayerCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_player_card_dispose;
    widget_class->measure = gomoku_player_card_measure;
    widget_class->size_allocate = gomoku_player_card_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "playercard");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/playing/player-card.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayerCard, content);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayerCard, stone);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayerCard, name);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayerCard, status);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayerCard, spinner);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayerCard, clock);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayerCard, small_clock);
    gtk_widget_class_bind_template_child(widget_class, GomokuPlayerCard, score);
}

static void gomoku_player_card_init(GomokuPlayerCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->stone), draw_stone, self, NULL);
    gomoku_look_watch(self->stone);
}
