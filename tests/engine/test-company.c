/* What threads tell one another, with three workers that take turns on one thread. */
#include "engine/company.h"
#include "engine/root.h"
#include "support/support.h"

enum { N_WORKERS = 3, DEPTH = 64, SCORE = 70 };

static GomokuTrail trails[N_WORKERS];
static GomokuWorker *workers[N_WORKERS];
static GomokuTable *table;

static void gather(void)
{
    const GomokuGame game = game_from_moves("freestyle", "h8 i9 g9 i7");
    memset(trails, 0, sizeof trails);
    table = gomoku_table_new(1 << 20);
    for (int i = 0; i < N_WORKERS; i++) {
        workers[i] = gomoku_worker_new();
        gomoku_worker_start(workers[i], &game, table, NULL, &(GomokuLimits){.max_depth = 6});
        workers[i]->root_frames = workers[i]->board.n_frames;
        gomoku_company_join(workers[i], trails, N_WORKERS, i);
    }
}

static void disperse(void)
{
    for (int i = 0; i < N_WORKERS; i++)
        g_aligned_free(workers[i]);
    gomoku_table_free(table);
}

static GomokuCell cell(const char *name)
{
    return gomoku_cell_from_point(gomoku_point_parse(name));
}

static void walk(GomokuWorker *worker, const char *moves)
{
    g_auto(GStrv) names = g_strsplit(moves, " ", 0);
    for (int i = 0; names[i] != NULL; i++)
        gomoku_worker_play(worker, cell(names[i]));
}

static void settle(const GomokuWorker *worker, GomokuBound bound, int depth)
{
    gomoku_table_store_at(table, gomoku_patterns_frame(&worker->board)->hash,
                          gomoku_worker_ply(worker),
                          (GomokuEntry){GOMOKU_NO_CELL, SCORE, depth, bound});
    gomoku_company_announce(worker);
}

START_TEST(a_claim_holds_for_the_others_until_it_is_released)
{
    GomokuStep *claim = gomoku_company_claim(workers[2], cell("i8"));
    ck_assert(gomoku_company_has_taken(workers[0], cell("i8"), DEPTH));
    ck_assert(gomoku_company_has_taken(workers[1], cell("i8"), DEPTH));
    ck_assert(!gomoku_company_has_taken(workers[2], cell("i8"), DEPTH));
    ck_assert(!gomoku_company_has_taken(workers[0], cell("g8"), DEPTH));
    gomoku_company_release(claim);
    ck_assert(!gomoku_company_has_taken(workers[0], cell("i8"), DEPTH));
}
END_TEST

START_TEST(a_claim_outlasts_a_whole_search_by_another)
{
    const GomokuAnswer alone = gomoku_root_search(workers[0], &(GomokuRootOptions){0});
    const GomokuCell best = gomoku_cell_from_point(alone.move);
    gomoku_company_claim(workers[2], best);
    /* A move that is put off is still searched. */
    ck_assert_int_eq(gomoku_root_search(workers[1], &(GomokuRootOptions){0}).move, alone.move);
    ck_assert(gomoku_company_has_taken(workers[0], best, DEPTH));
}
END_TEST

START_TEST(a_claim_is_seen_through_another_order_of_moves)
{
    walk(workers[0], "i8 g8");
    walk(workers[1], "j8 g8");
    gomoku_company_claim(workers[0], cell("j8"));
    ck_assert(gomoku_company_has_taken(workers[1], cell("i8"), DEPTH));
    ck_assert(!gomoku_company_has_taken(workers[1], cell("k8"), DEPTH));
}
END_TEST

START_TEST(a_settled_node_is_given_up_with_all_below_it)
{
    GomokuWorker *worker = workers[0];
    walk(worker, "i8");
    gomoku_company_watch(worker, 0, 1, DEPTH);
    walk(worker, "g8");
    gomoku_company_watch(worker, -1, 0, DEPTH);
    walk(workers[2], "j8");
    settle(workers[2], GOMOKU_BOUND_LOWER, DEPTH);
    ck_assert(!gomoku_company_has_news(worker));

    walk(workers[1], "i8");
    settle(workers[1], GOMOKU_BOUND_LOWER, DEPTH);
    ck_assert(gomoku_company_has_news(worker));
    gomoku_company_read_news(worker);
    int score = 0;
    ck_assert(!gomoku_company_unwatch(worker, &score));
    ck_assert(worker->stopped);
    gomoku_worker_undo(worker);
    ck_assert(gomoku_company_unwatch(worker, &score));
    ck_assert_int_eq(score, SCORE);
    ck_assert(!worker->stopped);
}
END_TEST

START_TEST(a_shallower_score_stops_nobody)
{
    gomoku_company_watch(workers[0], 0, 1, DEPTH);
    settle(workers[1], GOMOKU_BOUND_LOWER, DEPTH / 2);
    gomoku_company_read_news(workers[0]);
    ck_assert(!workers[0]->stopped);
    ck_assert(!gomoku_company_has_news(workers[0]));
}
END_TEST

START_TEST(a_latecomer_learns_that_a_principal_node_is_settled)
{
    settle(workers[1], GOMOKU_BOUND_EXACT, DEPTH);
    gomoku_company_watch(workers[0], 0, 2 * SCORE, DEPTH);
    gomoku_company_read_news(workers[0]);
    ck_assert(workers[0]->stopped);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, gather, disperse);
    tcase_add_test(tests, a_claim_holds_for_the_others_until_it_is_released);
    tcase_add_test(tests, a_claim_outlasts_a_whole_search_by_another);
    tcase_add_test(tests, a_claim_is_seen_through_another_order_of_moves);
    tcase_add_test(tests, a_settled_node_is_given_up_with_all_below_it);
    tcase_add_test(tests, a_shallower_score_stops_nobody);
    tcase_add_test(tests, a_latecomer_learns_that_a_principal_node_is_settled);
}
