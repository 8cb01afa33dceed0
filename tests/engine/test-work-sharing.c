/* What threads tell one another, with three workers that take turns on one thread. */
#include "engine/search/root.h"
#include "engine/threads/work-sharing.h"
#include "support/support.h"

enum { N_WORKERS = 3, DEPTH = 64, SCORE = 70 };

static GomokuClaimStack stacks[N_WORKERS];
static GomokuWorker *workers[N_WORKERS];
static GomokuTranspositionTable *table;

static void set_up(void)
{
    const GomokuGame game = game_from_moves("freestyle", "h8 i9 g9 i7");
    memset(stacks, 0, sizeof stacks);
    table = gomoku_tt_new(1 << 20);
    for (int i = 0; i < N_WORKERS; i++) {
        workers[i] = gomoku_worker_new();
        gomoku_worker_start(workers[i], &game, table, NULL, &(GomokuLimits){.max_depth = 6});
        workers[i]->root_frames = workers[i]->board.n_frames;
        gomoku_sharing_join(workers[i], stacks, N_WORKERS, i);
    }
}

static void tear_down(void)
{
    for (int i = 0; i < N_WORKERS; i++)
        g_aligned_free(workers[i]);
    gomoku_tt_free(table);
}

static GomokuCell cell(const char *name)
{
    return gomoku_cell_from_point(gomoku_point_parse(name));
}

static void play_moves(GomokuWorker *worker, const char *moves)
{
    g_auto(GStrv) names = g_strsplit(moves, " ", 0);
    for (int i = 0; names[i] != NULL; i++)
        gomoku_worker_play(worker, cell(names[i]));
}

static void store_and_notify(const GomokuWorker *worker, GomokuBound bound, int depth)
{
    gomoku_tt_store_at(table, gomoku_position_frame(&worker->board)->hash,
                       gomoku_worker_ply(worker),
                       (GomokuTtEntry){GOMOKU_NO_CELL, SCORE, depth, bound});
    gomoku_sharing_notify(worker);
}

START_TEST(a_claim_holds_for_the_others_until_it_is_released)
{
    GomokuClaim *claim = gomoku_sharing_claim(workers[2], cell("i8"));
    ck_assert(gomoku_sharing_is_claimed(workers[0], cell("i8"), DEPTH));
    ck_assert(gomoku_sharing_is_claimed(workers[1], cell("i8"), DEPTH));
    ck_assert(!gomoku_sharing_is_claimed(workers[2], cell("i8"), DEPTH));
    ck_assert(!gomoku_sharing_is_claimed(workers[0], cell("g8"), DEPTH));
    gomoku_sharing_release(claim);
    ck_assert(!gomoku_sharing_is_claimed(workers[0], cell("i8"), DEPTH));
}
END_TEST

START_TEST(a_claim_outlasts_a_whole_search_by_another)
{
    const GomokuAnswer alone = gomoku_root_search(workers[0], &(GomokuRootOptions){0});
    const GomokuCell best = gomoku_cell_from_point(alone.move);
    gomoku_sharing_claim(workers[2], best);
    /* A deferred move is still searched. */
    ck_assert_int_eq(gomoku_root_search(workers[1], &(GomokuRootOptions){0}).move, alone.move);
    ck_assert(gomoku_sharing_is_claimed(workers[0], best, DEPTH));
}
END_TEST

START_TEST(a_claim_is_seen_through_another_order_of_moves)
{
    play_moves(workers[0], "i8 g8");
    play_moves(workers[1], "j8 g8");
    gomoku_sharing_claim(workers[0], cell("j8"));
    ck_assert(gomoku_sharing_is_claimed(workers[1], cell("i8"), DEPTH));
    ck_assert(!gomoku_sharing_is_claimed(workers[1], cell("k8"), DEPTH));
}
END_TEST

START_TEST(a_cut_off_by_another_thread_aborts_the_subtree)
{
    GomokuWorker *worker = workers[0];
    play_moves(worker, "i8");
    gomoku_sharing_watch(worker, 0, 1, DEPTH);
    play_moves(worker, "g8");
    gomoku_sharing_watch(worker, -1, 0, DEPTH);
    play_moves(workers[2], "j8");
    store_and_notify(workers[2], GOMOKU_BOUND_LOWER, DEPTH);
    ck_assert(!gomoku_sharing_is_notified(worker));

    play_moves(workers[1], "i8");
    store_and_notify(workers[1], GOMOKU_BOUND_LOWER, DEPTH);
    ck_assert(gomoku_sharing_is_notified(worker));
    gomoku_sharing_check_cutoffs(worker);
    int score = 0;
    ck_assert(!gomoku_sharing_unwatch(worker, &score));
    ck_assert(worker->stopped);
    gomoku_worker_undo(worker);
    ck_assert(gomoku_sharing_unwatch(worker, &score));
    ck_assert_int_eq(score, SCORE);
    ck_assert(!worker->stopped);
}
END_TEST

START_TEST(a_shallower_score_stops_nobody)
{
    gomoku_sharing_watch(workers[0], 0, 1, DEPTH);
    store_and_notify(workers[1], GOMOKU_BOUND_LOWER, DEPTH / 2);
    gomoku_sharing_check_cutoffs(workers[0]);
    ck_assert(!workers[0]->stopped);
    ck_assert(!gomoku_sharing_is_notified(workers[0]));
}
END_TEST

START_TEST(a_pv_node_finished_before_it_was_watched_is_cut_off)
{
    store_and_notify(workers[1], GOMOKU_BOUND_EXACT, DEPTH);
    gomoku_sharing_watch(workers[0], 0, 2 * SCORE, DEPTH);
    gomoku_sharing_check_cutoffs(workers[0]);
    ck_assert(workers[0]->stopped);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_claim_holds_for_the_others_until_it_is_released);
    tcase_add_test(tests, a_claim_outlasts_a_whole_search_by_another);
    tcase_add_test(tests, a_claim_is_seen_through_another_order_of_moves);
    tcase_add_test(tests, a_cut_off_by_another_thread_aborts_the_subtree);
    tcase_add_test(tests, a_shallower_score_stops_nobody);
    tcase_add_test(tests, a_pv_node_finished_before_it_was_watched_is_cut_off);
}
