#include "app/wording/tournament.h"

#include <glib/gi18n.h>

enum { SECOND_MS = 1000, MINUTE_S = 60, HOUR_S = 3600 };

char *gomoku_describe_time_control(const GomokuTimeControl *control)
{
    const int minutes = MAX(control->main_ms / SECOND_MS / MINUTE_S, 1);
    /* Translators: a clock's minutes, and the seconds added after each move. */
    return g_strdup_printf(_("%d min + %d s"), minutes, control->increment_ms / SECOND_MS);
}

char *gomoku_format_time_left(int ms)
{
    const int seconds = (ms + SECOND_MS - 1) / SECOND_MS;
    if (seconds < HOUR_S)
        return g_strdup_printf("%d:%02d", seconds / MINUTE_S, seconds % MINUTE_S);
    return g_strdup_printf("%d:%02d:%02d", seconds / HOUR_S, seconds % HOUR_S / MINUTE_S,
                           seconds % MINUTE_S);
}

/* One of two sentences about a seat. The second has a %s for its name. */
static char *say(const GomokuState *state, int seat, const char *to_you, const char *of_another)
{
    if (gomoku_setup_is_you(&state->setup, seat))
        return g_strdup(to_you);
    GString *text = g_string_new(of_another);
    g_string_replace(text, "%s", gomoku_get_seat_title(&state->setup, seat), 1);
    return g_string_free(text, FALSE);
}

static char *describe_next_stone(const GomokuState *state)
{
    const bool black = state->game.turn == GOMOKU_BLACK;
    if (gomoku_state_is_computers_turn(state))
        return NULL;
    return g_strdup_printf(black ? _("Stone %d of %d: black") : _("Stone %d of %d: white"),
                           state->game.n_moves + 1,
                           gomoku_procedure_count_stones(&state->procedure));
}

static const GomokuLogEntry *find_last_choice(const GomokuState *state)
{
    return gomoku_procedure_find_last(&state->procedure, GOMOKU_STEP_SWAP);
}

/* NULL unless the colours were chosen, for good. */
static char *describe_choice(const GomokuState *state)
{
    const GomokuLogEntry *choice = find_last_choice(state);
    if (choice == NULL || !gomoku_procedure_has_settled_colors(&state->procedure))
        return NULL;
    const int chooser = gomoku_state_get_opener(state) ^ !choice->by_opener;
    if (choice->act == GOMOKU_TAKE_BLACK)
        /* Translators: here and in the sentences like it, %s is a player's name or a level. */
        return say(state, chooser, _("You chose Black"), _("%s chose Black"));
    return say(state, chooser, _("You chose White"), _("%s chose White"));
}

static char *describe_colors(const GomokuState *state)
{
    const GomokuSetup *setup = &state->setup;
    if (gomoku_setup_has_computer(setup))
        return g_strdup(setup->black_seat == 0 ? _("You play Black") : _("You play White"));
    return g_strdup_printf(_("%s plays Black"), gomoku_get_seat_title(setup, setup->black_seat));
}

/* The computer may move at once, so the message stays until a person has moved. */
static GomokuMessage describe_fresh_choice(const GomokuState *state)
{
    const int n_since = state->game.n_moves - gomoku_procedure_count_stones(&state->procedure);
    if (find_last_choice(state) == NULL ||
        n_since > !gomoku_setup_is_person(&state->setup, GOMOKU_WHITE))
        return (GomokuMessage){0};
    return (GomokuMessage){describe_choice(state), describe_colors(state)};
}

static GomokuMessage describe_step(const GomokuState *state)
{
    const GomokuStep *step = gomoku_procedure_get_step(&state->procedure);
    const int actor = gomoku_state_get_actor(state);
    const bool has_added_two = find_last_choice(state) != NULL;
    if (gomoku_state_get_step(state) == GOMOKU_STEP_PLAY)
        return describe_fresh_choice(state);
    if (step->kind == GOMOKU_STEP_SWAP && has_added_two)
        return (GomokuMessage){
            say(state, actor, _("You choose a colour"), _("%s chooses a colour")),
            say(state, 1 - actor, _("You added two stones"), _("%s added two stones"))};
    if (step->kind == GOMOKU_STEP_SWAP)
        return (GomokuMessage){say(state, actor, _("You choose"), _("%s chooses")),
                               g_strdup(step->branch != NULL
                                            ? _("Take a colour, or add two more stones")
                                            : _("Take the colour that stands better"))};
    if (step->inside > 0)
        return (GomokuMessage){say(state, actor, _("You start"), _("%s starts")),
                               g_strdup(_("In the centre of the board"))};
    if (step->outside > 0)
        return (GomokuMessage){say(state, actor, _("You play stone 3"), _("%s plays stone 3")),
                               g_strdup(_("Outside the shaded square"))};
    return (GomokuMessage){
        has_added_two ? say(state, actor, _("You add two stones"), _("%s adds two stones"))
                      : say(state, actor, _("You place three stones"), _("%s places three stones")),
        describe_next_stone(state)};
}

static const char *advise_decision(GomokuAct decision)
{
    if (decision == GOMOKU_ADD_TWO)
        return _("Try adding two stones");
    return decision == GOMOKU_TAKE_BLACK ? _("Try taking Black") : _("Try taking White");
}

GomokuMessage gomoku_describe_conditions(GomokuSession *session)
{
    const GomokuState *state = gomoku_session_get_state(session);
    const GomokuAct advice = gomoku_session_get_hinted_decision(session);
    const GomokuDrawOffer offer = gomoku_session_get_draw_offer(session);
    const char *computer = gomoku_get_seat_title(&state->setup, 1);
    const int actor = gomoku_state_get_actor(state);
    if (offer == GOMOKU_DRAW_OFFER_PENDING)
        return (GomokuMessage){g_strdup(_("You offer a draw")), NULL};
    if (offer == GOMOKU_DRAW_OFFER_DECLINED)
        return (GomokuMessage){g_strdup_printf(_("%s declines the draw"), computer),
                               g_strdup(_("It still sees chances"))};
    if (gomoku_act_is_decision(advice))
        return (GomokuMessage){g_strdup(advise_decision(advice)), NULL};

    GomokuMessage message = describe_step(state);
    if (message.title == NULL && gomoku_session_is_persons_turn(session) &&
        gomoku_time_is_low(&state->setup.time, state->time_left_ms[actor]))
        message.title = say(state, actor, _("You are short of time"), _("%s is short of time"));
    return message;
}

char *gomoku_explain_step(const GomokuState *state)
{
    const GomokuStep *step = gomoku_procedure_get_step(&state->procedure);
    const int other = 1 - gomoku_state_get_actor(state);
    const int side = gomoku_opening_get_closed_side(state->setup.opening);
    if (side > 0)
        return g_strdup_printf(_("To offset the first move, Black starts in the centre and puts "
                                 "the next black stone outside the central %d×%d."),
                               side, side);
    if (step->branch != NULL)
        return g_strdup(_("The choice is Black, White, or to add two stones and hand the "
                          "choice back."));
    if (step->kind == GOMOKU_STEP_SWAP)
        return say(state, other, _("You will play the colour that is left."),
                   _("%s will play the colour that is left."));
    if (find_last_choice(state) != NULL)
        return say(state, other,
                   _("One white and one black go anywhere. Then you choose your colour."),
                   _("Put one white and one black anywhere. Then %s chooses a colour, so keep it "
                     "even."));
    return say(state, other,
               _("Black, white and black go anywhere. Then you may choose your colour."),
               _("Put black, white and black anywhere. Then %s may choose a colour, so keep "
                 "it even."));
}

const char *gomoku_get_decision_title(GomokuAct decision)
{
    switch (decision) {
    case GOMOKU_TAKE_BLACK:
        return _("Take _Black");
    case GOMOKU_TAKE_WHITE:
        return _("Take _White");
    case GOMOKU_ADD_TWO:
        return _("Add _Two");
    default:
        return NULL;
    }
}

char *gomoku_explain_decision(const GomokuState *state, GomokuAct decision)
{
    const int actor = gomoku_state_get_actor(state);
    if (decision == GOMOKU_ADD_TWO)
        return say(state, 1 - actor, _("Then you choose"), _("Then %s chooses"));
    return say(state, decision == GOMOKU_TAKE_WHITE ? actor : 1 - actor, _("You move next"),
               _("%s moves next"));
}

char *gomoku_describe_verdict(const GomokuState *state, const GomokuVerdict *verdict)
{
    static const char *const sentences[GOMOKU_N_ADVANTAGES][2] = {
        {N_("The opening was level"), N_("The opening was level")},
        {N_("The opening slightly favoured Black"), N_("The opening slightly favoured White")},
        {N_("The opening clearly favoured Black"), N_("The opening clearly favoured White")},
        {N_("The opening was all but won for Black"), N_("The opening was all but won for White")},
    };
    const char *sentence = _(sentences[verdict->advantage][verdict->favoured == GOMOKU_WHITE]);
    g_autofree char *choice = describe_choice(state);
    return g_strjoin("\n", sentence, choice, NULL);
}

char *gomoku_format_points(int half_points)
{
    if (half_points == 1)
        return g_strdup("½");
    return g_strdup_printf("%d%s", half_points / 2, half_points % 2 == 1 ? "½" : "");
}

static char *format_score(const GomokuMatch *match, int first_seat)
{
    g_autofree char *first = gomoku_format_points(gomoku_match_get_half_points(match, first_seat));
    g_autofree char *second =
        gomoku_format_points(gomoku_match_get_half_points(match, 1 - first_seat));
    return g_strjoin("–", first, second, NULL);
}

char *gomoku_describe_score(const GomokuState *state)
{
    const GomokuMatch match = gomoku_match_get_finished(state);
    g_autofree char *score = format_score(&match, 0);
    if (gomoku_setup_is_best_of(&state->setup))
        /* Translators: %s is the match's score, such as "1–0". */
        return g_strdup_printf(_("Best of %d · Game %d · %s"), state->setup.n_games,
                               state->earlier.n_games + 1, score);
    /* Translators: %s is the match's score, such as "1–0". */
    return g_strdup_printf(_("Game %d of %d · %s"), state->earlier.n_games + 1,
                           state->setup.n_games, score);
}

char *gomoku_describe_match_length(int n_games)
{
    if (gomoku_setup_is_best_of(&(GomokuSetup){.n_games = n_games}))
        /* Translators: a match that ends once a player has won most of so many games. */
        return g_strdup_printf(_("Best of %d"), n_games);
    return g_strdup_printf(ngettext("%d game", "%d games", n_games), n_games);
}

/* `first` and `second` are the seats' half points. */
static char *describe_lead(const GomokuSetup *setup, int first, int second)
{
    g_autofree char *most = gomoku_format_points(MAX(first, second));
    g_autofree char *least = gomoku_format_points(MIN(first, second));
    const int leader = second > first;
    if (first == second)
        /* Translators: a score, such as 2–2. */
        return g_strdup_printf(_("Level at %s–%s"), most, least);
    if (gomoku_setup_is_you(setup, leader))
        return g_strdup_printf(_("You lead %s–%s"), most, least);
    /* Translators: a player's name or a level, and a score such as 3–2. */
    return g_strdup_printf(_("%s leads %s–%s"), gomoku_get_seat_title(setup, leader), most, least);
}

char *gomoku_describe_match_lead(const GomokuState *state)
{
    const GomokuMatch match = gomoku_match_get_finished(state);
    return describe_lead(&state->setup, gomoku_match_get_half_points(&match, 0),
                         gomoku_match_get_half_points(&match, 1));
}

char *gomoku_describe_running_score(const GomokuSetup *setup, const GomokuScore *score)
{
    g_autofree char *lead = describe_lead(setup, 2 * score->wins[0], 2 * score->wins[1]);
    g_autofree char *draws =
        g_strdup_printf(ngettext("%d draw", "%d draws", score->draws), score->draws);
    return g_strjoin(" · ", lead, score->draws > 0 ? draws : NULL, NULL);
}

char *gomoku_describe_match_result(const GomokuState *state)
{
    const GomokuMatch match = gomoku_match_get_finished(state);
    const int lead = gomoku_match_get_half_points(&match, 0) - match.n_games;
    if (!gomoku_setup_is_match(&state->setup) || !gomoku_match_is_over(&match, &state->setup))
        return NULL;
    if (lead == 0)
        return g_strdup(_("The match is drawn"));
    return say(state, lead > 0 ? 0 : 1, _("You win the match"), _("%s wins the match"));
}

char *gomoku_describe_aids(const GomokuSetup *setup, int n_hints, int n_undos)
{
    if (setup->without_hints && !setup->allow_undo)
        return g_strdup(_("no hints or undo"));
    g_autofree char *hints =
        g_strdup_printf(ngettext("hints on, %d used", "hints on, %d used", n_hints), n_hints);
    g_autofree char *undos =
        g_strdup_printf(ngettext("undo on, %d used", "undo on, %d used", n_undos), n_undos);
    if (setup->without_hints || !setup->allow_undo)
        return g_strdup(setup->allow_undo ? undos : hints);
    return g_strjoin(" · ", hints, undos, NULL);
}
