#include "engine/board/tactics.h"
#include "engine/engine.h"
#include "engine/eval/evaluate.h"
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
    tcase_add_test(tests, whole_games_are_legal_in_every_mix_and_size);
    tcase_add_test(tests, no_defence_against_a_three_is_left_out);
}
