#include "app/shell/play-from-here.h"

#include "app/settings.h"
#include "app/wording/names.h"

#include <glib/gi18n.h>

typedef struct {
    GomokuWindow *window;
    AdwComboRow *opponent; /* the rungs, and then a friend */
    AdwComboRow *color;
    GomokuSetup setup;
    GomokuGame position;
    GomokuOpening opening; /* with one, the position is the empty board */
} Request;

static void free_request(gpointer request, G_GNUC_UNUSED GClosure *closure)
{
    g_free(request);
}

static void start(const Request *request)
{
    GomokuSession *session = gomoku_window_get_services(request->window)->session;
    if (request->opening != GOMOKU_OPENING_NONE)
        gomoku_session_start(session, &request->setup);
    else
        gomoku_session_start_from(session, &request->setup, &request->position);
}

static void on_play(const Request *asked)
{
    const GomokuChoices choices =
        gomoku_settings_get_choices(gomoku_window_get_services(asked->window)->settings);
    const guint opponent = adw_combo_row_get_selected(asked->opponent);
    Request *request = g_memdup2(asked, sizeof *asked);
    request->setup = (GomokuSetup){
        .rules = asked->position.board.rules, .allow_undo = true, .opening = asked->opening};
    if (opponent < GOMOKU_RUNG_MASTER) {
        request->setup.seats[1] =
            gomoku_seat_make_computer(GOMOKU_RUNG_EASY + opponent, choices.thinking_ms);
        request->setup.black_seat = adw_combo_row_get_selected(asked->color) == GOMOKU_WHITE;
    }
    gomoku_navigator_go_home(gomoku_window_get_navigator(request->window),
                             g_cclosure_new_swap(G_CALLBACK(start), request, free_request));
}

static void on_opponent_changed(AdwComboRow *opponent, G_GNUC_UNUSED GParamSpec *property,
                                GtkWidget *color)
{
    gtk_widget_set_sensitive(color, adw_combo_row_get_selected(opponent) < GOMOKU_RUNG_MASTER);
}

static AdwComboRow *add_row(GtkListBox *list, const char *title, const char *const *items,
                            guint selected)
{
    g_autoptr(GtkStringList) model = gtk_string_list_new(items);
    AdwComboRow *row = g_object_new(ADW_TYPE_COMBO_ROW, "title", title, "use-underline", TRUE,
                                    "model", model, NULL);
    adw_combo_row_set_selected(row, selected);
    gtk_list_box_append(list, GTK_WIDGET(row));
    return row;
}

static GtkWidget *create_rows(Request *request, GomokuRung rung)
{
    const char *opponents[GOMOKU_RUNG_MASTER + 2] = {[GOMOKU_RUNG_MASTER] = _("A Friend")};
    for (int i = 0; i < GOMOKU_RUNG_MASTER; i++)
        opponents[i] = gomoku_get_rung_title(GOMOKU_RUNG_EASY + i);
    const char *const colors[] = {[GOMOKU_BLACK] = _("Black"), [GOMOKU_WHITE] = _("White"), NULL};

    GtkListBox *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(list), "boxed-list");
    request->opponent = add_row(list, _("_Opponent"), opponents, rung - GOMOKU_RUNG_EASY);
    request->color = add_row(list, _("_Your Colour"), colors, request->position.turn);
    g_signal_connect_object(request->opponent, "notify::selected", G_CALLBACK(on_opponent_changed),
                            request->color, 0);
    return GTK_WIDGET(list);
}

/* The opponent last chosen in New Game. */
static GomokuRung get_usual_rung(const GomokuServices *services)
{
    const GomokuChoices choices = gomoku_settings_get_choices(services->settings);
    if (!choices.is_my_level)
        return choices.rung;
    const GomokuStanding standing = gomoku_rater_get_standing(services->rater);
    return gomoku_standing_get_rung(&standing);
}

static void ask(GomokuWindow *window, const char *heading, const GomokuGame *position,
                GomokuOpening opening)
{
    const GomokuServices *services = gomoku_window_get_services(window);
    Request *request = g_new0(Request, 1);
    request->window = window;
    request->position = *position;
    request->opening = opening;

    const bool replaces =
        gomoku_state_is_worth_keeping(gomoku_session_get_state(services->session));
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(request->window), heading,
                               replaces ? _("Your current game is kept in Games.") : NULL));
    adw_message_dialog_set_extra_child(dialog, create_rows(request, get_usual_rung(services)));
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "play", _("_Play"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "play", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "play");
    adw_message_dialog_set_close_response(dialog, "cancel");
    g_signal_connect_data(dialog, "response::play", G_CALLBACK(on_play), request, free_request,
                          G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

void gomoku_play_from_here(GomokuWindow *window, const GomokuGame *position)
{
    ask(window, _("Play From Here"), position, GOMOKU_OPENING_NONE);
}

void gomoku_play_procedure(GomokuWindow *window, GomokuOpening opening)
{
    const GomokuRules renju = gomoku_rules_from_preset(GOMOKU_PRESET_RENJU);
    GomokuGame start;
    gomoku_game_init(&start, &renju);
    ask(window, gomoku_get_opening_title(opening), &start, opening);
}
