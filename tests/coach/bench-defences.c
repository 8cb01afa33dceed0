/* Find the Defences against the threats of tactics.tsv, beside proving each point from nothing. */
#include "coach/defences.h"

enum { EVERY = 12, ALONE_EVERY = 25, ALONE_NODES = 1500000 };

typedef struct {
    int n_positions;
    int n_losing;
    double first_round;
    double whole;
    double longest;
    int n_alone;
    double alone;
} Totals;

static double get_seconds_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
}

static void measure(GomokuEngine *engine, const GomokuGame *game, Totals *totals)
{
    g_autoptr(GomokuDefences) defences = gomoku_defences_new(game, GOMOKU_DEFENCES_NODES);
    gomoku_engine_forget(engine);
    const gint64 start = g_get_monotonic_time();
    while (gomoku_defences_count(defences, GOMOKU_DEFENCE_WAITING) > 0) {
        g_autoptr(GomokuDefenceJob) job = gomoku_defences_take_job(defences);
        gomoku_defence_job_run(engine, &(GomokuLimits){0}, job);
        gomoku_defences_finish_job(defences, job);
    }
    const double first_round = get_seconds_since(start);
    const int n_early = gomoku_defences_count(defences, GOMOKU_DEFENCE_HOLDS);
    gomoku_defences_run(defences, engine, 0);
    const double whole = get_seconds_since(start);
    g_print("%3d hold after %.2f s, and %3d after %.2f s\n", n_early, first_round,
            gomoku_defences_count(defences, GOMOKU_DEFENCE_HOLDS), whole);
    totals->n_positions++;
    totals->n_losing += gomoku_defences_count(defences, GOMOKU_DEFENCE_LOSES);
    totals->first_round += first_round;
    totals->whole += whole;
    totals->longest = MAX(totals->longest, whole);

    const int size = game->board.rules.size;
    for (int i = 0; i < size * size; i += ALONE_EVERY) {
        if (gomoku_defences_get(defences, gomoku_point_nth(i, size)) != GOMOKU_DEFENCE_LOSES)
            continue;
        GomokuGame next = *game;
        GomokuLine proof;
        gomoku_game_play(&next, gomoku_point_nth(i, size), NULL);
        const gint64 begun = g_get_monotonic_time();
        gomoku_engine_solve(engine, &next, &(GomokuLimits){.max_nodes = ALONE_NODES}, &proof);
        totals->alone += get_seconds_since(begun);
        totals->n_alone++;
    }
}

int main(void)
{
    g_autofree char *path = g_build_filename(g_getenv("GOMOKU_TEST_DATA"), "tactics.tsv", NULL);
    g_autofree char *table = NULL;
    g_assert_true(g_file_get_contents(path, &table, NULL, NULL));
    g_auto(GStrv) rows = g_strsplit(g_strchomp(table), "\n", -1);
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    Totals totals = {0};
    for (int i = 1, n_wins = 0; rows[i] != NULL; i++) {
        g_auto(GStrv) row = g_strsplit(rows[i], "\t", -1);
        if (!g_str_has_prefix(row[2], "win") || n_wins++ % EVERY != 0)
            continue;
        GomokuRules rules;
        GomokuGame game;
        gomoku_rules_parse(g_str_equal(row[0], "standard") ? "exact" : row[0], &rules, NULL);
        gomoku_game_init(&game, &rules);
        g_assert_true(gomoku_game_play_text(&game, row[1], NULL));
        gomoku_game_play(&game, GOMOKU_PASS, NULL);
        measure(engine, &game, &totals);
    }
    g_print("%d positions. First round: %.2f s on average. All: %.2f s, and %.2f s at most.\n",
            totals.n_positions, totals.first_round / totals.n_positions,
            totals.whole / totals.n_positions, totals.longest);
    g_print("The losing points alone, each from nothing: %.2f s, by a sample of %d.\n",
            totals.alone / totals.n_alone * totals.n_losing / totals.n_positions, totals.n_alone);
    return EXIT_SUCCESS;
}
