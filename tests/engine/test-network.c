/* This needs only GLib and Check, so that tests/release/check-aarch64 can cross-compile it. */
#include "engine/engine.h"
#include "engine/search/worker.h"
#include "support/support.h"

#include <math.h>

static GomokuWorker *start(const GomokuGame *game, const GomokuNetwork *network)
{
    GomokuWorker *worker = gomoku_worker_new();
    gomoku_worker_start(worker, game, NULL, network, &(GomokuLimits){0});
    return worker;
}

/* The evaluation and every move's score, in one number. */
static guint32 digest_outputs(GomokuWorker *worker)
{
    GomokuMovePicker moves;
    const GomokuStaticEval eval = gomoku_accumulator_evaluate(&worker->accumulator, &worker->board);
    guint32 digest =
        ((guint32)eval.score * 1000003 + (guint32)eval.rise) * 1000003 + (guint32)eval.fall;
    gomoku_worker_list_moves(worker, &moves, NULL);
    for (int i = 0; i < moves.count; i++)
        digest = digest * 1000003 + (guint32)moves.keys[i];
    return digest;
}

/* Weights of every size that the trainer may write, which push each layer past its clips. */
static GomokuNetwork *make_random_network(void)
{
    g_autoptr(GRand) rng = g_rand_new_with_seed(1);
    GomokuNetwork *network = g_new0(GomokuNetwork, 1);
    for (gsize at = offsetof(GomokuNetwork, rows); at < sizeof *network; at += sizeof(gint16)) {
        const int range = at < offsetof(GomokuNetwork, gates)    ? 768
                          : at < offsetof(GomokuNetwork, mixing) ? 28672
                                                                 : 1536;
        G_STRUCT_MEMBER(gint16, network, at) = (gint16)g_rand_int_range(rng, -range, range);
    }
    gint16 *thresholds = (gint16 *)network->thresholds;
    for (size_t i = 0; i < sizeof network->thresholds / sizeof *thresholds; i++)
        thresholds[i] = (gint16)(-8 * (int)i);
    return network;
}

/* Plays and takes back at random, asking only now and then, as a search does. Each answer must be
 * that of the portable kernels on a board loaded afresh. Returns a digest of them all. */
static guint32 random_walk_with(const GomokuKernels *kernels, const GomokuNetwork *network,
                                GomokuRules rules)
{
    g_autoptr(GRand) rng = g_rand_new_with_seed(rules.size);
    g_autoptr(GomokuWorker) fresh = gomoku_worker_new();
    GomokuGame game;
    gomoku_game_init(&game, &rules);
    g_autoptr(GomokuWorker) worker = start(&game, network);
    gomoku_accumulator_load(&worker->accumulator, network, kernels, &worker->board);
    guint32 digest = 0;
    for (int step = 0; step < 400; step++) {
        const GomokuPoint point =
            gomoku_point_nth(g_rand_int_range(rng, 0, rules.size * rules.size), rules.size);
        if (game.n_moves > 0 && (g_rand_int_range(rng, 0, 3) == 0 || game.result)) {
            gomoku_game_undo(&game);
            gomoku_worker_undo(worker);
        } else if (gomoku_game_play(&game, point, NULL)) {
            gomoku_worker_play(worker, gomoku_cell_from_point(point));
        }
        if (game.result != GOMOKU_RESULT_NONE || g_rand_int_range(rng, 0, 3) != 0)
            continue;

        gomoku_worker_start(fresh, &game, NULL, network, &(GomokuLimits){0});
        gomoku_accumulator_load(&fresh->accumulator, network, &gomoku_portable_kernels,
                                &fresh->board);
        const guint32 answer = digest_outputs(worker);
        ck_assert_uint_eq(answer, digest_outputs(fresh));
        digest = digest * 31 + answer;
    }
    return digest;
}

static guint32 random_walk(const GomokuNetwork *network, GomokuRules rules)
{
    const GomokuKernels *sets[GOMOKU_MAX_KERNEL_SETS];
    guint32 digest = 0;
    for (int set = gomoku_kernels_list(sets) - 1; set >= 0; set--)
        digest = random_walk_with(sets[set], network, rules);
    return digest;
}

START_TEST(lazy_updates_and_the_choice_of_kernels_change_nothing)
{
    random_walk(gomoku_network_get(),
                rules_mix(_i, GOMOKU_MAX_SIZE - _i % (GOMOKU_MAX_SIZE - GOMOKU_MIN_SIZE + 1)));
}
END_TEST

START_TEST(every_processor_gives_the_same_numbers)
{
    g_autofree GomokuNetwork *network = make_random_network();
    const guint32 digest = random_walk(network, rules_named("renju")) ^
                           random_walk(network, rules_mix(0, GOMOKU_MAX_SIZE));
    /* As every set of kernels gives it on x86-64. */
    ck_assert_uint_eq(digest, 3946762019);
}
END_TEST

static GomokuStaticEval evaluate(const GomokuGame *game)
{
    g_autoptr(GomokuWorker) worker = start(game, gomoku_network_get());
    return gomoku_accumulator_evaluate(&worker->accumulator, &worker->board);
}

START_TEST(mirrors_and_swapped_colours_have_one_value)
{
    const GomokuRules rules = rules_named("freestyle");
    const GomokuGame games[] = {
        game_from_stones(&rules, "c4 d5 f5 e7", "d4 e4 e6 b8", GOMOKU_BLACK),
        game_from_stones(&rules, "m4 l5 j5 k7", "l4 k4 k6 n8", GOMOKU_BLACK),
        game_from_stones(&rules, "d3 e4 e6 g5", "d4 d5 f5 h2", GOMOKU_BLACK),
        game_from_stones(&rules, "d4 e4 e6 b8", "c4 d5 f5 e7", GOMOKU_WHITE),
    };
    g_autoptr(GomokuWorker) classical = start(&games[0], NULL);
    ck_assert_int_ne(evaluate(&games[0]).score, gomoku_worker_evaluate(classical).score);
    for (size_t i = 1; i < G_N_ELEMENTS(games); i++)
        ck_assert_int_eq(evaluate(&games[i]).score, evaluate(&games[0]).score);
}
END_TEST

START_TEST(a_draw_counts_as_half_a_win)
{
    for (int lead = -2000; lead <= 2000; lead += 37) {
        for (int draw = -3000; draw <= 1500; draw += 101) {
            const double half_draw = exp((double)draw / GOMOKU_SCORE_PER_LOG_ODD);
            const double win = exp(lead / 2.0 / GOMOKU_SCORE_PER_LOG_ODD);
            const double odds = (win + half_draw) / (1 / win + half_draw);
            ck_assert_double_eq_tol(gomoku_expected_score(lead, draw),
                                    GOMOKU_SCORE_PER_LOG_ODD * log(odds), 3);
        }
    }
}
END_TEST

START_TEST(a_lead_is_worth_little_with_no_room_to_use_it)
{
    /* Black's stones in a corner, alone, and then walled in by stones that make nothing. */
    const GomokuRules rules = rules_named("freestyle");
    GomokuGame game = game_from_stones(&rules, "b2 c2 c3", "", GOMOKU_BLACK);
    const int with_room = evaluate(&game).score;
    for (int i = 0; i < rules.size * rules.size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, rules.size);
        const int column = gomoku_point_column(point);
        const int row = gomoku_point_row(point);
        if (column > 4 || row > 4)
            game.board.stones[point] = (column / 2 + row) % 2 == 0 ? GOMOKU_BLACK : GOMOKU_WHITE;
    }
    ck_assert_int_gt(with_room, GOMOKU_SCORE_PER_LOG_ODD);
    ck_assert_int_lt(abs(evaluate(&game).score), GOMOKU_SCORE_PER_LOG_ODD / 2);
}
END_TEST

START_TEST(a_search_seldom_goes_past_the_rise_or_the_fall)
{
    static const char *const openings[] = {"c3 d4 d3 f6",  "b8 c9 e7",    "m3 k4 l6 n5",
                                           "h2 h4 j3",     "k3 k1 j8 g5", "d12 b13 e14",
                                           "n8 l9 m11 k7", "a1 c4 f2"};
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    int n_searches = 0;
    int n_above = 0;
    int n_below = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(openings); i++) {
        GomokuGame game = game_from_moves(i % 2 == 0 ? "renju" : "freestyle", openings[i]);
        while (game.n_moves < 60) {
            const GomokuStaticEval eval = evaluate(&game);
            const GomokuAnswer answer =
                gomoku_engine_search(engine, &game, &(GomokuRequest){.limits.max_nodes = 3000});
            if (abs(answer.score) >= GOMOKU_SCORE_DECIDED)
                break;
            n_searches += answer.depth > 0;
            n_above += answer.score > eval.score + eval.rise;
            n_below += answer.score < eval.score - eval.fall;
            gomoku_game_play(&game, answer.move, NULL);
        }
    }
    ck_assert(n_above > n_searches / 30 && n_above < n_searches / 5);
    ck_assert(n_below > n_searches / 30 && n_below < n_searches / 5);
}
END_TEST

START_TEST(the_table_keeps_a_whole_evaluation)
{
    const GomokuGame game = game_from_moves("exact", "h8 i9 g9 i7 i8 j8");
    const GomokuStaticEval fresh = evaluate(&game);
    g_autoptr(GomokuTranspositionTable) table = gomoku_tt_new(1 << 16);
    g_autoptr(GomokuWorker) worker = gomoku_worker_new();
    gomoku_worker_start(worker, &game, table, gomoku_network_get(), &(GomokuLimits){0});
    const guint64 hash = gomoku_position_frame(&worker->board)->hash;
    GomokuStaticEval kept;
    ck_assert(!gomoku_tt_probe_eval(table, hash, &kept));
    gomoku_worker_evaluate(worker);
    ck_assert(gomoku_tt_probe_eval(table, hash, &kept));
    ck_assert(fresh.rise > 0 && fresh.fall > 0);
    ck_assert_mem_eq(&kept, &fresh, sizeof fresh);
}
END_TEST

static void assert_refused(const GomokuNetwork *network, gsize size, const char *cause)
{
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(gomoku_network_check(network, size, &error));
    assert_contains(error->message, cause);
}

START_TEST(weights_are_checked)
{
    ck_assert_ptr_nonnull(gomoku_network_get());
    g_autofree GomokuNetwork *network = g_memdup2(gomoku_network_get(), sizeof *network);
    ck_assert_ptr_eq(gomoku_network_check(network, sizeof *network, NULL), network);
    assert_refused(network, 3, "not a network");
    assert_refused(network, sizeof *network - 2, "bytes");
    network->local_query[GOMOKU_WIDTH - 1] ^= 1;
    assert_refused(network, sizeof *network, "damaged");
    network->version++;
    assert_refused(network, sizeof *network, "version 3, not 2");
    network->magic[0] = 'g';
    assert_refused(network, sizeof *network, "not a network");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, lazy_updates_and_the_choice_of_kernels_change_nothing, 0, N_MIXES);
    tcase_add_test(tests, every_processor_gives_the_same_numbers);
    tcase_add_test(tests, mirrors_and_swapped_colours_have_one_value);
    tcase_add_test(tests, a_draw_counts_as_half_a_win);
    tcase_add_test(tests, a_lead_is_worth_little_with_no_room_to_use_it);
    tcase_add_test(tests, a_search_seldom_goes_past_the_rise_or_the_fall);
    tcase_add_test(tests, the_table_keeps_a_whole_evaluation);
    tcase_add_test(tests, weights_are_checked);
}
