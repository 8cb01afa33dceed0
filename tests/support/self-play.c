#include "support/self-play.h"

#include "play/opening-plan.h"

enum { MOVE_NODES = 6000, TABLE_BYTES = 8 << 20 };

SelfPlayed play_both_seats(GomokuEngine *engine, GomokuPreset preset, GomokuOpening opening,
                           guint64 step_nodes, guint32 seed)
{
    const GomokuRules rules = gomoku_rules_from_preset(preset);
    SelfPlayed played = {.procedure = {.opening = opening}};
    GomokuProcedure *procedure = &played.procedure;
    GomokuGame *game = &played.game;
    gomoku_game_init(game, &rules);
    GomokuEffort effort = {{.max_nodes = step_nodes}, .seed = seed * GOMOKU_MAX_OPENING_ACTS};
    for (; gomoku_procedure_get_step(procedure)->kind != GOMOKU_STEP_PLAY; effort.seed++) {
        /* Neither seat may read what the other has found. */
        gomoku_engine_reset(engine, TABLE_BYTES);
        const GomokuPlan plan = gomoku_plan_opening(engine, procedure, game, &effort);
        for (int i = 0; i < plan.n_acts; i++)
            gomoku_procedure_act(procedure, game, plan.acts[i], NULL);
    }
    gomoku_engine_reset(engine, TABLE_BYTES);
    const GomokuRequest request = {{.max_nodes = MOVE_NODES}, .n_threads = 1, .seed = seed};
    while (game->result == GOMOKU_RESULT_NONE)
        gomoku_game_play(game, gomoku_engine_search(engine, game, &request).move, NULL);

    played.blacks_points =
        game->result == GOMOKU_RESULT_DRAW ? 0.5 : game->result == GOMOKU_RESULT_BLACK;
    played.openers_points =
        gomoku_procedure_has_swapped(procedure) ? 1 - played.blacks_points : played.blacks_points;
    return played;
}
