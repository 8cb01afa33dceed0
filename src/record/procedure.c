#include "record/procedure.h"

#include "record/details.h"
#include "record/formats/sgf.h"
#include "record/main-line.h"

/* That property or a later one, or NULL. */
static const GomokuProperty *find(const GomokuProperty *property, const char *name)
{
    while (property != NULL && !g_str_equal(property->name, name))
        property = property->next;
    return property;
}

GomokuProcedureFit gomoku_record_replay_procedure(const GomokuRecord *record,
                                                  const GomokuGame *game,
                                                  GomokuProcedure *procedure)
{
    const GomokuProperty *decision = find(record->root->first_property, "XD");
    GomokuGame replay;
    gomoku_game_init(&replay, &game->board.rules);
    for (;;) {
        const bool is_stone = gomoku_step_adds_stones(gomoku_procedure_get_step(procedure));
        GomokuAct act = GOMOKU_NO_POINT;
        if (!is_stone && decision != NULL)
            act = gomoku_sgf_parse_act(decision->value, game->board.rules.size);
        else if (is_stone && replay.n_moves < game->n_moves)
            act = game->moves[replay.n_moves];
        if (act == GOMOKU_NO_POINT || !gomoku_procedure_act(procedure, &replay, act, NULL))
            return (GomokuProcedureFit){replay.n_moves, decision == NULL};
        if (!is_stone && decision != NULL)
            decision = find(decision->next, "XD");
    }
}

static void read_log(const GomokuProcedure *procedure, GomokuRecordedOpening *opening)
{
    int n_stones = 0;
    for (int i = 0; i < procedure->n_acts; i++) {
        const GomokuLogEntry *entry = &procedure->log[i];
        n_stones += gomoku_step_adds_stones(entry->step);
        if (gomoku_log_entry_is_swap(entry))
            opening->swaps |= 1U << n_stones;
        if (entry->step->kind == GOMOKU_STEP_DECLARE)
            opening->n_declared = gomoku_act_get_declared(entry->act);
        opening->has_added_two |= entry->act == GOMOKU_ADD_TWO;
    }
    opening->is_settled = gomoku_procedure_find_last(procedure, GOMOKU_STEP_SWAP) != NULL &&
                          gomoku_procedure_has_settled_colors(procedure);
    opening->offers = gomoku_procedure_get_offers(procedure);
}

/* Another program's record may have them even where its swaps, and so the log, are unknown. */
static GomokuOffers read_offers(const GomokuRecord *record, int size)
{
    GomokuOffers offers = {0};
    for (const GomokuProperty *property = find(record->root->first_property, "XF");
         property != NULL; property = find(property->next, "XF")) {
        const GomokuPoint point = gomoku_sgf_parse_point(property->value, size);
        if (gomoku_point_is_on_board(point, size))
            gomoku_offers_add(&offers, point);
    }
    return offers;
}

GomokuRecordedOpening gomoku_record_read_opening(const GomokuRecord *record, int symmetry)
{
    GomokuRecordedOpening opening = {.kept = -1};
    if (gomoku_record_count_opening_stones(record) == 0 &&
        gomoku_node_get(record->root, "XD") == NULL)
        return opening;
    GomokuGame game;
    gomoku_record_play_to_end(record, record->root, &game, NULL);
    const int size = game.board.rules.size;

    /* ShowRenju names no procedure, and its swap is noted as under RIF's. */
    const char *name = gomoku_node_get(record->root, "XO");
    GomokuProcedure procedure = {.opening =
                                     name == NULL ? GOMOKU_OPENING_RIF : GOMOKU_OPENING_NONE};
    if (name != NULL && gomoku_opening_parse(name, &procedure.opening))
        opening.opening = procedure.opening;
    gomoku_record_replay_procedure(record, &game, &procedure);
    read_log(&procedure, &opening);
    if (gomoku_node_get(record->root, "XF") != NULL)
        opening.offers = read_offers(record, size);

    if (game.n_moves > GOMOKU_STONES_BEFORE_OFFERS)
        opening.kept = gomoku_offers_find(&opening.offers, game.moves[GOMOKU_STONES_BEFORE_OFFERS]);
    /* Without the fifth stone among them, they were for a line that is no longer the main one. */
    if (game.n_moves != GOMOKU_STONES_BEFORE_OFFERS && opening.kept < 0)
        opening.offers.count = 0;
    for (int i = 0; i < opening.offers.count; i++)
        opening.offers.points[i] = gomoku_point_transform(opening.offers.points[i], symmetry, size);
    return opening;
}
