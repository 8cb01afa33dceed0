#include "rules/opening.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
#define STEP(what, who, ...) \
    {.kind = GOMOKU_STEP_##what, .actor = GOMOKU_##who, .n_acts = __VA_ARGS__}
#define END STEP(PLAY, EMPTY, 0)

enum { AS_DECLARED = 0 };

static const GomokuStep none[] = {END};

static const GomokuStep swap[] = {
    STEP(PLACE, BLACK, 3),
    STEP(SWAP, WHITE, 1),
    END,
};

static const GomokuStep swap2_adding_two[] = {
    STEP(PLACE, WHITE, 2),
    STEP(SWAP, BLACK, 1),
    END,
};

static const GomokuStep swap2[] = {
    STEP(PLACE, BLACK, 3),
    STEP(SWAP, WHITE, 1, .alternative = GOMOKU_ADD_TWO, .branch = swap2_adding_two),
    END,
};

static const GomokuStep pro[] = {
    STEP(PLACE, BLACK, 1, .inside = 1),
    STEP(PLAY, WHITE, 1),
    STEP(PLACE, BLACK, 1, .outside = 5),
    END,
};

static const GomokuStep long_pro[] = {
    STEP(PLACE, BLACK, 1, .inside = 1),
    STEP(PLAY, WHITE, 1),
    STEP(PLACE, BLACK, 1, .outside = 7),
    END,
};

/* One of Renju's 26 openings, all placed by the opener. */
#define FIRST_THREE_STONES \
    STEP(PLACE, BLACK, 1, .inside = 1), \
    STEP(PLACE, BLACK, 1, .inside = 3), \
    STEP(PLACE, BLACK, 1, .inside = 5)

static const GomokuStep rif[] = {
    FIRST_THREE_STONES,
    STEP(SWAP, WHITE, 1),
    STEP(PLACE, WHITE, 1),
    STEP(OFFER, BLACK, 2),
    STEP(SELECT, WHITE, 1),
    END,
};

static const GomokuStep yamaguchi[] = {
    FIRST_THREE_STONES,
    STEP(DECLARE, BLACK, 1, .max_declared = GOMOKU_MAX_OFFERS),
    STEP(SWAP, WHITE, 1),
    STEP(PLACE, WHITE, 1),
    STEP(OFFER, BLACK, AS_DECLARED),
    STEP(SELECT, WHITE, 1),
    END,
};

static const GomokuStep soosorv_8[] = {
    FIRST_THREE_STONES,
    STEP(SWAP, WHITE, 1),
    STEP(PLACE, WHITE, 1),
    STEP(DECLARE, WHITE, 1, .max_declared = 8),
    STEP(SWAP, BLACK, 1),
    STEP(OFFER, BLACK, AS_DECLARED),
    STEP(SELECT, WHITE, 1),
    END,
};

static const GomokuStep taraguchi_offering_ten[] = {
    STEP(OFFER, BLACK, 10),
    STEP(SELECT, WHITE, 1),
    END,
};

static const GomokuStep taraguchi_10[] = {
    STEP(PLACE, BLACK, 1, .inside = 1),
    STEP(SWAP, WHITE, 1),
    STEP(PLACE, WHITE, 1, .inside = 3),
    STEP(SWAP, BLACK, 1),
    STEP(PLACE, BLACK, 1, .inside = 5),
    STEP(SWAP, WHITE, 1),
    STEP(PLACE, WHITE, 1, .inside = 7),
    STEP(SWAP, BLACK, 1, .alternative = GOMOKU_OFFER_TEN, .branch = taraguchi_offering_ten),
    STEP(PLACE, BLACK, 1, .inside = 9),
    STEP(SWAP, WHITE, 1),
    END,
};
/* clang-format on */

static const struct {
    const char *name;
    const GomokuStep *steps;
} openings[GOMOKU_N_OPENINGS] = {
    [GOMOKU_OPENING_NONE] = {"none", none},
    [GOMOKU_OPENING_SWAP2] = {"swap2", swap2},
    [GOMOKU_OPENING_SWAP] = {"swap", swap},
    [GOMOKU_OPENING_PRO] = {"pro", pro},
    [GOMOKU_OPENING_LONG_PRO] = {"long-pro", long_pro},
    [GOMOKU_OPENING_RIF] = {"rif", rif},
    [GOMOKU_OPENING_YAMAGUCHI] = {"yamaguchi", yamaguchi},
    [GOMOKU_OPENING_SOOSORV_8] = {"soosorv-8", soosorv_8},
    [GOMOKU_OPENING_TARAGUCHI_10] = {"taraguchi-10", taraguchi_10},
};

static bool is_end(const GomokuStep *step)
{
    return step->actor == GOMOKU_EMPTY;
}

const char *gomoku_opening_get_name(GomokuOpening opening)
{
    return openings[opening].name;
}

bool gomoku_opening_parse(const char *text, GomokuOpening *opening)
{
    for (int i = 0; i < GOMOKU_N_OPENINGS; i++) {
        if (g_str_equal(text, openings[i].name)) {
            *opening = i;
            return true;
        }
    }
    return false;
}

bool gomoku_opening_fits(GomokuOpening opening, const GomokuRules *rules)
{
    if (gomoku_opening_is_renjus(opening))
        return gomoku_rules_get_preset(rules) == GOMOKU_PRESET_RENJU;
    return opening == GOMOKU_OPENING_NONE || rules->size >= GOMOKU_STANDARD_SIZE;
}

static int count_stones_from(const GomokuStep *step)
{
    int count = 0;
    for (; !is_end(step); step++)
        count += gomoku_step_adds_stones(step) ? step->n_acts : 0;
    return count;
}

int gomoku_opening_count_stones(GomokuOpening opening)
{
    const GomokuStep *step = openings[opening].steps;
    const int total = count_stones_from(step);
    while (!is_end(step) && step->branch == NULL)
        step++;
    if (is_end(step))
        return total;
    return MAX(total, total - count_stones_from(step) + count_stones_from(step->branch));
}

bool gomoku_opening_has_swap(GomokuOpening opening)
{
    return !gomoku_procedure_has_settled_colors(&(GomokuProcedure){.opening = opening});
}

int gomoku_opening_get_closed_side(GomokuOpening opening)
{
    const GomokuStep *step = openings[opening].steps;
    while (!is_end(step) && step->outside == 0)
        step++;
    return step->outside;
}

int gomoku_offers_find(const GomokuOffers *offers, GomokuPoint point)
{
    int index = offers->count - 1;
    while (index >= 0 && offers->points[index] != point)
        index--;
    return index;
}

void gomoku_offers_add(GomokuOffers *offers, GomokuPoint point)
{
    if (offers->count < GOMOKU_MAX_OFFERS && gomoku_offers_find(offers, point) < 0)
        offers->points[offers->count++] = point;
}

const char *gomoku_offer_get_letter(int index)
{
    static const char letters[GOMOKU_MAX_OFFERS][2] = {"A", "B", "C", "D", "E", "F", "G",
                                                       "H", "I", "J", "K", "L", "M", "N",
                                                       "O", "P", "Q", "R", "S", "T"};
    return letters[index];
}

const GomokuLogEntry *gomoku_procedure_find_last(const GomokuProcedure *procedure,
                                                 GomokuStepKind kind)
{
    for (int i = procedure->n_acts - 1; i >= 0; i--) {
        if (procedure->log[i].step->kind == kind)
            return &procedure->log[i];
    }
    return NULL;
}

static const GomokuStep *get_step_after(const GomokuLogEntry *entry)
{
    const GomokuStep *step = entry->step;
    return step->branch != NULL && entry->act == step->alternative ? step->branch : step + 1;
}

/* 0 while the number is still to be declared. */
static int count_acts(const GomokuProcedure *procedure, const GomokuStep *step)
{
    const GomokuLogEntry *declaration = gomoku_procedure_find_last(procedure, GOMOKU_STEP_DECLARE);
    return step->n_acts == AS_DECLARED && declaration != NULL
               ? gomoku_act_get_declared(declaration->act)
               : step->n_acts;
}

const GomokuStep *gomoku_procedure_get_step(const GomokuProcedure *procedure)
{
    if (procedure->n_acts == 0)
        return openings[procedure->opening].steps;
    const GomokuLogEntry *last = &procedure->log[procedure->n_acts - 1];
    int n_left = count_acts(procedure, last->step);
    for (int i = 0; i < procedure->n_acts; i++)
        n_left -= procedure->log[i].step == last->step;
    return n_left > 0 ? last->step : get_step_after(last);
}

bool gomoku_procedure_has_settled_colors(const GomokuProcedure *procedure)
{
    const GomokuStep *step = gomoku_procedure_get_step(procedure);
    while (!is_end(step) && step->kind != GOMOKU_STEP_SWAP)
        step++;
    return is_end(step);
}

bool gomoku_procedure_has_swapped(const GomokuProcedure *procedure)
{
    bool has_swapped = false;
    for (int i = 0; i < procedure->n_acts; i++)
        has_swapped ^= gomoku_log_entry_is_swap(&procedure->log[i]);
    return has_swapped;
}

bool gomoku_procedure_is_openers_turn(const GomokuProcedure *procedure, const GomokuGame *game)
{
    const GomokuStep *step = gomoku_procedure_get_step(procedure);
    const GomokuColor actor = is_end(step) ? game->turn : step->actor;
    return (actor == GOMOKU_BLACK) != gomoku_procedure_has_swapped(procedure);
}

static int count_logged_stones(const GomokuProcedure *procedure, const GomokuStep *except)
{
    int count = 0;
    for (int i = 0; i < procedure->n_acts; i++)
        count +=
            procedure->log[i].step != except && gomoku_step_adds_stones(procedure->log[i].step);
    return count;
}

int gomoku_procedure_count_stones(const GomokuProcedure *procedure)
{
    const GomokuStep *step = gomoku_procedure_get_step(procedure);
    return count_logged_stones(procedure, step) + count_stones_from(step);
}

int gomoku_procedure_count_offers(const GomokuProcedure *procedure)
{
    const GomokuLogEntry *offer = gomoku_procedure_find_last(procedure, GOMOKU_STEP_OFFER);
    const GomokuStep *step = offer != NULL ? offer->step : gomoku_procedure_get_step(procedure);
    while (!is_end(step) && step->kind != GOMOKU_STEP_OFFER)
        step++;
    return is_end(step) ? 0 : count_acts(procedure, step);
}

int gomoku_procedure_count_most_offers(const GomokuProcedure *procedure)
{
    int most = gomoku_procedure_count_offers(procedure);
    for (const GomokuStep *step = gomoku_procedure_get_step(procedure); !is_end(step); step++) {
        most = MAX(most, step->max_declared);
        if (step->branch != NULL && step->branch->kind == GOMOKU_STEP_OFFER)
            most = MAX(most, step->branch->n_acts);
    }
    return most;
}

GomokuOffers gomoku_procedure_get_offers(const GomokuProcedure *procedure)
{
    GomokuOffers offers = {0};
    for (int i = 0; i < procedure->n_acts; i++) {
        if (procedure->log[i].step->kind == GOMOKU_STEP_OFFER)
            offers.points[offers.count++] = procedure->log[i].act;
    }
    return offers;
}

bool gomoku_procedure_closes(const GomokuProcedure *procedure, const GomokuGame *game,
                             GomokuPoint point)
{
    const GomokuStep *step = gomoku_procedure_get_step(procedure);
    const int centre = game->board.rules.size / 2;
    const int distance =
        MAX(ABS(gomoku_point_column(point) - centre), ABS(gomoku_point_row(point) - centre));
    const int side = 2 * distance + 1; /* of the smallest central square that holds the point */
    return side <= step->outside || (step->inside > 0 && side > step->inside);
}

G_GNUC_PRINTF(2, 3) static bool refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error,
                      g_error_new_valist(GOMOKU_ERROR, GOMOKU_ERROR_INVALID, format, arguments));
    va_end(arguments);
    return false;
}

static bool refuse_undeclared(const GomokuStep *step, GError **error)
{
    return refuse(error, _("Declare a number from 1 to %d"), step->max_declared);
}

static bool check_decision(const GomokuStep *step, GomokuAct decision, GError **error)
{
    const int declared = gomoku_act_get_declared(decision);
    if (step->kind == GOMOKU_STEP_DECLARE)
        return (declared >= 1 && declared <= step->max_declared) || refuse_undeclared(step, error);
    if (step->kind == GOMOKU_STEP_SWAP &&
        (decision == GOMOKU_TAKE_BLACK || decision == GOMOKU_TAKE_WHITE ||
         decision == step->alternative))
        return true;
    return refuse(error, _("That choice is not open now"));
}

static bool is_offered(const GomokuProcedure *procedure, GomokuPoint point)
{
    const GomokuOffers offers = gomoku_procedure_get_offers(procedure);
    return gomoku_offers_find(&offers, point) >= 0;
}

static bool check_offer(const GomokuProcedure *procedure, const GomokuBoard *board,
                        GomokuPoint point, GError **error)
{
    if (is_offered(procedure, point))
        return refuse(error, _("%s is already offered"), gomoku_point_label(point).text);
    for (int symmetry = 1; symmetry < GOMOKU_N_SYMMETRIES; symmetry++) {
        const GomokuPoint image = gomoku_point_transform(point, symmetry, board->rules.size);
        if (is_offered(procedure, image) && gomoku_board_has_symmetry(board, symmetry))
            return refuse(error, _("%s is symmetrical to %s, which is already offered"),
                          gomoku_point_label(point).text, gomoku_point_label(image).text);
    }
    return true;
}

/* What the procedure has against a point. The game has its own say afterwards. */
static bool check_point(const GomokuProcedure *procedure, const GomokuGame *game, GomokuPoint point,
                        GError **error)
{
    const GomokuStep *step = gomoku_procedure_get_step(procedure);
    if (step->kind == GOMOKU_STEP_DECLARE)
        return refuse_undeclared(step, error);
    if (step->kind == GOMOKU_STEP_SWAP)
        return refuse(error, _("Make your choice first"));
    if (point == GOMOKU_PASS && !is_end(step))
        return refuse(error, _("Nobody may pass in the opening"));
    if (!gomoku_point_is_on_board(point, game->board.rules.size))
        return true;
    if (step->kind == GOMOKU_STEP_OFFER)
        return check_offer(procedure, &game->board, point, error);
    if (step->kind == GOMOKU_STEP_SELECT && !is_offered(procedure, point))
        return refuse(error, _("Choose one of the offered moves"));
    if (!gomoku_procedure_closes(procedure, game, point))
        return true;
    if (step->inside > 1)
        return refuse(error, _("This stone goes inside the central %d×%d"), step->inside,
                      step->inside);
    return refuse(error, step->inside == 1 ? _("The first stone goes in the centre")
                                           : _("This stone goes outside the shaded square"));
}

bool gomoku_procedure_act(GomokuProcedure *procedure, GomokuGame *game, GomokuAct act,
                          GError **error)
{
    if (game->result != GOMOKU_RESULT_NONE) {
        g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_GAME_OVER, _("The game is over"));
        return false;
    }
    const GomokuLogEntry entry = {gomoku_procedure_get_step(procedure), act,
                                  gomoku_procedure_is_openers_turn(procedure, game)};
    if (gomoku_act_is_decision(act)) {
        if (!check_decision(entry.step, act, error))
            return false;
    } else if (!check_point(procedure, game, act, error) || !gomoku_game_play(game, act, error)) {
        return false;
    } else if (entry.step->kind == GOMOKU_STEP_OFFER) {
        gomoku_game_undo(game); /* it had to be legal, but is no stone */
    }
    if (!is_end(entry.step))
        procedure->log[procedure->n_acts++] = entry;
    return true;
}

GomokuAct gomoku_procedure_undo(GomokuProcedure *procedure, GomokuGame *game)
{
    if (procedure->n_acts == 0 || game->n_moves > count_logged_stones(procedure, NULL))
        return gomoku_game_undo(game);
    const GomokuLogEntry *last = &procedure->log[--procedure->n_acts];
    return gomoku_step_adds_stones(last->step) ? gomoku_game_undo(game) : last->act;
}
