#include "app/playing/players-bar.h"

#include "app/board/view.h"
#include "app/wording.h"

struct _GomokuPlayersBar {
    AdwBin parent_instance;

    GtkWidget *first_stone;
    GtkWidget *first_name;
    GtkWidget *second_stone;
    GtkWidget *second_name;
    GtkWidget *pill;
    GtkWidget *spinner;
    GtkWidget *status;

    GomokuColor first_color;
};

G_DEFINE_FINAL_TYPE(GomokuPlayersBar, gomoku_players_bar, ADW_TYPE_BIN)

static void set_class(GtkWidget *widget, const char *name, bool present)
{
    if (present)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}

void gomoku_players_bar_show(GomokuPlayersBar *self, GomokuSession *session)
{
    const GomokuState *state = gomoku_session_get_state(session);
    const GomokuColor winner = gomoku_game_get_winner(&state->game);
    const GomokuColor active = state->game.result == GOMOKU_RESULT_NONE ? state->game.turn : winner;
    GtkWidget *const names[GOMOKU_N_SEATS] = {self->first_name, self->second_name};
    for (int seat = 0; seat < GOMOKU_N_SEATS; seat++) {
        gtk_label_set_text(GTK_LABEL(names[seat]), gomoku_get_seat_title(&state->setup, seat));
        set_class(names[seat], "dim-label", gomoku_setup_get_color(&state->setup, seat) != active);
    }
    if (self->first_color != gomoku_setup_get_color(&state->setup, 0)) {
        self->first_color = gomoku_color_other(self->first_color);
        gtk_widget_queue_draw(self->first_stone);
        gtk_widget_queue_draw(self->second_stone);
    }

    g_autofree char *status = gomoku_describe_status(session);
    const bool thinking = gomoku_session_is_thinking(session);
    gtk_label_set_text(GTK_LABEL(self->status), status);
    gtk_widget_set_visible(self->spinner, thinking);
    set_class(self->pill, "turn", gomoku_session_is_persons_turn(session));
    set_class(self->pill, "victory",
              winner != GOMOKU_EMPTY && !gomoku_setup_get_seat(&state->setup, winner)->is_computer);
}

static void draw_stone(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
    const GomokuPlayersBar *self = user_data;
    const bool is_first = GTK_WIDGET(area) == self->first_stone;
    const GomokuMark stone = {
        .kind = GOMOKU_MARK_STONE,
        .color = is_first ? self->first_color : gomoku_color_other(self->first_color),
    };
    const double cell = width / (2 * GOMOKU_MARK_REACH);
    cairo_translate(cr, width / 2.0, height / 2.0);
    gomoku_paint_mark(cr, stone, cell, gomoku_get_desktop_style());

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
}

static void gomoku_players_bar_init(GomokuPlayersBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    GtkWidget *const stones[] = {self->first_stone, self->second_stone};
    for (size_t i = 0; i < G_N_ELEMENTS(stones); i++) {
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(stones[i]), draw_stone, self, NULL);
        g_signal_connect_object(adw_style_manager_get_default(), "notify",
                                G_CALLBACK(gtk_widget_queue_draw), stones[i], G_CONNECT_SWAPPED);
    }
}
