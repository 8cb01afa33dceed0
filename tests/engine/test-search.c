#include "engine/board/tactics.h"
#include "engine/engine.h"
#include "engine/eval/evaluate.h"
#include "engine/search/root.h"
#include "engine/search/search.h"
#include "engine/search/time-manager.h"
#include "support/support.h"

static GomokuAnswer search(const GomokuGame *game, GomokuRequest request)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    return gomoku_engine_search(engine, game, &request);
}

static GomokuAnswer search_nodes(const GomokuGame *game, guint64 nodes)
{
    return search(game, (GomokuRequest){.limits.max_nodes = nodes});
}

START_TEST(an_only_move_takes_no_search)
{
    const GomokuGame game = game_from_moves("freestyle", "h8 g8 i8 a1 j8 a3 k8");
    const GomokuAnswer answer = search(&game, (GomokuRequest){0});
    ck_assert_str_eq(gomoku_point_name(answer.move).text, "l8");
    ck_assert_uint_eq(answer.nodes, 0);
}
END_TEST

START_TEST(the_shortest_win_is_taken)
{
    /* Fours on the first row only put off the four-three at H8, and give White a four. */
    const GomokuRules rules = rules_named("freestyle");
    const GomokuGame game =
        game_from_stones(&rules, "e8 f8 g8 h6 h7 a1 b1 c1", "d8 m15 n15 o15", GOMOKU_BLACK);
    const GomokuAnswer answer = search_nodes(&game, 200000);
    ck_assert_str_eq(gomoku_point_name(answer.move).text, "h8");
    ck_assert_int_eq(answer.score, GOMOKU_SCORE_WIN - 5);
}
END_TEST

START_TEST(a_lost_side_resists_longest)
{
    /* Against two open threes, White's one four gains two plies. */
    const GomokuRules rules = rules_named("freestyle");
    const GomokuGame game =
        game_from_stones(&rules, "f8 g8 h8 f4 g4 h4", "m15 n15 o15", GOMOKU_WHITE);
    const GomokuAnswer answer = search_nodes(&game, 200000);
    ck_assert_int_eq(gomoku_point_row(answer.move), 14);
    ck_assert_int_eq(answer.score, -GOMOKU_SCORE_WIN + 6);
}
END_TEST

START_TEST(white_forces_black_onto_a_forbidden_point)
{
    const GomokuRules rules = rules_named("renju");
    GomokuGame game = game_from_stones(&rules, "f8 g8 h6 h7 m13", "j10 k11 l12", GOMOKU_WHITE);
    const GomokuAnswer answer = search_nodes(&game, 20000);
    ck_assert_str_eq(gomoku_point_name(answer.move).text, "i9");
    ck_assert_int_eq(answer.score, GOMOKU_SCORE_WIN - 3);

    game.board.rules = rules_named("freestyle");
    ck_assert_int_lt(search_nodes(&game, 20000).score, 0);
}
END_TEST

START_TEST(the_same_nodes_give_the_same_answer)
{
    const GomokuGame game = game_from_moves("exact", "h8 i9 g9 i7 i8 j8");
    const GomokuAnswer first = search_nodes(&game, 50000);
    const GomokuAnswer second = search_nodes(&game, 50000);
    ck_assert_int_gt(first.depth, 4);
    ck_assert(first.move == second.move && first.score == second.score &&
              first.nodes == second.nodes);
}
END_TEST

START_TEST(openings_vary_with_the_seed)
{
    const GomokuGame game = game_from_moves("freestyle", _i == 0 ? "" : "h8");
    bool chosen[GOMOKU_POINT_LIMIT] = {false};
    int n_different = 0;
    for (guint32 seed = 0; seed < 20; seed++) {
        const GomokuPoint move =
            search(&game, (GomokuRequest){.limits.max_nodes = 5000, .seed = seed}).move;
        n_different += !chosen[move];
        chosen[move] = true;
    }
    ck_assert_int_ge(n_different, 4);
}
END_TEST

START_TEST(a_move_seen_to_lose_is_not_played_wherever_the_search_stops)
{
    const GomokuGame game =
        game_from_moves("freestyle", "c13 f11 f13 e11 b10 e9 d11 c10 d9 e12 e10 d10 f8 f12");
    g_autoptr(GomokuWorker) worker = gomoku_worker_new();
    g_autoptr(GomokuTranspositionTable) table = gomoku_tt_new(1 << 18);
    int n_changes = 0;
    GomokuAnswer last = {0};
    GomokuPoint loser = GOMOKU_NO_POINT;
    for (guint64 nodes = 100; nodes < 3000; nodes = last.nodes + 20) {
        gomoku_tt_clear(table);
        gomoku_worker_start(worker, &game, table, NULL, &(GomokuLimits){.max_nodes = nodes});
        const GomokuAnswer answer = gomoku_root_search(worker, &(GomokuRootOptions){0});
        const GomokuTtEntry reply = gomoku_tt_probe(
            table, gomoku_position_hash_after(&worker->board, gomoku_cell_from_point(answer.move)));
        ck_assert_int_ne(answer.move, loser);
        if (reply.score >= GOMOKU_SCORE_DECIDED)
            loser = answer.move;
        /* A new move with the old move's score is one that was taken in this way. */
        n_changes += answer.move != last.move && answer.score == last.score;
        last = answer;
    }
    ck_assert_int_gt(n_changes, 0);
}
END_TEST

START_TEST(a_known_win_outlasts_a_search_too_shallow_to_find_it)
{
    const GomokuGame game = game_from_moves("freestyle", "h8 i9 g9 i7");
    g_autoptr(GomokuWorker) worker = gomoku_worker_new();
    g_autoptr(GomokuTranspositionTable) table = gomoku_tt_new(1 << 16);
    gomoku_worker_start(worker, &game, table, NULL, &(GomokuLimits){0});
    worker->root_frames = worker->board.n_frames;
    const GomokuTtEntry win = {.score = GOMOKU_SCORE_WIN - 21, .bound = GOMOKU_BOUND_LOWER};
    gomoku_tt_store(table, gomoku_position_frame(&worker->board)->hash, win);
    for (int depth = 0; depth <= 2 * GOMOKU_PLY; depth += GOMOKU_PLY)
        ck_assert_int_eq(
            gomoku_search(worker, -GOMOKU_SCORE_INFINITE, GOMOKU_SCORE_INFINITE, depth), win.score);
}
END_TEST

START_TEST(the_table_keeps_a_decided_score)
{
    g_autoptr(GomokuTranspositionTable) table = gomoku_tt_new(1 << 10);
    const int sign = _i == 0 ? 1 : -1;
    const GomokuBound bound = _i == 0 ? GOMOKU_BOUND_LOWER : GOMOKU_BOUND_UPPER;
    const GomokuTtEntry deep = {.score = 50, .depth = 100, .bound = GOMOKU_BOUND_EXACT};
    const GomokuTtEntry decided = {.score = sign * (GOMOKU_SCORE_WIN - 9), .bound = bound};
    const guint64 hash = G_MAXUINT64;
    gomoku_tt_store(table, hash, deep);
    gomoku_tt_store(table, hash, decided);
    gomoku_tt_store(table, hash, deep);
    ck_assert_int_eq(gomoku_tt_probe(table, hash).score, decided.score);
}
END_TEST

START_TEST(the_history_learns_for_the_side_to_move_and_stays_in_bounds)
{
    const GomokuGame game = game_from_moves("freestyle", "h8 i9");
    g_autoptr(GomokuWorker) worker = gomoku_worker_new();
    gomoku_worker_start(worker, &game, NULL, NULL, &(GomokuLimits){0});
    GomokuMoveHistory *history = &worker->history;
    const GomokuCell tried[] = {gomoku_cell_from_point(gomoku_point_parse("g9")),
                                gomoku_cell_from_point(gomoku_point_parse("g7"))};
    for (int i = 0; i < 1000; i++) {
        gomoku_move_history_add_cutoff(history, &worker->board, tried[1], tried, 2, 500);
        gomoku_move_history_add_error(history, &worker->board, -5000, 4 * GOMOKU_PLY);
    }
    ck_assert_int_eq(history->moves[GOMOKU_BLACK][tried[0]], -128);
    ck_assert_int_eq(history->moves[GOMOKU_BLACK][tried[1]], 128);
    ck_assert_int_eq(gomoku_move_history_get_counter(history, &worker->board), tried[1]);
    ck_assert_int_eq(gomoku_move_history_get_error(history, &worker->board), -3 * 1024);

    gomoku_worker_play(worker, tried[0]);
    ck_assert_int_eq(gomoku_move_history_get_counter(history, &worker->board), GOMOKU_NO_CELL);
    ck_assert_int_eq(gomoku_move_history_get_error(history, &worker->board), 0);
}
END_TEST

/* The per cent of its planned time after which the search would stop, or 1000. */
static int update_time(GomokuTimeManager *manager, GomokuPoint move, int score, bool failed_low)
{
    const GomokuAnswer answer = {.move = move, .score = score, .depth = manager->last.depth + 1};
    gomoku_time_manager_update(manager, &answer, failed_low);
    int used = 0;
    while (used < 1000 && !gomoku_time_manager_is_done(manager, used, 100))
        used++;
    return used;
}

START_TEST(time_goes_to_moves_in_doubt)
{
    GomokuTimeManager manager = {0};
    int stable = 0;
    for (int depth = 1; depth <= 10; depth++)
        stable = update_time(&manager, 1, 100, false);
    ck_assert_int_lt(stable, 100);
    ck_assert_int_gt(update_time(&manager, 1, 70, false), stable);
    ck_assert_int_eq(update_time(&manager, 1, 20, true), 1000);
    ck_assert_int_eq(update_time(&manager, 1, 20, false), stable);
    ck_assert_int_gt(update_time(&manager, 2, 20, false), 100);
}
END_TEST

START_TEST(whole_games_are_legal_in_every_mix_and_size)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    for (int size = GOMOKU_MIN_SIZE; size <= GOMOKU_MAX_SIZE; size++) {
        const GomokuRules rules = rules_mix(size % N_MIXES, size);
        const GomokuRequest request = {.limits.max_nodes = 600, .seed = size};
        g_autoptr(GomokuGame) game = gomoku_game_new(&rules);
        while (game->result == GOMOKU_RESULT_NONE) {
            const GomokuPoint move = gomoku_engine_search(engine, game, &request).move;
            ck_assert((move == GOMOKU_PASS) == gomoku_game_must_pass(game) &&
                      gomoku_game_play(game, move, NULL));
        }
    }
}
END_TEST

/* Returns how many moves were ruled out, each of which must leave an open four to make. */
static int check_defences(GomokuPosition *board)
{
    const GomokuColor me = gomoku_position_turn(board);
    GomokuCell defences[GOMOKU_MAX_DEFENCES];
    GomokuCell cells[GOMOKU_MAX_STONES];
    const int n_defences = gomoku_tactics_list_defences(board, defences);
    const int n_cells =
        n_defences < 0 ? 0 : gomoku_position_collect(board, me, GOMOKU_THREAT_NONE, cells);
    int n_ruled_out = 0;
    for (int i = 0; i < n_cells; i++) {
        bool listed = false;
        for (int k = 0; k < n_defences; k++)
            listed |= defences[k] == cells[i];
        gomoku_position_play(board, cells[i]);
        if (!listed &&
            !gomoku_position_find(board, gomoku_color_other(me), GOMOKU_THREAT_OPEN_FOUR))
            ck_abort_msg("%s defends too", gomoku_point_name(gomoku_cell_to_point(cells[i])).text);
        gomoku_position_undo(board);
        n_ruled_out += !listed;
    }
    return n_ruled_out;
}

START_TEST(no_defence_against_a_three_is_left_out)
{
    g_autoptr(GRand) rng = g_rand_new_with_seed(1);
    g_autofree GomokuPosition *board = g_new(GomokuPosition, 1);
    int n_ruled_out = 0;
    for (int i = 0; i < 20 * N_MIXES; i++) {
        const GomokuRules rules = rules_mix(i % N_MIXES, 9);
        g_autoptr(GomokuGame) game = gomoku_game_new(&rules);
        for (int step = 0; step < 70 && game->result == GOMOKU_RESULT_NONE; step++) {
            gomoku_game_play(game, gomoku_point_nth(g_rand_int_range(rng, 0, 81), 9), NULL);
            gomoku_position_load(board, game);
            if (gomoku_position_count_fives(board, GOMOKU_BLACK) +
                    gomoku_position_count_fives(board, GOMOKU_WHITE) ==
                0)
                n_ruled_out += check_defences(board);
        }
    }
    ck_assert_int_gt(n_ruled_out, 10000);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_only_move_takes_no_search);
    tcase_add_test(tests, the_shortest_win_is_taken);
    tcase_add_test(tests, a_lost_side_resists_longest);
    tcase_add_test(tests, white_forces_black_onto_a_forbidden_point);
    tcase_add_test(tests, the_same_nodes_give_the_same_answer);
    tcase_add_loop_test(tests, openings_vary_with_the_seed, 0, 2);
    tcase_add_test(tests, a_move_seen_to_lose_is_not_played_wherever_the_search_stops);
    tcase_add_loop_test(tests, the_table_keeps_a_decided_score, 0, 2);
    tcase_add_test(tests, a_known_win_outlasts_a_search_too_shallow_to_find_it);
    tcase_add_test(tests, the_history_learns_for_the_side_to_move_and_stays_in_bounds);
    tcase_add_test(tests, time_goes_to_moves_in_doubt);
    tcase_add_test(tests, whole_games_are_legal_in_every_mix_and_size);
    tcase_add_test(tests, no_defence_against_a_three_is_left_out);
}
