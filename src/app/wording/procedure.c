#include "app/wording/procedure.h"

#include <glib/gi18n.h>

static const GomokuStep *get_step(const GomokuState *state)
{
    return gomoku_procedure_get_step(&state->procedure);
}

static bool is_renjus(const GomokuState *state)
{
    return gomoku_opening_is_renjus(state->setup.opening);
}

static const GomokuLogEntry *find_last_choice(const GomokuState *state)
{
    return gomoku_procedure_find_last(&state->procedure, GOMOKU_STEP_SWAP);
}

static int get_seat(const GomokuState *state, const GomokuLogEntry *entry)
{
    return gomoku_state_get_opener(state) ^ !entry->by_opener;
}

static char *say_of_actor(const GomokuState *state, const char *to_you, const char *of_another)
{
    return gomoku_say_of_seat(&state->setup, gomoku_state_get_actor(state), to_you, of_another);
}

static char *say_of_other(const GomokuState *state, const char *to_you, const char *of_another)
{
    return gomoku_say_of_seat(&state->setup, 1 - gomoku_state_get_actor(state), to_you, of_another);
}

/* Takes both, either of which may be NULL. */
static char *join(char *first, char *second)
{
    if (first == NULL || second == NULL)
        return first != NULL ? first : second;
    char *both = g_strjoin(" · ", first, second, NULL);
    g_free(first);
    g_free(second);
    return both;
}

/* "B (I7)". */
static char *name_offer(const GomokuOffers *offers, int index)
{
    /* Translators: an offered fifth move's letter, and its point: "B (I7)". */
    return g_strdup_printf(C_("an offer", "%s (%s)"), gomoku_offer_get_letter(index),
                           gomoku_point_label(offers->points[index]).text);
}

static char *name_offered_point(const GomokuState *state, GomokuPoint point)
{
    const GomokuOffers offers = gomoku_procedure_get_offers(&state->procedure);
    return name_offer(&offers, gomoku_offers_find(&offers, point));
}

static char *title_stone(const GomokuState *state)
{
    const int actor = gomoku_state_get_actor(state);
    const int number = state->game.n_moves + 1;
    if (number == 1)
        return say_of_actor(state, _("You start"), _("%s starts"));
    if (gomoku_setup_is_you(&state->setup, actor))
        return g_strdup_printf(_("You play stone %d"), number);
    /* Translators: here and in the sentences like it, %s is a player's name or a level. */
    return g_strdup_printf(_("%s plays stone %d"), gomoku_get_seat_title(&state->setup, actor),
                           number);
}

static char *title_offering(const GomokuState *state)
{
    const int actor = gomoku_state_get_actor(state);
    const int count = gomoku_procedure_count_offers(&state->procedure);
    if (gomoku_setup_is_you(&state->setup, actor))
        return g_strdup_printf(
            ngettext("You offer %d fifth move", "You offer %d fifth moves", count), count);
    return g_strdup_printf(ngettext("%s offers %d fifth move", "%s offers %d fifth moves", count),
                           gomoku_get_seat_title(&state->setup, actor), count);
}

static char *title_choice(const GomokuState *state)
{
    if (is_renjus(state) && get_step(state)->branch == NULL)
        return say_of_actor(state, _("You may swap"), _("%s may swap"));
    if (!is_renjus(state) && find_last_choice(state) != NULL)
        return say_of_actor(state, _("You choose a colour"), _("%s chooses a colour"));
    return say_of_actor(state, _("You choose"), _("%s chooses"));
}

static char *title_step(const GomokuState *state)
{
    const GomokuStep *step = get_step(state);
    switch (step->kind) {
    case GOMOKU_STEP_PLAY:
        return say_of_actor(state, _("You move next"), _("%s moves next"));
    case GOMOKU_STEP_SWAP:
        return title_choice(state);
    case GOMOKU_STEP_DECLARE:
        return say_of_actor(state, _("You declare a number"), _("%s declares a number"));
    case GOMOKU_STEP_OFFER:
        return title_offering(state);
    case GOMOKU_STEP_SELECT:
        return say_of_actor(state, _("You keep one fifth move"), _("%s keeps one fifth move"));
    case GOMOKU_STEP_PLACE:
        break;
    }
    if (step->n_acts == 1)
        return title_stone(state);
    if (find_last_choice(state) != NULL)
        return say_of_actor(state, _("You add two stones"), _("%s adds two stones"));
    return say_of_actor(state, _("You place three stones"), _("%s places three stones"));
}

static char *describe_place(const GomokuState *state)
{
    const GomokuStep *step = get_step(state);
    const bool black = state->game.turn == GOMOKU_BLACK;
    if (step->inside == 1)
        return g_strdup(_("In the centre of the board"));
    if (step->inside > 1)
        return g_strdup_printf(black ? _("Black, inside the central %d×%d")
                                     : _("White, inside the central %d×%d"),
                               step->inside, step->inside);
    if (step->outside > 0)
        return g_strdup(_("Outside the shaded square"));
    if (step->n_acts == 1)
        return g_strdup(_("White, anywhere"));
    if (gomoku_state_is_computers_turn(state))
        return NULL;
    return g_strdup_printf(black ? _("Stone %d of %d: black") : _("Stone %d of %d: white"),
                           state->game.n_moves + 1,
                           gomoku_procedure_count_stones(&state->procedure));
}

static char *describe_stakes(const GomokuState *state)
{
    const GomokuStep *step = get_step(state);
    const int n_offers = gomoku_procedure_count_offers(&state->procedure);
    if (step->alternative == GOMOKU_ADD_TWO)
        return g_strdup(_("Take a colour, or add two more stones"));
    if (step->alternative == GOMOKU_OFFER_TEN)
        return g_strdup(_("A single stone 5 allows one more swap, and ten offers do not"));
    if (!is_renjus(state) && find_last_choice(state) != NULL)
        return say_of_other(state, _("You added two stones"), _("%s added two stones"));
    if (n_offers > 0)
        return g_strdup_printf(ngettext("Black must offer %d fifth move",
                                        "Black must offer %d fifth moves, and White keeps one",
                                        n_offers),
                               n_offers);
    if (gomoku_procedure_count_most_offers(&state->procedure) == 0)
        return g_strdup(_("Take the colour that stands better"));
    if (state->setup.opening == GOMOKU_OPENING_SOOSORV_8)
        return g_strdup(_("White plays stone 4 and declares a number; then Black may swap"));
    return g_strdup(_("After each stone the other player may swap"));
}

static char *describe_task(const GomokuState *state)
{
    const int n_offered = gomoku_procedure_get_offers(&state->procedure).count;
    switch (get_step(state)->kind) {
    case GOMOKU_STEP_PLACE:
        return describe_place(state);
    case GOMOKU_STEP_SWAP:
        return describe_stakes(state);
    case GOMOKU_STEP_DECLARE:
        return say_of_other(state,
                            _("Black must offer that many fifth moves. A high number helps White, "
                              "but you may swap."),
                            _("Black must offer that many fifth moves. A high number helps White, "
                              "but %s may swap."));
    case GOMOKU_STEP_OFFER:
        if (gomoku_state_is_computers_turn(state))
            return NULL;
        return g_strdup_printf(_("Offer %d of %d"), n_offered + 1,
                               gomoku_procedure_count_offers(&state->procedure));
    default:
        if (gomoku_state_is_computers_turn(state))
            return NULL;
        return g_strdup(_("Choose a lettered point"));
    }
}

/* Whether the other player swapped in the turn that has just ended, if they could. It would be
 * easy to miss, as the computer may follow it with a stone at once. */
static char *describe_last_swap(const GomokuState *state)
{
    const GomokuProcedure *procedure = &state->procedure;
    const int other = 1 - gomoku_state_get_actor(state);
    for (int i = procedure->n_acts - 1; i >= 0 && get_seat(state, &procedure->log[i]) == other;
         i--) {
        const GomokuLogEntry *entry = &procedure->log[i];
        if (entry->step->kind != GOMOKU_STEP_SWAP || entry->act == entry->step->alternative)
            continue;
        if (gomoku_log_entry_is_swap(entry))
            return say_of_other(state, _("You swapped"), _("%s swapped"));
        return say_of_other(state, _("You did not swap"), _("%s did not swap"));
    }
    return NULL;
}

/* NULL unless the colours were chosen, for good. */
static char *describe_choice(const GomokuState *state)
{
    const GomokuLogEntry *choice = find_last_choice(state);
    if (choice == NULL || !gomoku_procedure_has_settled_colors(&state->procedure))
        return NULL;
    const int chooser = get_seat(state, choice);
    if (choice->act == GOMOKU_TAKE_WHITE)
        return gomoku_say_of_seat(&state->setup, chooser, _("You chose White"),
                                  _("%s chose White"));
    return gomoku_say_of_seat(&state->setup, chooser, _("You chose Black"), _("%s chose Black"));
}

static char *describe_selection(const GomokuState *state, const GomokuLogEntry *selection)
{
    const int seat = get_seat(state, selection);
    g_autofree char *offer = name_offered_point(state, selection->act);
    if (gomoku_setup_is_you(&state->setup, seat))
        /* Translators: %s is an offered fifth move, such as "B (I7)". */
        return g_strdup_printf(_("You kept %s"), offer);
    /* Translators: a player's name or a level, and an offered fifth move such as "B (I7)". */
    return g_strdup_printf(_("%s kept %s"), gomoku_get_seat_title(&state->setup, seat), offer);
}

static char *describe_colors(const GomokuSetup *setup)
{
    if (gomoku_setup_has_computer(setup))
        return g_strdup(setup->black_seat == 0 ? _("You play Black") : _("You play White"));
    return g_strdup_printf(_("%s plays Black"), gomoku_get_seat_title(setup, setup->black_seat));
}

/* The computer may move at once, so the message stays until a person has moved. */
static GomokuMessage describe_ending(const GomokuState *state)
{
    const int n_since = state->game.n_moves - gomoku_procedure_count_stones(&state->procedure);
    const GomokuLogEntry *selection =
        gomoku_procedure_find_last(&state->procedure, GOMOKU_STEP_SELECT);
    if (find_last_choice(state) == NULL ||
        n_since > !gomoku_setup_is_person(&state->setup, GOMOKU_WHITE))
        return (GomokuMessage){0};
    return (GomokuMessage){selection != NULL ? describe_selection(state, selection)
                                             : describe_choice(state),
                           describe_colors(&state->setup)};
}

GomokuMessage gomoku_describe_step(const GomokuState *state)
{
    if (gomoku_state_get_step(state) == GOMOKU_STEP_PLAY)
        return describe_ending(state);
    return (GomokuMessage){title_step(state),
                           join(describe_last_swap(state), describe_task(state))};
}

static char *explain_renju_stone(const GomokuState *state)
{
    const GomokuStep *step = get_step(state);
    const int n_offers = gomoku_procedure_count_offers(&state->procedure);
    if (gomoku_procedure_has_settled_colors(&state->procedure))
        return g_strdup_printf(ngettext("Then Black offers %d fifth move.",
                                        "Then Black offers %d fifth moves, and White keeps one.",
                                        n_offers),
                               n_offers);
    if (step[1].kind == GOMOKU_STEP_PLACE)
        return g_strdup(_("The opener places the first three stones, of both colours."));
    if (step[1].kind == GOMOKU_STEP_DECLARE)
        return say_of_other(state, _("Then comes the number of fifth moves, and you may swap."),
                            _("Then comes the number of fifth moves, and %s may swap."));
    if (step[1].alternative == GOMOKU_OFFER_TEN)
        return say_of_other(state, _("Then you may swap, or offer ten fifth moves."),
                            _("Then %s may swap, or offer ten fifth moves."));
    /* The first two stones leave nothing to weigh. */
    return say_of_other(state, _("Then you may swap."),
                        state->game.n_moves < 2 ? _("Then %s may swap.")
                                                : _("Then %s may swap, so keep it even."));
}

char *gomoku_explain_step(const GomokuState *state)
{
    const GomokuStepKind kind = get_step(state)->kind;
    const int side = gomoku_opening_get_closed_side(state->setup.opening);
    if (kind == GOMOKU_STEP_SWAP || kind == GOMOKU_STEP_DECLARE)
        return NULL;
    if (kind == GOMOKU_STEP_OFFER)
        return g_strdup(_("White will keep the weakest. No two may be the same when the board is "
                          "turned or mirrored."));
    if (kind == GOMOKU_STEP_SELECT)
        return g_strdup(_("It becomes Black’s stone 5, so the weakest is best for White, who then "
                          "plays stone 6."));
    if (is_renjus(state))
        return explain_renju_stone(state);
    if (side > 0)
        return g_strdup_printf(_("To offset the first move, Black starts in the centre and puts "
                                 "the next black stone outside the central %d×%d."),
                               side, side);
    if (find_last_choice(state) != NULL)
        return say_of_other(state,
                            _("One white and one black go anywhere. Then you choose your colour."),
                            _("Put one white and one black anywhere. Then %s chooses a colour, so "
                              "keep it even."));
    return say_of_other(state,
                        _("Black, white and black go anywhere. Then you may choose your colour."),
                        _("Put black, white and black anywhere. Then %s may choose a colour, so "
                          "keep it even."));
}

/* Under Renju's procedures a player holds a colour all along, if only until the next swap. */
static bool stays(const GomokuState *state, GomokuAct decision)
{
    return is_renjus(state) &&
           !gomoku_log_entry_is_swap(&(GomokuLogEntry){.step = get_step(state), .act = decision});
}

const char *gomoku_get_decision_title(const GomokuState *state, GomokuAct decision)
{
    if (decision == GOMOKU_TAKE_BLACK)
        return stays(state, decision) ? _("Stay _Black") : _("Take _Black");
    if (decision == GOMOKU_TAKE_WHITE)
        return stays(state, decision) ? _("Stay _White") : _("Take _White");
    return decision == GOMOKU_ADD_TWO ? _("Add _Two") : _("Offer _Ten");
}

char *gomoku_explain_decision(const GomokuState *state, GomokuAct decision)
{
    if (decision == GOMOKU_ADD_TWO)
        return say_of_other(state, _("Then you choose"), _("Then %s chooses"));
    if (decision == GOMOKU_OFFER_TEN)
        return say_of_other(state, _("You keep one"), _("%s keeps one"));
    GomokuState after = *state;
    gomoku_state_act(&after, decision, NULL);
    return title_step(&after);
}

static const char *advise_decision(const GomokuState *state, GomokuAct decision)
{
    if (decision == GOMOKU_TAKE_BLACK)
        return stays(state, decision) ? _("Try staying Black") : _("Try taking Black");
    if (decision == GOMOKU_TAKE_WHITE)
        return stays(state, decision) ? _("Try staying White") : _("Try taking White");
    return decision == GOMOKU_ADD_TWO ? _("Try adding two stones") : _("Try offering ten");
}

GomokuMessage gomoku_advise_act(const GomokuState *state, GomokuAct act)
{
    const GomokuStepKind kind = get_step(state)->kind;
    if (kind == GOMOKU_STEP_SWAP)
        return (GomokuMessage){g_strdup(advise_decision(state, act)), NULL};
    if (kind == GOMOKU_STEP_DECLARE)
        return (GomokuMessage){g_strdup_printf(_("Try declaring %d"), gomoku_act_get_declared(act)),
                               g_strdup(_("That leaves the colours nearest to even"))};
    if (kind == GOMOKU_STEP_OFFER)
        return (GomokuMessage){g_strdup_printf(_("Try offering %s"), gomoku_point_label(act).text),
                               describe_task(state)};
    g_autofree char *point =
        kind == GOMOKU_STEP_SELECT ? name_offered_point(state, act) : gomoku_describe_move(act);
    return (GomokuMessage){g_strdup_printf(_("Try %s"), point),
                           g_strdup(_("The blue ring marks the spot"))};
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

static void append_item(GString *list, const char *item)
{
    g_string_append_printf(list, "%s%s", list->len > 0 ? ", " : "", item);
}

static char *list_swaps(unsigned swaps)
{
    g_autoptr(GString) list = g_string_new(NULL);
    int count = 0;
    for (int n_stones = 1; swaps >> n_stones != 0; n_stones++) {
        g_autofree char *number = g_strdup_printf("%d", n_stones);
        if (swaps >> n_stones & 1) {
            append_item(list, number);
            count++;
        }
    }
    /* Translators: %s is a list of numbers, such as "1, 3". */
    return g_strdup_printf(ngettext("Swapped after move %s", "Swapped after moves %s", count),
                           list->str);
}

static char *list_offers(const GomokuOffers *offers)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; i < offers->count; i++) {
        g_autofree char *offer = name_offer(offers, i);
        append_item(list, offer);
    }
    /* Translators: %s is a list of fifth moves, such as "A (H7), B (I7)". */
    return g_strdup_printf(_("Offered: %s"), list->str);
}

char *gomoku_describe_recorded_opening(const GomokuRecordedOpening *opening)
{
    const int n_declared = opening->n_declared;
    g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    if (opening->has_added_two)
        g_ptr_array_add(lines, g_strdup(_("The second player added two stones")));
    if (opening->swaps != 0)
        g_ptr_array_add(lines, list_swaps(opening->swaps));
    else if (opening->is_settled)
        g_ptr_array_add(lines, g_strdup(_("Nobody swapped")));
    if (n_declared > 0)
        g_ptr_array_add(lines, g_strdup_printf(ngettext("%d fifth move declared",
                                                        "%d fifth moves declared", n_declared),
                                               n_declared));
    if (opening->offers.count > 0)
        g_ptr_array_add(lines, list_offers(&opening->offers));
    if (opening->kept >= 0) {
        g_autofree char *offer = name_offer(&opening->offers, opening->kept);
        /* Translators: %s is an offered fifth move, such as "B (I7)". */
        g_ptr_array_add(lines, g_strdup_printf(_("White kept %s"), offer));
    }
    return lines->len > 0 ? g_strjoinv("\n", (GStrv)lines->pdata) : NULL;
}

char *gomoku_tag_opening_move(const GomokuRecordedOpening *opening, int number)
{
    const int fifth = GOMOKU_STONES_BEFORE_OFFERS + 1;
    if (number <= fifth && opening->swaps >> number & 1)
        return g_strdup(C_("after a move", "Swap"));
    if (number == fifth && opening->kept >= 0)
        /* Translators: beside the fifth move, which was one of so many that were offered. */
        return g_strdup_printf(_("1 of %d"), opening->offers.count);
    return NULL;
}
