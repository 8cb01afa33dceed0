#include "app/wording/status.h"

#include "app/wording/coach.h"
#include "app/wording/procedure.h"
#include "app/wording/tournament.h"

#include <glib/gi18n.h>

char *gomoku_describe_setup(const GomokuSetup *setup)
{
    g_autofree char *rules = gomoku_describe_rules(&setup->rules);
    const bool has_opening = setup->opening != GOMOKU_OPENING_NONE;
    return g_strjoin(" · ", setup->is_tournament ? _("Freestyle (Korean Rules)") : rules,
                     has_opening ? gomoku_get_opening_title(setup->opening) : NULL, NULL);
}

static char *describe_winner(const GomokuSetup *setup, const GomokuOutcome *outcome)
{
    const int winner = gomoku_outcome_get_winner(outcome);
    if (winner == GOMOKU_NO_SEAT)
        return g_strdup(_("Draw"));
    if (!gomoku_setup_has_computer(setup))
        /* Translators: %s is a player's name. */
        return g_strdup_printf(_("%s wins!"), gomoku_get_seat_title(setup, winner));
    if (gomoku_setup_is_you(setup, winner))
        return g_strdup(_("You win!"));
    /* Translators: %s is a level, such as "Hard". */
    return g_strdup_printf(_("%s wins"), gomoku_get_seat_title(setup, winner));
}

char *gomoku_describe_status(GomokuSession *session)
{
    const GomokuState *state = gomoku_session_get_state(session);
    const GomokuOutcome outcome = gomoku_state_get_outcome(state);
    if (gomoku_state_is_over(state))
        return describe_winner(&state->setup, &outcome);
    if (gomoku_session_is_paused(session))
        return g_strdup(_("Paused"));
    if (!gomoku_setup_has_computer(&state->setup))
        /* Translators: %s is a player's name. */
        return g_strdup_printf(_("%s’s turn"),
                               gomoku_get_seat_title(&state->setup, gomoku_state_get_actor(state)));
    if (gomoku_session_is_persons_turn(session))
        return g_strdup(_("Your turn"));
    return g_strdup(gomoku_session_is_thinking(session) ? _("Thinking…") : _("Paused"));
}

const char *gomoku_describe_seat(GomokuSession *session, int seat)
{
    const GomokuState *state = gomoku_session_get_state(session);
    const GomokuColor color = gomoku_setup_get_color(&state->setup, seat);
    if (gomoku_game_get_winner(&state->game) == color)
        return _("Winner");
    if (gomoku_state_is_over(state) || seat != gomoku_state_get_actor(state)) {
        if (gomoku_procedure_has_settled_colors(&state->procedure))
            return color == GOMOKU_BLACK ? _("Black") : _("White");
        if (gomoku_opening_is_renjus(state->setup.opening))
            return color == GOMOKU_BLACK ? _("Black for now") : _("White for now");
        return _("No colour yet");
    }
    if (gomoku_session_is_thinking(session))
        return _("Thinking…");
    return gomoku_session_is_persons_turn(session) && !gomoku_session_is_paused(session)
               ? _("Your turn")
               : _("Paused");
}

static char *describe_loser(const GomokuSetup *setup, const GomokuOutcome *outcome)
{
    const int loser = 1 - gomoku_outcome_get_winner(outcome);
    const bool resigned = outcome->ending == GOMOKU_ENDING_RESIGNATION;
    if (gomoku_setup_is_you(setup, loser))
        return g_strdup(resigned ? _("You resigned") : _("You ran out of time"));
    /* Translators: %s is a player's name or a level. */
    return g_strdup_printf(resigned ? _("%s resigned") : _("%s ran out of time"),
                           gomoku_get_seat_title(setup, loser));
}

static char *describe_ending(const GomokuSetup *setup, const GomokuOutcome *outcome, int length)
{
    switch (outcome->ending) {
    case GOMOKU_ENDING_RESIGNATION:
    case GOMOKU_ENDING_TIME:
        return describe_loser(setup, outcome);
    case GOMOKU_ENDING_AGREEMENT:
        return g_strdup(_("A draw was agreed"));
    case GOMOKU_ENDING_FULL_BOARD:
        return g_strdup(_("The board is full"));
    case GOMOKU_ENDING_TWO_PASSES:
        return g_strdup(_("Both players passed"));
    case GOMOKU_ENDING_FORBIDDEN_MOVE:
        return g_strdup(outcome->result == GOMOKU_RESULT_WHITE ? _("Black made a forbidden move")
                                                               : _("White made a forbidden move"));
    default:
        break;
    }
    const bool black = outcome->result == GOMOKU_RESULT_BLACK;
    if (length == 5)
        return g_strdup(black ? _("Five in a row for Black") : _("Five in a row for White"));
    return g_strdup_printf(black
                               ? ngettext("%d in a row for Black", "%d in a row for Black", length)
                               : ngettext("%d in a row for White", "%d in a row for White", length),
                           length);
}

static char *describe_counts(const GomokuSetup *setup, const GomokuOutcome *outcome)
{
    const int n_moves = outcome->n_moves;
    g_autofree char *moves = g_strdup_printf(ngettext("%d move", "%d moves", n_moves), n_moves);
    if (setup->is_tournament) {
        g_autofree char *aids = gomoku_describe_aids(setup, outcome->n_hints, outcome->n_undos);
        return g_strjoin(" · ", moves, aids, NULL);
    }
    g_autofree char *hints =
        g_strdup_printf(ngettext("%d hint", "%d hints", outcome->n_hints), outcome->n_hints);
    g_autofree char *undos =
        g_strdup_printf(ngettext("%d undo", "%d undos", outcome->n_undos), outcome->n_undos);
    return g_strjoin(" · ", moves, hints, undos, NULL);
}

GomokuResultWords gomoku_describe_result(const GomokuSetup *setup, const GomokuOutcome *outcome,
                                         int row_length)
{
    return (GomokuResultWords){describe_winner(setup, outcome),
                               describe_ending(setup, outcome, row_length),
                               describe_counts(setup, outcome)};
}

void gomoku_result_words_clear(GomokuResultWords *words)
{
    g_clear_pointer(&words->winner, g_free);
    g_clear_pointer(&words->how, g_free);
    g_clear_pointer(&words->counts, g_free);
}

static GomokuMessage make_message(const char *title, const char *detail)
{
    return (GomokuMessage){g_strdup(title), g_strdup(detail)};
}

/* The computer answers a pass at once, so the message stays for one more move. */
static GomokuMessage describe_fresh_pass(const GomokuState *state)
{
    GomokuGame game = state->game;
    GomokuPoint move = gomoku_game_undo(&game);
    if (move != GOMOKU_PASS && !gomoku_setup_is_person(&state->setup, game.turn))
        move = gomoku_game_undo(&game);
    if (move != GOMOKU_PASS)
        return (GomokuMessage){0};
    const bool black = game.turn == GOMOKU_BLACK;
    if (gomoku_game_must_pass(&game))
        return make_message(black ? _("Black has to pass") : _("White has to pass"),
                            _("Every empty point is forbidden"));
    return make_message(black ? _("Black passed") : _("White passed"),
                        _("Two passes in a row make a draw"));
}

/* A draw offer's fate, who acts in the opening, or low time. The title is NULL for none of them. */
static GomokuMessage describe_conditions(GomokuSession *session)
{
    const GomokuState *state = gomoku_session_get_state(session);
    const GomokuDrawOffer offer = gomoku_session_get_draw_offer(session);
    const char *computer = gomoku_get_seat_title(&state->setup, 1);
    const int actor = gomoku_state_get_actor(state);
    if (offer == GOMOKU_DRAW_OFFER_PENDING)
        return make_message(_("You offer a draw"), NULL);
    if (offer == GOMOKU_DRAW_OFFER_DECLINED)
        return (GomokuMessage){g_strdup_printf(_("%s declines the draw"), computer),
                               g_strdup(_("It still sees chances"))};

    GomokuMessage message = describe_fresh_pass(state);
    if (message.title == NULL)
        message = gomoku_describe_step(state);
    if (message.title == NULL && gomoku_session_is_persons_turn(session) &&
        gomoku_time_is_low(&state->setup.time, state->time_left_ms[actor]))
        message.title = gomoku_say_of_seat(&state->setup, actor, _("You are short of time"),
                                           _("%s is short of time"));
    return message;
}

static GomokuMessage describe_overline(int length)
{
    return (GomokuMessage){
        length == 6
            ? g_strdup(_("Six in a row does not win"))
            : g_strdup_printf(
                  ngettext("%d in a row does not win", "%d in a row does not win", length), length),
        g_strdup(_("Under these rules it takes exactly five"))};
}

/* In the opening, the card's note and buttons belong to a step, so that is named. */
static GomokuMessage describe_return(const GomokuState *state)
{
    if (gomoku_state_get_step(state) == GOMOKU_STEP_PLAY)
        return make_message(_("Welcome back"), _("Your game is as you left it"));
    g_auto(GomokuMessage) step = gomoku_describe_step(state);
    return make_message(_("Welcome back"), step.title);
}

GomokuMessage gomoku_describe_situation(GomokuSession *session)
{
    const GomokuState *state = gomoku_session_get_state(session);
    const GomokuGame *game = &state->game;
    const GomokuRow overline = gomoku_state_find_fresh_overline(state);
    const GomokuPoint hint = gomoku_session_get_hint(session);
    const GomokuAct decision = gomoku_session_get_hinted_decision(session);
    const GomokuHint *advice = gomoku_session_get_advice(session);
    const GomokuBlunder *warning = gomoku_session_get_warning(session);

    if (gomoku_session_is_paused(session))
        return make_message(_("The clocks are stopped"),
                            _("The board is hidden until you continue"));
    if (gomoku_session_is_suspended(session))
        return describe_return(state);
    if (gomoku_session_is_seeking_hint(session))
        return make_message(_("Looking for a good move…"), NULL);
    if (warning != NULL)
        return gomoku_describe_warning(warning);
    if (advice != NULL)
        return gomoku_describe_hint(advice);
    if (hint != GOMOKU_NO_POINT || decision != GOMOKU_NO_POINT)
        return gomoku_advise_act(state, hint != GOMOKU_NO_POINT ? hint : decision);
    const GomokuMessage conditions = describe_conditions(session);
    if (conditions.title != NULL)
        return conditions;
    if (overline.length > 0)
        return describe_overline(overline.length);
    if (game->n_moves < 2 && !state->setup.is_tournament && gomoku_session_is_persons_turn(session))
        return make_message(gomoku_rules_need_exact_five(&game->board.rules, game->turn)
                                ? _("Get exactly five in a row to win")
                                : _("Get five in a row to win"),
                            _("Put a stone where two lines cross"));
    return (GomokuMessage){0};
}

const char *gomoku_explain_ban(GomokuBan ban, bool binds_both)
{
    if (ban == GOMOKU_BAN_DOUBLE_THREE)
        return binds_both ? _("Nobody may make two open threes at once")
                          : _("Black may not make two open threes at once");
    if (ban == GOMOKU_BAN_DOUBLE_FOUR)
        return binds_both ? _("Nobody may make two fours at once")
                          : _("Black may not make two fours at once");
    return binds_both ? _("Nobody may make six or more in a row")
                      : _("Black may not make six or more in a row");
}

GomokuMessage gomoku_describe_refusal(const GomokuGame *game, GomokuPoint point,
                                      const GError *error)
{
    if (g_error_matches(error, GOMOKU_ERROR, GOMOKU_ERROR_FORBIDDEN))
        return (GomokuMessage){
            g_strdup_printf(_("%s is forbidden"), gomoku_point_label(point).text),
            g_strdup(gomoku_explain_ban(gomoku_game_get_ban(game, point),
                                        gomoku_rules_bind(&game->board.rules, GOMOKU_WHITE)))};
    return make_message(error->message, NULL);
}
