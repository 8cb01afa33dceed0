/* Each rung against the one below, and what playing Black is worth. It is all counted in nodes, so
 * the figures are the same on every machine. Arguments choose some of the parts that main() lists.
 */
#include "support/level-stats.h"

#include <math.h>

enum { N_GAMES = 200, LAST_SPOT_CHECK = 13, LAST_CLASSICAL_RUNG = 16 };

static double to_elo(double score)
{
    return 400 * log10(score / (1 - score));
}

static GStrv read_openings(const GomokuRules *rules)
{
    g_autofree char *name = gomoku_rules_to_string(rules);
    g_autofree char *path =
        g_strdup_printf("%s/openings/%s%s.txt", g_getenv("GOMOKU_TEST_DATA"),
                        rules->size == GOMOKU_STANDARD_SIZE ? "level-" : "", name);
    g_autofree char *text = NULL;
    g_autoptr(GError) error = NULL;
    if (!g_file_get_contents(path, &text, NULL, &error))
        g_error("%s", error->message);
    return g_strsplit(g_strstrip(text), "\n", -1);
}

/* Up to Expert, games start on the empty board, as people's do. Stronger rungs would repeat a few
 * lines there and win too often as Black, so they start from level openings. */
static void compare_rungs(GomokuPreset preset, int first, int last)
{
    static const int n_slow_games[] = {100, 60, 40, 20};
    G_STATIC_ASSERT(LAST_CLASSICAL_RUNG + G_N_ELEMENTS(n_slow_games) == GOMOKU_RUNG_MASTER);
    const GomokuRules rules = gomoku_rules_from_preset(preset);
    g_autofree char *name = gomoku_rules_to_string(&rules);
    g_auto(GStrv) openings = read_openings(&rules);
    double rating = gomoku_rung_get_rating(first - 1);
    g_print("%-10s rung  won drawn lost   score (95%%)  rating  in use\n", name);
    for (int rung = first; rung <= last; rung++) {
        const int n_games =
            rung > LAST_CLASSICAL_RUNG ? n_slow_games[rung - LAST_CLASSICAL_RUNG - 1] : N_GAMES;
        const GomokuRungMatch match = gomoku_rung_match_play(
            rung, rung - 1, &rules, rung > GOMOKU_RUNG_EXPERT ? openings : NULL, n_games);
        const double score = gomoku_rung_match_get_score(&match);
        const double variance = score * (1 - score) - match.draws / (4.0 * n_games);
        rating += to_elo(score);
        g_print("%15d %4d %5d %4d %6.1f%% +-%2.0f %8.0f %7d\n", rung, match.wins, match.draws,
                match.losses, 100 * score, 196 * sqrt(variance / n_games), rating,
                gomoku_rung_get_rating(rung));
    }
}

static void compare_classical_rungs(void)
{
    compare_rungs(GOMOKU_PRESET_FREESTYLE, GOMOKU_RUNG_EASY + 1, LAST_CLASSICAL_RUNG);
}

static void compare_network_rungs(void)
{
    compare_rungs(GOMOKU_PRESET_FREESTYLE, LAST_CLASSICAL_RUNG + 1, GOMOKU_RUNG_MASTER);
}

static void check_other_rules(void)
{
    for (GomokuPreset preset = GOMOKU_PRESET_EXACT; preset < GOMOKU_PRESET_CUSTOM; preset++)
        compare_rungs(preset, GOMOKU_RUNG_EASY + 1, LAST_SPOT_CHECK);
}

/* Some rungs play themselves from the empty board. */
static void measure_first_move(void)
{
    static const struct {
        GomokuRung rung;
        int n_games;
    } samples[] = {{1, 1000}, {3, 1000}, {5, 600}, {7, 400}, {10, 300}, {13, 200}, {17, 60}};
    g_print("Black's score, and advantage in rating points, at rungs 1, 3, 5, 7, 10, 13 and 17\n");
    for (GomokuPreset preset = 0; preset < GOMOKU_PRESET_CUSTOM; preset++) {
        const GomokuRules rules = gomoku_rules_from_preset(preset);
        g_autofree char *name = gomoku_rules_to_string(&rules);
        g_print("%-10s", name);
        for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
            const GomokuRung rung = samples[i].rung;
            const double score =
                gomoku_rung_match_play(rung, rung, &rules, NULL, samples[i].n_games).black_score;
            g_print(" %4.0f%% %+4.0f", 100 * score, to_elo(score));
        }
        g_print("\n");
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {
        {"classical", compare_classical_rungs},
        {"rules", check_other_rules},
        {"colours", measure_first_move},
        {"network", compare_network_rungs},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (argc == 1 || g_strv_contains((const char *const *)argv, parts[i].name))
            parts[i].run();
    }
    return EXIT_SUCCESS;
}
