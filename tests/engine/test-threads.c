/* The search on several threads. CI runs these under ThreadSanitizer too. */
#include "engine/engine.h"
#include "engine/search/root.h"
#include "engine/threads/local-tables.h"
#include "support/support.h"

#include <stdatomic.h>

static bool count_down(gpointer n_left)
{
    return atomic_fetch_sub((atomic_int *)n_left, 1) <= 1;
}

/* Returns the nodes searched until then. */
static guint64 cancel_at_poll(int poll, int n_threads)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    GomokuGame game = game_from_moves("renju", "h8 i9 g9 i7");
    atomic_int n_left = poll;
    const GomokuRequest request = {.limits = {.is_cancelled = count_down, .data = &n_left},
                                   .n_threads = n_threads};
    const GomokuAnswer answer = gomoku_engine_search(engine, &game, &request);
    ck_assert(gomoku_game_play(&game, answer.move, NULL));
    return answer.nodes;
}

START_TEST(a_search_with_no_limit_stops_when_cancelled)
{
    const guint64 nodes = cancel_at_poll(150, _i);
    if (_i == 1)
        ck_assert_uint_lt(nodes, 3000);
}
END_TEST

START_TEST(a_search_polls_at_every_node_while_its_table_is_fresh)
{
    ck_assert_uint_le(cancel_at_poll(16, 1), 20);
}
END_TEST

START_TEST(a_long_search_still_polls_every_few_hundred_nodes)
{
    ck_assert_uint_le(cancel_at_poll(260, 1) - cancel_at_poll(250, 1), 10 * 300);
}
END_TEST

START_TEST(three_threads_play_a_legal_game)
{
    const GomokuRules rules = rules_named(_i == 0 ? "freestyle" : "renju");
    const GomokuRequest request = {.limits.max_nodes = 2000, .n_threads = 3};
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    g_autoptr(GomokuGame) game = gomoku_game_new(&rules);
    while (game->result == GOMOKU_RESULT_NONE && game->n_moves < 24)
        ck_assert(gomoku_game_play(game, gomoku_engine_search(engine, game, &request).move, NULL));
}
END_TEST

START_TEST(the_number_of_threads_may_change_between_searches)
{
    static const int counts[] = {2, 4, 1, 3, 2};
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    GomokuGame game = game_from_moves("renju", "h8 i9 g9 i7");
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        const GomokuRequest request = {.limits.max_nodes = 2000, .n_threads = counts[i]};
        ck_assert(
            gomoku_game_play(&game, gomoku_engine_search(engine, &game, &request).move, NULL));
    }
}
END_TEST

static GomokuAnswer search_from(GomokuLocalTables *local_tables, const char *rules)
{
    const GomokuGame game = game_from_moves(rules, "h8 i9 g9 i7 i8 g8");
    g_autoptr(GomokuTranspositionTable) table = gomoku_tt_new(1 << 20);
    g_autoptr(GomokuWorker) worker = gomoku_worker_new();
    gomoku_worker_start(worker, &game, table, gomoku_network_get(),
                        &(GomokuLimits){.max_depth = 7});
    if (local_tables != NULL) {
        const GomokuPosition *board = &worker->board;
        gomoku_local_tables_attach(local_tables, worker);
        ck_assert_ptr_ne(worker->accumulator.layer.network, gomoku_network_get());
        ck_assert_ptr_ne(board->line_table->lines, gomoku_line_table_get(&board->rules)->lines);
    }
    return gomoku_root_search(worker, &(GomokuRootOptions){0});
}

static void assert_searches_alike(GomokuLocalTables *local_tables, const char *rules)
{
    const GomokuAnswer copied = search_from(local_tables, rules);
    const GomokuAnswer original = search_from(NULL, rules);
    ck_assert_uint_gt(original.nodes, 500);
    ck_assert_uint_eq(copied.nodes, original.nodes);
    ck_assert_int_eq(copied.score, original.score);
}

START_TEST(copied_tables_follow_the_rules_from_game_to_game)
{
    static const char *const rules[] = {"freestyle", "renju", "renju", "exact", "freestyle"};
    g_autoptr(GomokuLocalTables) local_tables = gomoku_local_tables_new();
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++)
        assert_searches_alike(local_tables, rules[i]);
}
END_TEST

/* The network is copied already, so the stops fall in each of the other tables. */
START_TEST(a_copy_that_was_cancelled_is_made_again)
{
    g_autoptr(GomokuLocalTables) local_tables = gomoku_local_tables_new();
    assert_searches_alike(local_tables, "freestyle");

    const GomokuGame game = game_from_moves("renju", "h8");
    g_autoptr(GomokuWorker) worker = gomoku_worker_new();
    atomic_int n_left = 8 * _i;
    gomoku_worker_start(worker, &game, NULL, gomoku_network_get(),
                        &(GomokuLimits){.is_cancelled = count_down, .data = &n_left});
    gomoku_local_tables_attach(local_tables, worker);
    ck_assert(worker->stopped);

    assert_searches_alike(local_tables, "freestyle");
    assert_searches_alike(local_tables, "renju");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_search_with_no_limit_stops_when_cancelled, 1, 3);
    tcase_add_test(tests, a_search_polls_at_every_node_while_its_table_is_fresh);
    tcase_add_test(tests, a_long_search_still_polls_every_few_hundred_nodes);
    tcase_add_loop_test(tests, three_threads_play_a_legal_game, 0, 2);
    tcase_add_test(tests, the_number_of_threads_may_change_between_searches);
    tcase_add_test(tests, copied_tables_follow_the_rules_from_game_to_game);
    tcase_add_loop_test(tests, a_copy_that_was_cancelled_is_made_again, 1, 5);
}
