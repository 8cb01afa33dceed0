/* Whether Master's Swap2 openings are level: it plays both seats, on fixed budgets of nodes. */
#include "play/opening-plan.h"

enum { N_GAMES = 200, OPENING_MS = 1000, MOVE_NODES = 6000, TABLE_BYTES = 8 << 20 };

static void play_game(GomokuEngine *engine, GomokuProcedure *procedure, GomokuGame *game,
                      guint32 seed)
{
    GomokuEffort effort = gomoku_effort_for_rung(GOMOKU_RUNG_MASTER, OPENING_MS);
    for (effort.seed = 4 * seed; !gomoku_procedure_has_settled_colors(procedure); effort.seed++) {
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
}

int main(void)
{
    const GomokuRules rules = gomoku_rules_from_preset(GOMOKU_PRESET_FREESTYLE);
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    g_autoptr(GHashTable) offers = g_hash_table_new(NULL, NULL);
    int n_chosen[3] = {0};
    double opener = 0;
    double black = 0;
    for (guint32 seed = 0; seed < N_GAMES; seed++) {
        GomokuProcedure procedure = {.opening = GOMOKU_OPENING_SWAP2};
        GomokuGame game;
        gomoku_game_init(&game, &rules);
        play_game(engine, &procedure, &game, seed);

        const double for_black =
            game.result == GOMOKU_RESULT_DRAW ? 0.5 : game.result == GOMOKU_RESULT_BLACK;
        black += for_black;
        opener += gomoku_procedure_has_swapped(&procedure) ? 1 - for_black : for_black;
        n_chosen[GOMOKU_TAKE_BLACK - procedure.log[3].act]++;
        const int blacks = MIN(game.moves[0], game.moves[2]) * GOMOKU_POINT_LIMIT +
                           MAX(game.moves[0], game.moves[2]);
        g_hash_table_add(offers, GINT_TO_POINTER(blacks * GOMOKU_POINT_LIMIT + game.moves[1]));
    }

    const double percent = 100 * opener / N_GAMES;
    g_print("%d games from %u different offers\n", N_GAMES, g_hash_table_size(offers));
    g_print("the second seat took Black %d times and White %d, and added two stones %d\n",
            n_chosen[0], n_chosen[1], n_chosen[2]);
    g_print("Black scored %.1f%%\nthe opener scored %.1f%% (limits: 42%% and 58%%)\n",
            100 * black / N_GAMES, percent);
    return percent >= 42 && percent <= 58 ? EXIT_SUCCESS : EXIT_FAILURE;
}
