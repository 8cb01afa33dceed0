/* The character and the speed of Easy, Normal and Hard. */
#include "support/level-stats.h"

enum { N_GAMES = 500, N_TIMED_GAMES = 50 };

/* The first move under a rule set builds its tables, and is timed like any other. */
static double time_slowest_move(GomokuLevel level, const GomokuRules *rules)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    gint64 slowest = 0;
    for (guint32 seed = 0; seed < N_TIMED_GAMES; seed++) {
        g_autoptr(GomokuGame) game = gomoku_game_new(rules);
        while (gomoku_game_get_result(game) == GOMOKU_RESULT_NONE) {
            const gint64 start = g_get_monotonic_time();
            const GomokuPoint point = gomoku_engine_choose_move(engine, game, level, seed);
            slowest = MAX(slowest, g_get_monotonic_time() - start);
            gomoku_game_play(game, point, NULL);
        }
    }
    return (double)slowest / 1000;
}

int main(void)
{
    g_print("rules      level    five   four  three  beginner wins  against lower  slowest move\n");
    for (GomokuPreset preset = 0; preset < GOMOKU_PRESET_CUSTOM; preset++) {
        const GomokuRules rules = gomoku_rules_from_preset(preset);
        g_autofree char *name = gomoku_rules_to_string(&rules);
        for (GomokuLevel level = GOMOKU_LEVEL_EASY; level <= GOMOKU_LEVEL_HARD; level++) {
            const double slowest = time_slowest_move(level, &rules);
            const GomokuLevelStats stats = gomoku_level_stats_measure(level, &rules, N_GAMES);
            g_print("%-10s %-7s %4.0f%% %5.1f%% %5.1f%% %13.1f%% %13.1f%% %10.1f ms\n", name,
                    gomoku_rung_name(gomoku_level_get_rung(level)).text,
                    gomoku_frequency_percent(stats.takes_five),
                    gomoku_frequency_percent(stats.blocks_four),
                    gomoku_frequency_percent(stats.answers_three), stats.beginner_wins,
                    stats.score_against_lower, slowest);
        }
    }
    return EXIT_SUCCESS;
}
