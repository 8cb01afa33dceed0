#include "lab/openings.h"

#include "lab/commands.h"

enum { GLANCE_NODES = 1500, GLANCE_SCORE = 100, LEVEL_SCORE = 64, TABLE_BYTES = 2 << 20 };

static void scatter_stones(GomokuGame *game, const GomokuRules *rules, GRand *dice)
{
    const int width = MIN(rules->size, 8) - g_rand_int_range(dice, 0, MIN(rules->size, 8) - 3);
    const int left = g_rand_int_range(dice, 0, rules->size - width + 1);
    const int bottom = g_rand_int_range(dice, 0, rules->size - width + 1);
    gomoku_game_init(game, rules);
    for (const int n_stones = g_rand_int_range(dice, 2, 8); game->n_moves < n_stones;) {
        const int place = g_rand_int_range(dice, 0, width * width);
        gomoku_game_play(game, gomoku_point_at(left + place % width, bottom + place / width), NULL);
    }
}

GomokuAnswer gomoku_open_at_random(GomokuEngine *engine, GomokuGame *game, const GomokuRules *rules,
                                   const GomokuRequest *request, int max_score, GRand *dice)
{
    for (;;) {
        scatter_stones(game, rules, dice);
        const GomokuAnswer answer = gomoku_engine_search(engine, game, request);
        if (ABS(answer.score) <= max_score)
            return answer;
    }
}

static char *find_level_opening(GomokuEngine *engine, const GomokuRules *rules, int nodes,
                                GRand *dice)
{
    const GomokuRequest glance = {.limits.max_nodes = GLANCE_NODES};
    const GomokuLimits limits = {.max_nodes = MAX(nodes, 1)};
    GomokuGame game;
    do
        gomoku_open_at_random(engine, &game, rules, &glance, GLANCE_SCORE, dice);
    while (abs(gomoku_engine_find_variation(engine, &game, &limits, NULL, 0).score) > LEVEL_SCORE);

    GString *text = g_string_new(NULL);
    for (int i = 0; i < game.n_moves; i++)
        g_string_append(text, gomoku_point_name(game.moves[i]).text);
    return g_string_free(text, FALSE);
}

bool gomoku_lab_openings(GStrv *arguments, GError **error)
{
    g_autofree char *name = NULL;
    int count = 200;
    int nodes = 50000;
    int seed = 1;
    const GOptionEntry options[] = {
        {"rules", 0, 0, G_OPTION_ARG_STRING, &name, "freestyle by default", "R"},
        {"count", 0, 0, G_OPTION_ARG_INT, &count, "How many (200)", "N"},
        {"nodes", 0, 0, G_OPTION_ARG_INT, &nodes, "To judge each by (50000)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "Chooses them (1)", "N"},
        G_OPTION_ENTRY_NULL,
    };
    GomokuRules rules;
    if (!gomoku_lab_parse(arguments, "> OPENINGS", options, 0, error) ||
        !gomoku_rules_parse(name != NULL ? name : "freestyle", &rules, error))
        return false;

    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gomoku_engine_reset(engine, TABLE_BYTES);
    while ((int)g_hash_table_size(seen) < count) {
        char *opening = find_level_opening(engine, &rules, nodes, dice);
        if (g_hash_table_add(seen, opening))
            g_print("%s\n", opening);
    }
    return true;
}
