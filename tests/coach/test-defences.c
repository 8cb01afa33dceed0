#include "coach/defences.h"
#include "study/defence-finder.h"
#include "support/support.h"

enum { FEW_NODES = 400000 };

static char *list_holding(const GomokuDefences *defences)
{
    GString *text = g_string_new(NULL);
    for (GomokuPoint point = 0; point < GOMOKU_POINT_LIMIT; point++) {
        if (gomoku_defences_get(defences, point) == GOMOKU_DEFENCE_HOLDS)
            g_string_append_printf(text, " %s", gomoku_point_name(point).text);
    }
    return g_string_free(text, FALSE);
}

/* Every legal point has a verdict, and every refutation is legal and ends in the opponent's win. */
static void check_verdicts(const GomokuDefences *defences, const GomokuGame *game)
{
    for (GomokuPoint point = 0; point < GOMOKU_POINT_LIMIT; point++) {
        const GomokuDefence defence = gomoku_defences_get(defences, point);
        const GomokuLine *line = gomoku_defences_get_refutation(defences, point);
        GomokuGame next = *game;
        ck_assert_int_ne(defence, GOMOKU_DEFENCE_WAITING);
        ck_assert(gomoku_game_play(&next, point, NULL) == (defence != GOMOKU_DEFENCE_NONE));
        ck_assert((line != NULL) == (defence == GOMOKU_DEFENCE_LOSES));
        for (int i = 0; line != NULL && i < line->length; i++)
            ck_assert(gomoku_game_play(&next, line->moves[i], NULL));
        ck_assert(line == NULL || gomoku_game_get_winner(&next) == gomoku_color_other(game->turn));
    }
}

static const char *const examples[][3] = {
    {"freestyle", "a1 o1 a2 o3 a3 o5 a4", " a5"},
    {"freestyle", "h8 a1 i8 a15 j8 o1 k8", ""},
    {"freestyle", "b1 o7 c1 a15 d1", " a1 e1 f1"},
    /* A five of one's own needs no block. */
    {"freestyle", "a1 o1 a2 o2 a3 o3 a4 o4", " a5 o5"},
    /* The only block is a double-three. */
    {"renju", "f8 g7 g8 f6 h9 e5 c3 a15 h10 d4", ""},
    {"freestyle", "a1 o1 a2 o3 a3 o5 a4 o7 a5", ""},
};

START_TEST(only_the_defences_hold)
{
    const GomokuGame game = game_from_moves(examples[_i][0], examples[_i][1]);
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    g_autoptr(GomokuDefences) defences = gomoku_defences_new(&game, FEW_NODES);
    gomoku_defences_run(defences, engine, 0);
    g_autofree char *holding = list_holding(defences);
    ck_assert_str_eq(holding, examples[_i][2]);
    check_verdicts(defences, &game);
}
END_TEST

START_TEST(without_a_threat_every_point_holds)
{
    const GomokuGame game = game_from_moves("freestyle", "a1 pass");
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    g_autoptr(GomokuDefences) defences = gomoku_defences_new(&game, 0);
    gomoku_defences_run(defences, engine, 0);
    ck_assert_int_eq(gomoku_defences_count(defences, GOMOKU_DEFENCE_HOLDS), 224);
    ck_assert_ptr_null(gomoku_defences_get_refutation(defences, GOMOKU_PASS));
}
END_TEST

/* Each position of the table, with the winner's opponent to move. */
START_TEST(a_loss_by_analogy_is_one_that_the_solver_finds_alone)
{
    g_autofree char *path = data_path("tactics.tsv");
    g_autoptr(GPtrArray) rows = read_table(path);
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    int n_checked = 0;
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        if (!g_str_equal(row[2], "win 11") || n_checked >= 40)
            continue;
        GomokuGame game = game_from_moves(row[0], row[1]);
        gomoku_game_play(&game, GOMOKU_PASS, NULL);
        g_autoptr(GomokuDefences) defences = gomoku_defences_new(&game, FEW_NODES);
        gomoku_defences_run(defences, engine, 0);
        check_verdicts(defences, &game);

        for (int j = 0; j < 15 * 15; j += 16) {
            const GomokuPoint point = gomoku_point_nth(j, 15);
            if (gomoku_defences_get(defences, point) != GOMOKU_DEFENCE_LOSES)
                continue;
            GomokuGame next = game;
            GomokuLine proof;
            gomoku_game_play(&next, point, NULL);
            gomoku_engine_forget(engine);
            gomoku_engine_solve(engine, &next, &(GomokuLimits){.max_nodes = 20000000}, &proof);
            ck_assert_int_ne(proof.kind, GOMOKU_PROOF_NONE);
            n_checked++;
        }
    }
    ck_assert_int_ge(n_checked, 40);
}
END_TEST

static void on_progressed(GomokuDefenceFinder *finder, double *progress)
{
    const double now = gomoku_defences_get_progress(gomoku_defence_finder_get_defences(finder));
    ck_assert(now >= *progress && now <= 1);
    *progress = now;
}

START_TEST(the_finder_makes_progress_until_it_is_stopped)
{
    const GomokuGame game = game_from_moves("freestyle", "h8 a1 i8 a15 j8 o1 k8");
    g_autoptr(GomokuEngineQueue) queue = gomoku_engine_queue_new();
    g_object_unref(gomoku_defence_finder_new(queue, &game));
    g_autoptr(GomokuDefenceFinder) stopped = gomoku_defence_finder_new(queue, &game);
    g_autoptr(GomokuDefenceFinder) finder = gomoku_defence_finder_new(queue, &game);
    double progress = 0;
    g_signal_connect(finder, "progressed", G_CALLBACK(on_progressed), &progress);
    while (gomoku_defence_finder_is_running(finder)) {
        g_main_context_iteration(NULL, TRUE);
        if (progress > 0.05)
            gomoku_defence_finder_stop(stopped);
    }
    ck_assert_double_eq(progress, 1);
    check_verdicts(gomoku_defence_finder_get_defences(finder), &game);
    const GomokuDefences *part = gomoku_defence_finder_get_defences(stopped);
    ck_assert(!gomoku_defence_finder_is_running(stopped));
    ck_assert_int_gt(gomoku_defences_count(part, GOMOKU_DEFENCE_LOSES), 0);
    ck_assert_int_gt(gomoku_defences_count(part, GOMOKU_DEFENCE_WAITING), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, only_the_defences_hold, 0, G_N_ELEMENTS(examples));
    tcase_add_test(tests, without_a_threat_every_point_holds);
    tcase_add_test(tests, a_loss_by_analogy_is_one_that_the_solver_finds_alone);
    tcase_add_test(tests, the_finder_makes_progress_until_it_is_stopped);
}
