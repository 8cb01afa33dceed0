#include "app/playing/tournament-dialogs.h"

#include "app/wording/tournament.h"

#include <glib/gi18n.h>

static void close_if_over(GomokuSession *session, GtkWindow *dialog)
{
    if (gomoku_state_is_over(gomoku_session_get_state(session)))
        gtk_window_close(dialog);
}

static AdwMessageDialog *make_dialog(GtkWidget *parent, GomokuSession *session, const char *heading,
                                     const char *body, const char *close_label)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(parent)), heading, body));
    adw_message_dialog_add_response(dialog, "close", close_label);
    adw_message_dialog_set_default_response(dialog, "close");
    g_signal_connect_object(session, "replacing", G_CALLBACK(gtk_window_close), dialog,
                            G_CONNECT_SWAPPED);
    return dialog;
}

/* `agree` is a function of the session alone. */
static void ask(AdwMessageDialog *dialog, GomokuSession *session, const char *label,
                AdwResponseAppearance appearance, GCallback agree)
{
    adw_message_dialog_add_response(dialog, "agree", label);
    adw_message_dialog_set_response_appearance(dialog, "agree", appearance);
    g_signal_connect_object(dialog, "response::agree", agree, session, G_CONNECT_SWAPPED);
    if (!gomoku_state_is_over(gomoku_session_get_state(session)))
        g_signal_connect_object(session, "changed", G_CALLBACK(close_if_over), dialog, 0);
}

void gomoku_ask_about_resigning(GtkWidget *parent, GomokuSession *session)
{
    const GomokuSetup *setup = &gomoku_session_get_state(session)->setup;
    g_autofree char *body =
        /* Translators: %s is a player's name or a level. */
        g_strdup_printf(
            _("%s will win this game."),
            gomoku_get_seat_title(setup, 1 - gomoku_session_get_resigning_seat(session)));
    AdwMessageDialog *dialog = make_dialog(parent, session, _("Resign?"), body, _("_Play On"));
    ask(dialog, session, _("_Resign"), ADW_RESPONSE_DESTRUCTIVE, G_CALLBACK(gomoku_session_resign));
    gtk_window_present(GTK_WINDOW(dialog));
}

void gomoku_ask_about_draw(GtkWidget *parent, GomokuSession *session)
{
    const GomokuState *state = gomoku_session_get_state(session);
    if (gomoku_setup_has_computer(&state->setup)) {
        gomoku_session_offer_draw(session);
        return;
    }
    const int actor = gomoku_state_get_actor(state);
    g_autofree char *body = g_strdup_printf(_("%s offers a draw. Does %s accept?"),
                                            gomoku_get_seat_title(&state->setup, actor),
                                            gomoku_get_seat_title(&state->setup, 1 - actor));
    AdwMessageDialog *dialog =
        make_dialog(parent, session, _("Agree to a Draw?"), body, _("_Decline"));
    ask(dialog, session, _("_Accept"), ADW_RESPONSE_SUGGESTED,
        G_CALLBACK(gomoku_session_offer_draw));
    gtk_window_present(GTK_WINDOW(dialog));
}

void gomoku_ask_about_resetting(GtkWidget *parent, GomokuSession *session)
{
    AdwMessageDialog *dialog = make_dialog(
        parent, session, _("Reset the Score?"),
        _("You start again from 0–0. Your games and your record stay in Games."), _("_Cancel"));
    ask(dialog, session, _("_Reset"), ADW_RESPONSE_DESTRUCTIVE,
        G_CALLBACK(gomoku_session_reset_score));
    gtk_window_present(GTK_WINDOW(dialog));
}

static const char *name_ending(GomokuEnding ending)
{
    switch (ending) {
    case GOMOKU_ENDING_ROW:
        return _("Five in a row");
    case GOMOKU_ENDING_RESIGNATION:
        return _("Resignation");
    case GOMOKU_ENDING_TIME:
        return _("On time");
    case GOMOKU_ENDING_AGREEMENT:
        return _("Agreed draw");
    case GOMOKU_ENDING_FORBIDDEN_MOVE:
        return _("Forbidden move");
    default:
        return _("Draw");
    }
}

/* The first column names the row, and the seats follow. */
static void add_cell(GtkGrid *table, int column, int row, const char *text, bool is_heading)
{
    /* The dialog is as high as the table at its narrowest, so that must not be very narrow. */
    GtkWidget *label = gtk_label_new(text);
    if (column == 0)
        g_object_set(label, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, "width-chars", 13, NULL);
    else if (row == 0)
        g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 10, NULL);
    gtk_widget_add_css_class(label, is_heading ? "heading" : "numeric");
    gtk_grid_attach(table, label, column, row, 1, 1);
}

static void add_game(GtkGrid *table, int number, const GomokuOutcome *game)
{
    g_autofree char *title = g_strdup_printf(
        /* Translators: a game's number in a match, how it ended, and its length. */
        ngettext("%d. %s, %d move", "%d. %s, %d moves", game->n_moves), number,
        name_ending(game->ending), game->n_moves);
    add_cell(table, 0, number + 1, title, false);
    for (int seat = 0; seat < GOMOKU_N_SEATS; seat++) {
        g_autofree char *points = gomoku_format_points(gomoku_outcome_get_half_points(game, seat));
        g_autofree char *text = g_strdup_printf(
            /* Translators: a player's points from one game, and their colour in it. */
            seat == game->black_seat ? _("%s as Black") : _("%s as White"), points);
        add_cell(table, seat + 1, number + 1, text, false);
    }
}

static GtkWidget *make_table(const GomokuSetup *setup, const GomokuMatch *match)
{
    GtkGrid *table = g_object_new(GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 12, NULL);
    const int last_row = match->n_games + 3;
    for (int seat = 0; seat < GOMOKU_N_SEATS; seat++)
        add_cell(table, seat + 1, 0, gomoku_get_seat_title(setup, seat), true);
    gtk_grid_attach(table, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), 0, 1, 3, 1);
    for (int i = 0; i < match->n_games; i++)
        add_game(table, i + 1, &match->games[i]);
    gtk_grid_attach(table, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), 0, last_row - 1, 3, 1);
    add_cell(table, 0, last_row, _("Total"), true);
    for (int seat = 0; seat < GOMOKU_N_SEATS; seat++) {
        g_autofree char *total = gomoku_format_points(gomoku_match_get_half_points(match, seat));
        add_cell(table, seat + 1, last_row, total, true);
    }
    return GTK_WIDGET(table);
}

static void start_rematch(GomokuSession *session)
{
    gomoku_session_play_again(session, false);
}

void gomoku_show_match_table(GtkWidget *parent, GomokuSession *session)
{
    const GomokuState *state = gomoku_session_get_state(session);
    const GomokuMatch match = gomoku_match_get_finished(state);
    int n_hints = 0;
    int n_undos = 0;
    for (int i = 0; i < match.n_games; i++) {
        n_hints += match.games[i].n_hints;
        n_undos += match.games[i].n_undos;
    }
    g_autofree char *result = gomoku_describe_match_result(state);
    g_autofree char *aids = gomoku_describe_aids(&state->setup, n_hints, n_undos);
    g_autofree char *played =
        g_strdup_printf(ngettext("%d game", "%d games", match.n_games), match.n_games);
    g_autofree char *body = g_strjoin(" · ", played, aids, NULL);

    AdwMessageDialog *dialog = make_dialog(
        parent, session, result != NULL ? result : _("The Match So Far"), body, _("_Close"));
    adw_message_dialog_set_extra_child(dialog, make_table(&state->setup, &match));
    if (result != NULL)
        ask(dialog, session, _("Play _Again"), ADW_RESPONSE_SUGGESTED, G_CALLBACK(start_rematch));
    gtk_window_present(GTK_WINDOW(dialog));
}
