/* The search on several threads. CI runs these under ThreadSanitizer too. */
#include "engine/engine.h"
#include "support/support.h"

#include <stdatomic.h>

static bool count_down(gpointer n_left)
{
    return atomic_fetch_sub((atomic_int *)n_left, 1) <= 1;
}

/* Returns the nodes searched until then. */
static guint64 cancel_at_asking(int asking, int n_threads)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    GomokuGame game = game_from_moves("renju", "h8 i9 g9 i7");
    atomic_int n_left = asking;
    const GomokuRequest request = {.limits = {.is_cancelled = count_down, .data = &n_left},
                                   .n_threads = n_threads};
    const GomokuAnswer answer = gomoku_engine_search(engine, &game, &request);
    ck_assert(gomoku_game_play(&game, answer.move, NULL));
    return answer.nodes;
}

START_TEST(a_search_with_no_limit_stops_when_cancelled)
{
    const guint64 nodes = cancel_at_asking(150, _i);
    if (_i == 1)
        ck_assert_uint_lt(nodes, 3000);
}
END_TEST

START_TEST(a_search_asks_at_every_node_while_its_table_is_fresh)
{
    ck_assert_uint_le(cancel_at_asking(16, 1), 20);
}
END_TEST

START_TEST(a_long_search_still_asks_every_few_hundred_nodes)
{
    ck_assert_uint_le(cancel_at_asking(260, 1) - cancel_at_asking(250, 1), 10 * 300);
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

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_search_with_no_limit_stops_when_cancelled, 1, 3);
    tcase_add_test(tests, a_search_asks_at_every_node_while_its_table_is_fresh);
    tcase_add_test(tests, a_long_search_still_asks_every_few_hundred_nodes);
    tcase_add_loop_test(tests, three_threads_play_a_legal_game, 0, 2);
}
