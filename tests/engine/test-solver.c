#include "engine/engine.h"
#include "lab/referee.h"
#include "support/support.h"

/* Whatever it finds, the referee must accept. */
static GomokuLine solve(GomokuEngine *engine, const GomokuGame *game, guint64 nodes)
{
    GomokuLine proof;
    gomoku_engine_solve(engine, game, &(GomokuLimits){.max_nodes = nodes}, &proof);
    if (proof.kind != GOMOKU_PROOF_NONE && !gomoku_referee_accepts(game, &proof))
        ck_abort_msg("a false line after %s", format_moves(game));
    return proof;
}

static const struct {
    const char *answer;
    guint64 nodes;
    GomokuProofKind kind;
    int least_percent;
} kinds[] = {
    {"vcf", 1000000, GOMOKU_PROOF_FOURS, 100},
    {"win", 25000, GOMOKU_PROOF_THREATS, 25},
    {"even", 8000, GOMOKU_PROOF_NONE, 100},
};

START_TEST(the_table_of_tactics_is_solved)
{
    g_autofree char *path = data_path("tactics.tsv");
    g_autoptr(GPtrArray) rows = read_table(path);
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    int n_rows = 0;
    int n_right = 0;
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        if (!g_str_has_prefix(row[2], kinds[_i].answer))
            continue;
        const GomokuGame game = game_from_moves(row[0], row[1]);
        const GomokuProofKind kind = solve(engine, &game, kinds[_i].nodes).kind;
        ck_assert(kind == kinds[_i].kind || kind == GOMOKU_PROOF_NONE);
        n_rows++;
        n_right += kind == kinds[_i].kind;
    }
    ck_assert_int_gt(n_rows, 50);
    ck_assert_int_ge(100 * n_right / n_rows, kinds[_i].least_percent);
}
END_TEST

static const struct {
    const char *rules;
    const char *black;
    const char *white;
    bool wins_by_fours;
} cases[] = {
    {"freestyle", "e8 f8 g8 h6 h7", "d8", true},
    /* The block on I8 is an open four of White's. */
    {"freestyle", "e8 f8 g8 h6 h7", "d8 i9 i10 i11", false},
    /* Two fours at once. */
    {"exact", "e8 f8 g8 h5 h6 h7", "d8 h4", true},
    {"renju", "e8 f8 g8 h5 h6 h7", "d8 h4", false},
    /* The only completion makes six. */
    {"freestyle", "e8 f8 g8 j8 h6 h7", "d8 k8", true},
    {"exact", "e8 f8 g8 j8 h6 h7", "d8 k8", false},
    /* White's block on G7 is a double-three. */
    {"exact+no-double-three+both", "g3 g4 g5", "g2 f6 f7 h7 h8", true},
    {"exact+no-double-three", "g3 g4 g5", "g2 f6 f7 h7 h8", false},
};

START_TEST(counter_fours_and_bans_are_respected)
{
    const GomokuRules rules = rules_named(cases[_i].rules);
    const GomokuGame game =
        game_from_stones(&rules, cases[_i].black, cases[_i].white, GOMOKU_BLACK);
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    ck_assert_int_eq(solve(engine, &game, 20000).kind == GOMOKU_PROOF_FOURS,
                     cases[_i].wins_by_fours);
}
END_TEST

/* Plain minimax over the plain rules: whether `attacker` wins against everything. */
static bool always_wins(GomokuGame *game, GomokuColor attacker)
{
    if (game->result != GOMOKU_RESULT_NONE)
        return gomoku_game_get_winner(game) == attacker;
    const int size = game->board.rules.size;
    const bool attacks = game->turn == attacker;
    const bool may_pass =
        gomoku_game_must_pass(game) || (!attacks && gomoku_rules_allow_passing(&game->board.rules));
    for (int i = 0; i < size * size + may_pass; i++) {
        const GomokuPoint point = i == size * size ? GOMOKU_PASS : gomoku_point_nth(i, size);
        if ((point != GOMOKU_PASS && game->board.stones[point] != GOMOKU_EMPTY) ||
            !gomoku_game_play(game, point, NULL))
            continue;
        const bool wins = always_wins(game, attacker);
        gomoku_game_undo(game);
        if (wins == attacks)
            return wins;
    }
    return !attacks;
}

/* Few empty points, among stones that are mostly the mover's, with no five. */
static GomokuGame make_crowded_game(const GomokuRules *rules, GRand *rng)
{
    const int n_points = rules->size * rules->size;
    const GomokuColor turn = g_rand_int_range(rng, 0, 2);
    GomokuBoard board;
    gomoku_board_init(&board, rules);
    for (int n_empty = n_points; n_empty > 9;) {
        const GomokuPoint point = gomoku_point_nth(g_rand_int_range(rng, 0, n_points), rules->size);
        const GomokuColor color = g_rand_int_range(rng, 0, 5) < 3 ? turn : gomoku_color_other(turn);
        n_empty -= board.stones[point] == GOMOKU_EMPTY;
        board.stones[point] =
            (guint8)(gomoku_board_makes_five(&board, point, color) ? gomoku_color_other(color)
                                                                   : color);
    }
    GomokuGame game;
    gomoku_game_init_from_board(&game, &board, turn);
    return game;
}

START_TEST(minimax_agrees_with_every_proof)
{
    g_autoptr(GRand) rng = g_rand_new_with_seed(1);
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    int n_proofs = 0;
    for (int i = 0; n_proofs < 3 * N_MIXES; i++) {
        const GomokuRules rules = rules_mix(n_proofs % N_MIXES, 6);
        GomokuGame game = make_crowded_game(&rules, rng);
        if (solve(engine, &game, 5000).length > 3) {
            ck_assert_msg(always_wins(&game, game.turn), "position %d", i);
            n_proofs++;
        }
    }
}
END_TEST

static bool is_proved_lost(GomokuEngine *engine, const GomokuGame *game, guint64 nodes)
{
    GomokuLine proof;
    gomoku_engine_solve_loss(engine, game, &(GomokuLimits){.max_nodes = nodes}, &proof);
    if (proof.kind == GOMOKU_PROOF_NONE)
        return false;
    GomokuGame next = *game;
    ck_assert(gomoku_game_play(&next, proof.moves[0], NULL));
    memmove(proof.moves, proof.moves + 1, --proof.length * sizeof *proof.moves);
    ck_assert_msg(gomoku_referee_accepts(&next, &proof), "after %s", format_moves(&next));
    return true;
}

START_TEST(a_loss_to_fours_and_then_a_double_three_has_its_line)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const GomokuGame game = game_from_moves(
        "freestyle", "f4b2b3e6e2f2e5g5f6g7g4h4f7f5h5f3i5g6h7e9g8f9g9f10f8e8d6e7e10c7"
                     "b6d7c6g11d8h11g10f11");
    ck_assert(is_proved_lost(engine, &game, 1000000));
}
END_TEST

START_TEST(minimax_agrees_with_every_loss)
{
    g_autoptr(GRand) rng = g_rand_new_with_seed(2);
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    for (int i = 0, n_proofs = 0; n_proofs < 6 * N_MIXES; i++) {
        const GomokuRules rules = rules_mix(n_proofs % N_MIXES, 6);
        GomokuGame game = make_crowded_game(&rules, rng);
        const GomokuColor attacker = game.turn;
        game.turn = gomoku_color_other(attacker);
        if (is_proved_lost(engine, &game, 5000)) {
            ck_assert_msg(always_wins(&game, attacker), "position %d", i);
            n_proofs++;
        }
    }
}
END_TEST

static const struct {
    const char *rules;
    const char *moves;
    bool is_lost;
} defences[] = {
    {"freestyle", "h8 a1 i8 a3 j8 a5 k8", true},
    {"freestyle", "h8 a1 i8 a15 j9 o1 j10 o15 j8", true},
    {"freestyle", "h8 i9 i8 h9 j8", false},
    {"freestyle", "h8 a1 i8 a15 g10 o1 g11 o15 g8", true},
    /* The only block is forbidden. */
    {"renju", "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1", true},
    {"exact+no-double-three+both", "g3 g2 g4 f6 g5 f7 a1 h7 a15 h8 g6", true},
    {"exact+no-double-three", "g3 g2 g4 f6 g5 f7 a1 h7 a15 h8 g6", false},
    {"freestyle", "", false},
    /* A second pass draws, where passing is allowed. */
    {"renju", "a1 h8 a15 i8 o1 j8 o15 k8 h1 pass", false},
    {"freestyle", "a1 h8 a15 i8 o1 j8 o15 k8 h1 pass", true},
};

START_TEST(a_loss_is_proved_against_every_defence)
{
    const GomokuGame game = game_from_moves(defences[_i].rules, defences[_i].moves);
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    ck_assert_int_eq(is_proved_lost(engine, &game, 100000), defences[_i].is_lost);
}
END_TEST

/* Rows from the top. Either empty point would give X an overline, and both give O a five. */
static GomokuGame make_game_with_no_legal_point(GomokuColor x)
{
    static const char *const rows[] = {"XOXXXOO", "XOXOXXO", "OXXOXOX", "XO.O.OX",
                                       "OXXOXOO", "XOXXXXO", "OXOXOOX"};
    const GomokuRules rules = {
        7, true, GOMOKU_BAN_OVERLINE | (x == GOMOKU_WHITE ? GOMOKU_BANS_BIND_BOTH : 0)};
    GomokuBoard board;
    gomoku_board_init(&board, &rules);
    for (int i = 0; i < 7 * 7; i++) {
        const char stone = rows[6 - i / 7][i % 7];
        if (stone != '.')
            board.stones[gomoku_point_at(i % 7, i / 7)] =
                (guint8)(stone == 'X' ? x : gomoku_color_other(x));
    }
    GomokuGame game;
    gomoku_game_init_from_board(&game, &board, x);
    return game;
}

START_TEST(a_forced_pass_is_refuted_like_any_defence)
{
    GomokuGame game = make_game_with_no_legal_point(_i);
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    ck_assert(gomoku_game_must_pass(&game));
    ck_assert(always_wins(&game, gomoku_color_other(game.turn)));
    ck_assert(is_proved_lost(engine, &game, 5000));
}
END_TEST

START_TEST(moves_that_are_left_out_are_not_chosen)
{
    const GomokuGame game = game_from_moves("freestyle", "h8 a1 i8 a3 j8 a5 k8 o15");
    const GomokuLimits limits = {.max_nodes = 5000};
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    GomokuPoint chosen[3];
    int scores[3];
    for (int i = 0; i < 3; i++) {
        const GomokuLine best = gomoku_engine_find_variation(engine, &game, &limits, chosen, i);
        GomokuGame end = game;
        for (int k = 0; k < best.length; k++)
            ck_assert(gomoku_game_play(&end, best.moves[k], NULL));
        ck_assert_int_eq(end.result, GOMOKU_RESULT_BLACK);
        chosen[i] = best.moves[0];
        scores[i] = best.score;
    }
    ck_assert_int_eq(MIN(chosen[0], chosen[1]), gomoku_point_parse("g8"));
    ck_assert_int_eq(MAX(chosen[0], chosen[1]), gomoku_point_parse("l8"));
    ck_assert_int_eq(scores[0], scores[1]);
    ck_assert_int_lt(scores[2], scores[1]);
}
END_TEST

/* Too deep for minimax: so after the proof's first move, every defence must be solved again. */
START_TEST(a_win_by_threats_holds_against_every_first_defence)
{
    GomokuGame game =
        game_from_moves(_i == 0 ? "freestyle" : "exact", "h8 a1 i8 a15 g10 o1 g11 o15");
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const GomokuLine proof = solve(engine, &game, 1000000);
    ck_assert_int_eq(proof.kind, GOMOKU_PROOF_THREATS);
    ck_assert(gomoku_game_play(&game, proof.moves[0], NULL));
    for (int i = 0; i < 15 * 15; i++) {
        if (!gomoku_game_play(&game, gomoku_point_nth(i, 15), NULL))
            continue;
        ck_assert_int_ne(solve(engine, &game, 1000000).kind, GOMOKU_PROOF_NONE);
        gomoku_game_undo(&game);
    }
}
END_TEST

START_TEST(the_referee_refuses_a_reply_that_was_not_forced)
{
    const GomokuGame game = game_from_moves("freestyle", "e8 d8 f8 a1 g8 a3");
    const GomokuLine proof = {
        3,
        {gomoku_point_parse("h8"), gomoku_point_parse("a5"), gomoku_point_parse("i8")},
        .kind = GOMOKU_PROOF_FOURS};
    ck_assert(!gomoku_referee_accepts(&game, &proof));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_table_of_tactics_is_solved, 0, G_N_ELEMENTS(kinds));
    tcase_add_loop_test(tests, counter_fours_and_bans_are_respected, 0, G_N_ELEMENTS(cases));
    tcase_add_test(tests, minimax_agrees_with_every_proof);
    tcase_add_test(tests, minimax_agrees_with_every_loss);
    tcase_add_test(tests, a_loss_to_fours_and_then_a_double_three_has_its_line);
    tcase_add_loop_test(tests, a_loss_is_proved_against_every_defence, 0, G_N_ELEMENTS(defences));
    tcase_add_loop_test(tests, a_forced_pass_is_refuted_like_any_defence, 0, 2);
    tcase_add_test(tests, moves_that_are_left_out_are_not_chosen);
    tcase_add_loop_test(tests, a_win_by_threats_holds_against_every_first_defence, 0, 2);
    tcase_add_test(tests, the_referee_refuses_a_reply_that_was_not_forced);
}
