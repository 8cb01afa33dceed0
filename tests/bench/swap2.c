/* Whether Master's Swap2 openings are level: it plays both seats, on fixed budgets of nodes. */
#include "support/self-play.h"

enum { N_GAMES = 200, STEP_NODES = 400000 };

int main(void)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    g_autoptr(GHashTable) offers = g_hash_table_new(NULL, NULL);
    int n_chosen[3] = {0};
    double opener = 0;
    double black = 0;
    for (guint32 seed = 0; seed < N_GAMES; seed++) {
        const SelfPlayed played = play_both_seats(engine, GOMOKU_PRESET_FREESTYLE,
                                                  GOMOKU_OPENING_SWAP2, STEP_NODES, seed);
        const GomokuPoint *moves = played.game.moves;
        black += played.blacks_points;
        opener += played.openers_points;
        n_chosen[GOMOKU_TAKE_BLACK - played.procedure.log[3].act]++;
        const int blacks = MIN(moves[0], moves[2]) * GOMOKU_POINT_LIMIT + MAX(moves[0], moves[2]);
        g_hash_table_add(offers, GINT_TO_POINTER(blacks * GOMOKU_POINT_LIMIT + moves[1]));
    }

    const double percent = 100 * opener / N_GAMES;
    g_print("%d games from %u different offers\n", N_GAMES, g_hash_table_size(offers));
    g_print("the second seat took Black %d times and White %d, and added two stones %d\n",
            n_chosen[0], n_chosen[1], n_chosen[2]);
    g_print("Black scored %.1f%%\nthe opener scored %.1f%% (limits: 42%% and 58%%)\n",
            100 * black / N_GAMES, percent);
    return percent >= 42 && percent <= 58 ? EXIT_SUCCESS : EXIT_FAILURE;
}
