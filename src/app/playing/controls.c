#include "app/playing/controls.h"

#include "app/playing/advice.h"
#include "play/match.h"

#include <glib/gi18n.h>

static void add(GomokuButtons *buttons, const char *label, const char *action, const char *tooltip)
{
    gomoku_buttons_add(buttons,
                       (GomokuButton){.label = label, .action = action, .tooltip = tooltip});
}

static void suggest(GomokuButtons *buttons, const char *label, const char *action)
{
    gomoku_buttons_add(buttons,
                       (GomokuButton){.label = label, .action = action, .is_suggested = true});
}

bool gomoku_hint_offers_line(GomokuSession *session)
{
    return gomoku_advice_has_line(session) && gomoku_session_get_warning(session) == NULL;
}

static void add_hint_button(GomokuButtons *buttons, GomokuSession *session,
                            const GomokuScreenState *screen)
{
    if (gomoku_session_is_seeking_hint(session) && screen->hint_is_slow)
        add(buttons, _("_Cancel"), "page.cancel-hint", NULL);
    else if (gomoku_hint_offers_line(session))
        add(buttons, screen->shows_line ? _("_Hide Line") : _("S_how Line"), "page.hint",
            _("The Moves That Win, Numbered"));
    else
        add(buttons, _("_Hint"), "page.hint", _("Show a Good Move"));
}

static void add_warning_buttons(GomokuButtons *buttons, const GomokuBlunder *warning,
                                bool shows_line)
{
    const char *show = warning->kind == GOMOKU_BLUNDER_LOSES ? _("S_how Threat") : _("S_how Win");
    add(buttons, shows_line ? _("_Hide Line") : show, "page.show-threat", NULL);
    add(buttons, _("Play _Anyway"), "page.play-anyway", NULL);
}

static void add_usual_buttons(GomokuButtons *buttons, GomokuSession *session,
                              const GomokuScreenState *screen)
{
    const GomokuState *state = gomoku_session_get_state(session);
    if (state->setup.allow_undo)
        add(buttons, C_("a move", "_Undo"), "page.undo", _("Take Back Your Last Move"));
    if (gomoku_state_is_over(state))
        add(buttons, _("_Review"), "page.review", _("See What Decided the Game"));
    else if (screen->has_pending_point)
        suggest(buttons, _("_Place Here"), "page.place");
    else if (!state->setup.without_hints)
        add_hint_button(buttons, session, screen);
}

GomokuButtons gomoku_choose_main_buttons(GomokuSession *session, const GomokuScreenState *screen)
{
    const GomokuBlunder *warning = gomoku_session_get_warning(session);
    GomokuButtons buttons = {0};
    if (screen->is_looking_back) {
        suggest(&buttons, _("Back to the _Game"), "page.return");
    } else if (warning != NULL && !screen->has_pending_point) {
        add_warning_buttons(&buttons, warning, screen->shows_line);
    } else if (gomoku_session_is_suspended(session)) {
        add(&buttons, _("New Game"), "app.new-game", NULL);
        suggest(&buttons, _("_Continue"), "page.continue");
    } else {
        add_usual_buttons(&buttons, session, screen);
    }
    /* Under the board there is one row, and the game's buttons get it when it is free. */
    return buttons.count == 0 && screen->is_stacked ? gomoku_choose_game_buttons(session) : buttons;
}

GomokuButtons gomoku_choose_game_buttons(GomokuSession *session)
{
    const GomokuState *state = gomoku_session_get_state(session);
    GomokuButtons buttons = {0};
    if (!gomoku_state_is_over(state)) {
        if (gomoku_setup_is_timed(&state->setup))
            add(&buttons, _("Pause"), "page.pause", NULL);
        add(&buttons, _("Offer _Draw"), "page.offer-draw", NULL);
        add(&buttons, _("_Resign"), "page.resign", NULL);
        return buttons;
    }
    add(&buttons, _("New Game"), "app.new-game", NULL);
    if (gomoku_match_has_next_game(state))
        add(&buttons, _("_Match Table"), "page.match-table", NULL);
    else if (gomoku_setup_keeps_score(&state->setup))
        add(&buttons, _("R_eset Score"), "page.reset-score", NULL);
    return buttons;
}

GomokuButtons gomoku_choose_result_buttons(const GomokuState *state)
{
    const GomokuSetup *setup = &state->setup;
    const char *swap =
        gomoku_opening_has_swap(setup->opening) ? _("_Swap Seats") : _("_Swap Colours");
    GomokuButtons buttons = {0};
    if (gomoku_match_has_next_game(state)) {
        suggest(&buttons, _("Ne_xt Game"), "page.next-game");
    } else if (gomoku_setup_is_match(setup)) {
        add(&buttons, _("_Final Table"), "page.match-table", NULL);
        suggest(&buttons, _("Play _Again"), "page.play-again");
    } else if (gomoku_setup_has_computer(setup)) {
        add(&buttons, swap, "page.swap-colors", NULL);
        suggest(&buttons, _("Play _Again"), "page.play-again");
    } else {
        /* The first move is worth much, so friends take turns at it. */
        add(&buttons, _("Play _Again"), "page.play-again", NULL);
        suggest(&buttons, swap, "page.swap-colors");
    }
    return buttons;
}
