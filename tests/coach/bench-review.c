/* How long the review of a 60-move game takes, between players who err more and less often. */
#include "coach/review.h"

enum { N_MOVES = 60, N_GAMES = 2, LIMIT_SECONDS = 5 };

/* Normal's games are short, so it is made to overlook each five: a game with many faults. */
static void play_move(GomokuEngine *engine, GomokuGame *game, GomokuLevel level, guint32 seed)
{
    gomoku_game_play(game, gomoku_engine_choose_move(engine, game, level, seed), NULL);
    for (int i = 0; level == GOMOKU_LEVEL_NORMAL && game->result != GOMOKU_RESULT_NONE; i += 2) {
        gomoku_game_undo(game);
        while (!gomoku_game_play(game, gomoku_point_nth(i, game->board.rules.size), NULL))
            i += 2;
    }
}

static GomokuGame play_long_game(GomokuEngine *engine, const GomokuRules *rules, GomokuLevel level,
                                 guint32 *seed)
{
    GomokuGame game = {0};
    while (game.n_moves < N_MOVES) {
        gomoku_game_init(&game, rules);
        ++*seed;
        while (game.result == GOMOKU_RESULT_NONE && game.n_moves < N_MOVES)
            play_move(engine, &game, level, *seed);
    }
    return game;
}

int main(void)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    double worst = 0;
    g_print("rules      players  faults a game  mean    slowest  slowest job\n");
    for (GomokuPreset preset = 0; preset < GOMOKU_PRESET_CUSTOM; preset++) {
        const GomokuRules rules = gomoku_rules_from_preset(preset);
        g_autofree char *name = gomoku_rules_to_string(&rules);
        for (GomokuLevel level = GOMOKU_LEVEL_NORMAL; level <= GOMOKU_LEVEL_HARD; level++) {
            guint32 seed = 0;
            int n_faults = 0;
            double total = 0;
            double slowest = 0;
            double slowest_job = 0;
            for (int i = 0; i < N_GAMES; i++) {
                const GomokuGame game = play_long_game(engine, &rules, level, &seed);
                g_autoptr(GomokuReview) review = gomoku_review_new(&game, 0);
                g_autoptr(GTimer) timer = g_timer_new();
                gomoku_review_use_second_core(review);
                while (!gomoku_review_is_done(review)) {
                    const double start = g_timer_elapsed(timer, NULL);
                    GomokuReviewJob job;
                    gomoku_review_take_job(review, &job);
                    gomoku_review_run_job(engine, &(GomokuLimits){0}, &job);
                    gomoku_review_finish_job(review, &job);
                    slowest_job = MAX(slowest_job, g_timer_elapsed(timer, NULL) - start);
                    n_faults += gomoku_grade_is_fault(job.note.grade);
                }
                total += g_timer_elapsed(timer, NULL);
                slowest = MAX(slowest, g_timer_elapsed(timer, NULL));
            }
            g_print("%-10s %-8s %13.1f %5.1f s %6.1f s %10.2f s\n", name,
                    gomoku_rung_name(gomoku_level_get_rung(level)).text, (double)n_faults / N_GAMES,
                    total / N_GAMES, slowest, slowest_job);
            worst = MAX(worst, slowest);
        }
    }
    return worst < LIMIT_SECONDS ? EXIT_SUCCESS : EXIT_FAILURE;
}
