/* Expert against Hard, how soon Master stops when cancelled, and the memory it takes. */
#include "support/level-stats.h"

#include <sys/resource.h>

enum { N_GAMES = 400, N_CANCELS = 40 };

static bool is_past(gpointer moment)
{
    return g_get_monotonic_time() >= *(const gint64 *)moment;
}

static void time_cancelling(GomokuEngine *engine, const GomokuGame *game)
{
    gint64 slowest = 0;
    for (int i = 0; i < N_CANCELS; i++) {
        gint64 moment = g_get_monotonic_time() + (20 + 5 * i) * G_TIME_SPAN_MILLISECOND;
        const GomokuRequest request = {.limits = {.is_cancelled = is_past, .data = &moment},
                                       .n_threads = 1 + i % 2};
        gomoku_engine_search(engine, game, &request);
        slowest = MAX(slowest, g_get_monotonic_time() - moment);
    }
    g_print("slowest of %d stops, on one and two threads: %.2f ms\n", N_CANCELS,
            (double)slowest / 1000);
}

int main(void)
{
    GomokuGame game;
    for (GomokuPreset preset = 0; preset < GOMOKU_PRESET_CUSTOM; preset++) {
        const GomokuRules rules = gomoku_rules_from_preset(preset);
        g_autofree char *name = gomoku_rules_to_string(&rules);
        g_print(
            "Expert against Hard, %s: %.1f%%\n", name,
            gomoku_level_stats_measure(GOMOKU_LEVEL_EXPERT, &rules, N_GAMES).score_against_lower);
        gomoku_game_init(&game, &rules);
    }

    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    gomoku_game_play_text(&game, "b2 c3 d2 c2", NULL);
    time_cancelling(engine, &game);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    g_print("most memory in use: %ld MB\n", usage.ru_maxrss / 1024);
    return EXIT_SUCCESS;
}
