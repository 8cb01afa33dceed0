#include "rules/opening.h"

#include <glib/gi18n-lib.h>

static const char *const names[GOMOKU_N_OPENINGS] = {"none", "swap2", "swap", "pro", "long-pro"};

const char *gomoku_opening_get_name(GomokuOpening opening)
{
    return names[opening];
}

bool gomoku_opening_parse(const char *text, GomokuOpening *opening)
{
    for (GomokuOpening i = GOMOKU_OPENING_NONE; i < GOMOKU_N_OPENINGS; i++) {
        if (g_str_equal(text, names[i])) {
            *opening = i;
            return true;
        }
    }
    return false;
}

int gomoku_opening_get_closed_side(GomokuOpening opening)
{
    if (opening == GOMOKU_OPENING_PRO)
        return 5;
    return opening == GOMOKU_OPENING_LONG_PRO ? 7 : 0;
}

static bool has_added_two(const GomokuProcedure *procedure)
{
    return procedure->n_decisions > 0 && procedure->decisions[0] == GOMOKU_ADD_TWO;
}

bool gomoku_procedure_has_settled_colors(const GomokuProcedure *procedure)
{
    return !gomoku_opening_has_swap(procedure->opening) ||
           procedure->n_decisions == (has_added_two(procedure) ? 2 : 1);
}

bool gomoku_procedure_has_swapped(const GomokuProcedure *procedure)
{
    if (procedure->n_decisions == 2)
        return procedure->decisions[1] == GOMOKU_TAKE_WHITE;
    return procedure->n_decisions == 1 && procedure->decisions[0] == GOMOKU_TAKE_BLACK;
}

int gomoku_procedure_count_stones(const GomokuProcedure *procedure)
{
    if (procedure->opening == GOMOKU_OPENING_NONE)
        return 0;
    return has_added_two(procedure) ? GOMOKU_COUNTER_OFFER_STONES : GOMOKU_OFFER_STONES;
}

GomokuStep gomoku_procedure_get_step(const GomokuProcedure *procedure, const GomokuGame *game)
{
    if (gomoku_opening_get_closed_side(procedure->opening) > 0) {
        if (game->n_moves == 0)
            return GOMOKU_STEP_CENTRE;
        return game->n_moves == 2 ? GOMOKU_STEP_OUTSIDE : GOMOKU_STEP_PLAY;
    }
    if (gomoku_procedure_has_settled_colors(procedure))
        return GOMOKU_STEP_PLAY;

    const bool is_placed = game->n_moves >= gomoku_procedure_count_stones(procedure);
    if (has_added_two(procedure))
        return is_placed ? GOMOKU_STEP_CHOOSE_AGAIN : GOMOKU_STEP_ADD;
    return is_placed ? GOMOKU_STEP_CHOOSE : GOMOKU_STEP_OFFER;
}

bool gomoku_procedure_is_openers_turn(const GomokuProcedure *procedure, const GomokuGame *game)
{
    if (!gomoku_procedure_has_settled_colors(procedure)) {
        const GomokuStep step = gomoku_procedure_get_step(procedure, game);
        return step == GOMOKU_STEP_OFFER || step == GOMOKU_STEP_CHOOSE_AGAIN;
    }
    return (game->turn == GOMOKU_BLACK) != gomoku_procedure_has_swapped(procedure);
}

bool gomoku_procedure_closes(const GomokuProcedure *procedure, const GomokuGame *game,
                             GomokuPoint point)
{
    const int centre = game->board.rules.size / 2;
    const int distance =
        MAX(ABS(gomoku_point_column(point) - centre), ABS(gomoku_point_row(point) - centre));
    const GomokuStep step = gomoku_procedure_get_step(procedure, game);
    if (step == GOMOKU_STEP_CENTRE)
        return distance > 0;
    return step == GOMOKU_STEP_OUTSIDE &&
           distance <= gomoku_opening_get_closed_side(procedure->opening) / 2;
}

static bool refuse(const char *cause, GError **error)
{
    g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID, cause);
    return false;
}

static bool decide(GomokuProcedure *procedure, GomokuStep step, GomokuAct decision, GError **error)
{
    const bool may_add = step == GOMOKU_STEP_CHOOSE && procedure->opening == GOMOKU_OPENING_SWAP2;
    if (!gomoku_step_is_choice(step) || (decision == GOMOKU_ADD_TWO && !may_add))
        return refuse(_("That choice is not open now"), error);
    procedure->decisions[procedure->n_decisions++] = decision;
    return true;
}

static bool check_placing(const GomokuProcedure *procedure, const GomokuGame *game,
                          GomokuPoint point, GError **error)
{
    const GomokuStep step = gomoku_procedure_get_step(procedure, game);
    if (gomoku_step_is_choice(step))
        return refuse(_("Make your choice first"), error);
    if (point == GOMOKU_PASS && game->n_moves < gomoku_procedure_count_stones(procedure))
        return refuse(_("Nobody may pass in the opening"), error);
    if (!gomoku_point_is_on_board(point, game->board.rules.size) ||
        !gomoku_procedure_closes(procedure, game, point))
        return true;
    return refuse(step == GOMOKU_STEP_CENTRE ? _("The first stone goes in the centre")
                                             : _("This stone goes outside the shaded square"),
                  error);
}

bool gomoku_procedure_act(GomokuProcedure *procedure, GomokuGame *game, GomokuAct act,
                          GError **error)
{
    if (game->result != GOMOKU_RESULT_NONE) {
        g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_GAME_OVER, _("The game is over"));
        return false;
    }
    if (gomoku_act_is_decision(act))
        return decide(procedure, gomoku_procedure_get_step(procedure, game), act, error);
    return check_placing(procedure, game, act, error) && gomoku_game_play(game, act, error);
}

GomokuAct gomoku_procedure_undo(GomokuProcedure *procedure, GomokuGame *game)
{
    const int decided_at =
        procedure->n_decisions == 2 ? GOMOKU_COUNTER_OFFER_STONES : GOMOKU_OFFER_STONES;
    if (procedure->n_decisions > 0 && game->n_moves == decided_at)
        return procedure->decisions[--procedure->n_decisions];
    return gomoku_game_undo(game);
}
