#include "lab/openings.h"

#include "lab/commands.h"
#include "lab/game-files.h"

enum { FILTER_NODES = 1500, FILTER_SCORE = 100, LEVEL_SCORE = 64, TABLE_BYTES = 2 << 20 };
enum { MIN_STONES = 2, MAX_STONES = 7 };

static void place_random_stones(GomokuGame *game, const GomokuRules *rules, GRand *rng)
{
    const int width = MIN(rules->size, 8) - g_rand_int_range(rng, 0, MIN(rules->size, 8) - 3);
    const int left = g_rand_int_range(rng, 0, rules->size - width + 1);
    const int bottom = g_rand_int_range(rng, 0, rules->size - width + 1);
    gomoku_game_init(game, rules);
    for (const int n_stones = g_rand_int_range(rng, MIN_STONES, MAX_STONES + 1);
         game->n_moves < n_stones;) {
        const int place = g_rand_int_range(rng, 0, width * width);
        gomoku_game_play(game, gomoku_point_at(left + place % width, bottom + place / width), NULL);
    }
}

GomokuAnswer gomoku_random_opening(GomokuEngine *engine, GomokuGame *game, const GomokuRules *rules,
                                   const GomokuRequest *request, int max_score, GRand *rng)
{
    for (;;) {
        place_random_stones(game, rules, rng);
        const GomokuAnswer answer = gomoku_engine_search(engine, game, request);
        if (ABS(answer.score) <= max_score)
            return answer;
    }
}

/* Adds the position to `seen`, whatever its move order and symmetry. False if it was there. */
static bool mark_seen(GHashTable *seen, const GomokuPoint *moves, int count, int size)
{
    guint least = G_MAXUINT;
    for (int symmetry = 0; symmetry < GOMOKU_N_SYMMETRIES; symmetry++) {
        guint key = 0;
        for (int i = 0; i < count; i++) {
            const GomokuPoint point = gomoku_point_transform(moves[i], symmetry, size);
            const guint spread = (guint)(2 * point + i % 2 + 1) * 0x9e3779b9U;
            key += (spread ^ spread >> 15) * 0x85ebca6bU;
        }
        least = MIN(least, key);
    }
    return g_hash_table_add(seen, GUINT_TO_POINTER(least));
}

static void mark_openings_seen(GHashTable *seen, const GomokuLabelledGame *game)
{
    GomokuPoint moves[MAX_STONES];
    for (int i = 0; i < MIN(game->n_moves, MAX_STONES); i++) {
        moves[i] = game->labels[i].played;
        mark_seen(seen, moves, i + 1, game->rules.size);
    }
}

static char *find_level_opening(GomokuEngine *engine, const GomokuRules *rules, int nodes,
                                GHashTable *seen, GRand *rng)
{
    const GomokuRequest filter = {.limits.max_nodes = FILTER_NODES};
    const GomokuLimits limits = {.max_nodes = MAX(nodes, 1)};
    GomokuGame game;
    do
        gomoku_random_opening(engine, &game, rules, &filter, FILTER_SCORE, rng);
    while (!mark_seen(seen, game.moves, game.n_moves, rules->size) ||
           abs(gomoku_engine_find_variation(engine, &game, &limits, NULL, 0).score) > LEVEL_SCORE);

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
    if (!gomoku_lab_parse(arguments, "[GAMES TO AVOID…] > OPENINGS", options, 0, error) ||
        !gomoku_rules_parse(name != NULL ? name : "freestyle", &rules, error))
        return false;

    g_autoptr(GPtrArray) games = gomoku_labelled_games_read(*arguments + 1, error);
    if (games == NULL)
        return false;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < games->len; i++)
        mark_openings_seen(seen, games->pdata[i]);

    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    g_autoptr(GRand) rng = g_rand_new_with_seed(seed);
    gomoku_engine_reset(engine, TABLE_BYTES);
    for (int i = 0; i < count; i++) {
        g_autofree char *opening = find_level_opening(engine, &rules, nodes, seen, rng);
        g_print("%s\n", opening);
    }
    return true;
}
