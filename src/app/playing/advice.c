#include "app/playing/advice.h"

#include "app/coaching/marking.h"

#include <glib/gi18n.h>

bool gomoku_advice_has_line(GomokuSession *session)
{
    const GomokuReason *reason = gomoku_session_get_reason(session);
    return reason != NULL && reason->proof.length > 1;
}

/* Against the computer, a row keeps its colour while the turn goes to and fro. */
static GomokuColor get_viewer(const GomokuState *state)
{
    return gomoku_state_is_computers_turn(state)
               ? gomoku_setup_get_color(&state->setup, 1 - gomoku_state_get_actor(state))
               : state->game.turn;
}

void gomoku_advice_mark(const GomokuServices *services, GomokuScene *scene, GomokuPoint aim,
                        bool shows_line)
{
    const GomokuState *state = gomoku_session_get_state(services->session);
    const GomokuReason *reason = gomoku_session_get_reason(services->session);
    gomoku_scene_mark_ban(scene, &state->game, aim);
    if (reason != NULL)
        gomoku_scene_mark_reason(scene, reason);
    if (reason != NULL && shows_line)
        gomoku_scene_add_line(scene, reason->proof.line, reason->proof.length, reason->color);
    else if (!state->setup.without_hints &&
             g_settings_get_boolean(services->settings, "show-threats"))
        gomoku_scene_mark_threats(scene, &state->game, get_viewer(state));
}

void gomoku_advice_label_button(GtkButton *button, bool offers_line, bool shows_line)
{
    const char *line_label = shows_line ? _("_Hide Line") : _("S_how Line");
    gtk_button_set_label(button, offers_line ? line_label : _("_Hint"));
    gtk_widget_set_tooltip_text(GTK_WIDGET(button), offers_line ? _("The Moves That Win, Numbered")
                                                                : _("Show a Good Move"));
}
