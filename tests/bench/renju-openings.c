/* Whether Soosõrv-8 and Taraguchi-10 come out fair when Master plays both seats. */
#include "rules/named-openings.h"
#include "support/self-play.h"

#include <math.h>

enum { N_GAMES = 100, STEP_NODES = 200000, LEAST_PERCENT = 38, MOST_PERCENT = 62 };

static bool measure(GomokuEngine *engine, GomokuOpening opening)
{
    int n_played[GOMOKU_N_NAMED_OPENINGS] = {0};
    int n_offering[GOMOKU_MAX_OFFERS + 1] = {0};
    int n_openings = 0;
    int n_draws = 0;
    double black = 0;
    double opener = 0;
    double squares = 0;
    for (guint32 seed = 0; seed < N_GAMES; seed++) {
        const SelfPlayed played =
            play_both_seats(engine, GOMOKU_PRESET_RENJU, opening, STEP_NODES, seed);
        const GomokuNamedOpening *named = gomoku_named_opening_find(&played.game);
        n_openings += n_played[gomoku_named_opening_get_index(named)]++ == 0;
        n_offering[gomoku_procedure_count_offers(&played.procedure)]++;
        n_draws += played.game.result == GOMOKU_RESULT_DRAW;
        black += played.blacks_points;
        opener += played.openers_points;
        squares += played.openers_points * played.openers_points;
    }

    const double mean = opener / N_GAMES;
    const double margin = 1.96 * sqrt((squares / N_GAMES - mean * mean) / (N_GAMES - 1));
    g_print("%s: %d games from %d of the 26 openings, %d drawn\n", gomoku_opening_get_name(opening),
            N_GAMES, n_openings, n_draws);
    for (int n = 0; n <= GOMOKU_MAX_OFFERS; n++) {
        if (n_offering[n] > 0)
            g_print("  %d offers in %d games\n", n, n_offering[n]);
    }
    g_print("  Black scored %.1f%%\n", 100 * black / N_GAMES);
    g_print("  the opener scored %.1f%% +/- %.1f at 95%% (limits: %d%% and %d%%)\n", 100 * mean,
            100 * margin, LEAST_PERCENT, MOST_PERCENT);
    return 100 * opener >= LEAST_PERCENT * N_GAMES && 100 * opener <= MOST_PERCENT * N_GAMES;
}

int main(void)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const bool is_soosorv_fair = measure(engine, GOMOKU_OPENING_SOOSORV_8);
    const bool is_taraguchi_fair = measure(engine, GOMOKU_OPENING_TARAGUCHI_10);
    return is_soosorv_fair && is_taraguchi_fair ? EXIT_SUCCESS : EXIT_FAILURE;
}
