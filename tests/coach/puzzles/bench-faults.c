/* How long finding a game's faults takes, and how many of them a full review marks the same way. */
#include "coach/puzzles/faults.h"
#include "coach/review.h"

enum { N_GAMES = 150, FIRST_SEED = 1000, MAX_MOVES = 60, LEAST_AGREEING_PERCENT = 95 };

/* Hard against Hard, but as the rungs seldom miss a four or a win, Black plays only its third
 * choice on every fourth move. Every other game is Renju. */
static GomokuGame play_game(GomokuEngine *engine, guint32 number)
{
    const GomokuRules rules =
        gomoku_rules_from_preset(number % 2 ? GOMOKU_PRESET_RENJU : GOMOKU_PRESET_FREESTYLE);
    GomokuGame game;
    gomoku_game_init(&game, &rules);
    while (game.result == GOMOKU_RESULT_NONE && game.n_moves < MAX_MOVES) {
        GomokuPoint moves[GOMOKU_MAX_STONES];
        const bool strays = (game.n_moves + number / 2 * 2) % 8 == 0;
        gomoku_engine_rank_moves(engine, &game, moves);
        gomoku_game_play(
            &game,
            strays ? moves[2] : gomoku_engine_choose_move(engine, &game, GOMOKU_LEVEL_HARD, number),
            NULL);
    }
    return game;
}

static bool agrees(const GomokuFault *fault, const GomokuNote *note)
{
    if (fault->challenge.goal == GOMOKU_GOAL_WIN)
        return note->grade == GOMOKU_GRADE_MISSED_WIN;
    return gomoku_grade_is_fault(note->grade) &&
           note->ignores_threat == (fault->kind != GOMOKU_FAULT_TRAPPED);
}

int main(void)
{
    static const char *const names[GOMOKU_N_FAULT_KINDS] = {
        "four", "open three", "split three", "four-three", "chain", "trap"};
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    int n_found[GOMOKU_N_FAULT_KINDS] = {0};
    int n_agreeing[GOMOKU_N_FAULT_KINDS] = {0};
    gint64 time = 0;
    for (guint32 number = FIRST_SEED; number < FIRST_SEED + N_GAMES; number++) {
        const GomokuGame game = play_game(engine, number);
        time -= g_get_monotonic_time();
        g_autoptr(GArray) faults =
            gomoku_faults_find(engine, &(GomokuLimits){0}, &game, GOMOKU_BLACK, 0);
        time += g_get_monotonic_time();
        if (faults->len == 0)
            continue;

        g_autoptr(GomokuReview) review =
            gomoku_review_new(&game, g_array_index(faults, GomokuFault, 0).challenge.game.n_moves);
        gomoku_review_run(review, engine);
        for (guint i = 0; i < faults->len; i++) {
            const GomokuFault *fault = &g_array_index(faults, GomokuFault, i);
            n_found[fault->kind]++;
            n_agreeing[fault->kind] +=
                agrees(fault, gomoku_review_get_note(review, fault->challenge.game.n_moves));
        }
    }

    int shortfall = 0;
    g_print("fault        found  marked by Review\n");
    for (int kind = 0; kind < GOMOKU_N_FAULT_KINDS; kind++) {
        g_print("%-12s %5d %17d\n", names[kind], n_found[kind], n_agreeing[kind]);
        shortfall += LEAST_AGREEING_PERCENT * n_found[kind] - 100 * n_agreeing[kind];
    }
    g_print("%.1f ms a game\n", (double)time / 1000 / N_GAMES);
    return shortfall <= 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
