#include "coach/blunder.h"
#include "coach/hint.h"
#include "lab/referee.h"
#include "support/support.h"

static const GomokuLimits no_limits = {0};

static GomokuHint ask(GomokuEngine *engine, const GomokuGame *game)
{
    GomokuHint hint;
    gomoku_coach_hint(engine, game, false, &no_limits, &hint);
    return hint;
}

static GomokuPoint rank_first(GomokuEngine *engine, const GomokuGame *game)
{
    GomokuPoint moves[GOMOKU_MAX_STONES];
    ck_assert_int_gt(gomoku_engine_rank_moves(engine, game, moves), 0);
    return moves[0];
}

/* Follows the hints against a defender that the seed picks. Each must be nearer to the five. */
static void assert_finishes(GomokuEngine *engine, GomokuGame game, guint32 seed)
{
    const GomokuColor attacker = game.turn;
    const GomokuLevel defender = GOMOKU_LEVEL_HARD + seed % 2;
    int promised = G_MAXINT;
    while (game.result == GOMOKU_RESULT_NONE) {
        const GomokuHint hint = ask(engine, &game);
        ck_assert(gomoku_referee_accepts(&game, &hint.reason.proof));
        ck_assert_int_lt(hint.reason.proof.length, promised);
        promised = hint.reason.proof.length;
        ck_assert(gomoku_game_play(&game, hint.reason.move, NULL));
        gomoku_game_play(&game, gomoku_engine_choose_move(engine, &game, defender, seed), NULL);
    }
    ck_assert_int_eq(gomoku_game_get_winner(&game), attacker);
}

START_TEST(wins_by_fours_are_finished)
{
    enum { ONE_IN = 6 };
    g_autofree char *path = data_path("tactics.tsv");
    g_autoptr(GPtrArray) rows = read_table(path);
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    guint n_wins = 0;
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        if (g_str_has_prefix(row[2], "vcf") && n_wins++ % ONE_IN == 0)
            assert_finishes(engine, game_from_moves(row[0], row[1]), i);
    }
    ck_assert_uint_gt(n_wins, 90);
}
END_TEST

START_TEST(a_win_by_threes_is_finished)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    assert_finishes(
        engine,
        game_from_moves("freestyle", "h8 i8 h7 h9 i7 j7 g10 g9 f9 g8 f7 g7 f8 f10 e8 h11 g6 h5"),
        _i);
}
END_TEST

START_TEST(a_promised_win_is_nearer_after_every_defence)
{
    const GomokuGame game = game_from_moves(_i == 0 ? "freestyle" : "renju", "h8 a1 i9 o1 h10 a15");
    const GomokuLimits limits = {.max_nodes = 400000};
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const GomokuHint hint = ask(engine, &game);
    ck_assert_int_gt(hint.reason.proof.length, 3);
    for (int i = 0; i < 15 * 15; i++) {
        GomokuGame next = game;
        GomokuLine proof;
        gomoku_game_play(&next, hint.reason.move, NULL);
        if (!gomoku_game_play(&next, gomoku_point_nth(i, 15), NULL))
            continue;
        gomoku_engine_solve_repeatably(engine, &next, GOMOKU_NO_POINT, &limits, &proof);
        ck_assert(gomoku_referee_accepts(&next, &proof));
        ck_assert_int_lt(proof.length, hint.reason.proof.length);
    }
}
END_TEST

START_TEST(the_hint_is_hards_move_unless_that_is_a_slip)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const GomokuGame quiet = game_from_moves("freestyle", "h8 i9");
    ck_assert_int_eq(ask(engine, &quiet).reason.move, rank_first(engine, &quiet));

    GomokuGame sharp = game_from_moves(
        "freestyle", "h8 i8 h7 h9 i7 j7 g10 g9 f9 g8 f7 g7 f8 f10 e8 h11 g6 h5 f5 f6");
    ck_assert_int_eq(rank_first(engine, &sharp), gomoku_point_parse("j9"));
    const GomokuHint hint = ask(engine, &sharp);
    ck_assert_int_ne(hint.reason.move, gomoku_point_parse("j9"));
    ck_assert(gomoku_evaluation_is_won(hint.evaluation));
}
END_TEST

/* Two open threes win, but White's four makes Black spend one more move. */
START_TEST(a_lost_game_gets_the_longest_resistance)
{
    const GomokuRules rules = rules_named("freestyle");
    const GomokuGame game =
        game_from_stones(&rules, "h8 i8 j8 h9 h10 a1", "b1 c1 d1 o15 o13", GOMOKU_WHITE);
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const GomokuHint hint = ask(engine, &game);
    ck_assert(gomoku_evaluation_is_lost(hint.evaluation));
    ck_assert(hint.reason.move == gomoku_point_parse("e1") ||
              hint.reason.move == gomoku_point_parse("f1"));
}
END_TEST

START_TEST(a_hint_depends_on_the_position_alone)
{
    const GomokuGame one = game_from_moves("freestyle", "h8 i9 i8 g8 j8 k8 j9 k10");
    const GomokuGame other = game_from_moves("freestyle", "j9 k10 j8 k8 i8 g8 h8 i9");
    const GomokuGame between = game_from_moves("freestyle", "h8 i9 i8 g8 j8 k8");
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const GomokuHint first = ask(engine, &one);
    ask(engine, &between);
    const GomokuHint second = ask(engine, &other);
    ck_assert_int_eq(first.reason.move, second.reason.move);
    ck_assert_int_eq(first.evaluation.score, second.evaluation.score);
}
END_TEST

START_TEST(with_no_legal_point_the_hint_is_a_pass)
{
    g_autofree char *moves = edge_case_moves("Black passes");
    const GomokuGame game = game_from_moves("renju", moves);
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    ck_assert_int_eq(ask(engine, &game).reason.move, GOMOKU_PASS);
}
END_TEST

static const struct {
    const char *moves;
    const char *move;
    GomokuBlunderKind kind;
    int n_moves; /* of the win */
} blunders[] = {
    {"h8 i9", "a1", GOMOKU_BLUNDER_NONE, 0},
    {"h8 i9 i8 g8 j8 k8 j9 k10 j10 j7 j11", "a1", GOMOKU_BLUNDER_LOSES, 1},
    {"h8 i9 i8 g8 j8 k8 j9 k10 j10 j7 j11", "j12", GOMOKU_BLUNDER_NONE, 0},
    /* It was lost anyway, but not so soon. */
    {"h8 f10 i8 f11 j8", "e10", GOMOKU_BLUNDER_LOSES, 2},
    /* Against an open four, no move is worse than another. */
    {"h8 a1 i8 a3 j8 a5 k8", "o15", GOMOKU_BLUNDER_NONE, 0},
    {"h1 g1 i1 d4 j1 d5 k1 d6 d3 d7", "d8", GOMOKU_BLUNDER_MISSES_WIN, 1},
    {"h8 g8 i8 d4 j8 d5 k8 d6 d3 d7", "l8", GOMOKU_BLUNDER_NONE, 0},
    /* Putting off the five keeps the win. */
    {"h8 a1 i8 a15 j8 o1 k8 o15", "b7", GOMOKU_BLUNDER_NONE, 0},
    /* The win that this misses takes more than five moves. */
    {"h8 i8 h7 h9 i7 j7 g10 g9 f9 g8 f7 g7 f8 f10 e8 h11 g6 h5 f5 f6", "j9", GOMOKU_BLUNDER_NONE,
     0},
};

START_TEST(a_blunder_loses_soon_or_misses_a_quick_win)
{
    const GomokuGame game = game_from_moves("freestyle", blunders[_i].moves);
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    GomokuBlunder blunder;
    gomoku_coach_find_blunder(engine, &game, gomoku_point_parse(blunders[_i].move), &no_limits,
                              &blunder);
    ck_assert_int_eq(blunder.kind, blunders[_i].kind);
    if (blunder.kind != GOMOKU_BLUNDER_NONE)
        ck_assert_int_eq(gomoku_proof_count_moves(&blunder.win), blunders[_i].n_moves);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, wins_by_fours_are_finished);
    tcase_add_loop_test(tests, a_win_by_threes_is_finished, 0, 2);
    tcase_add_loop_test(tests, a_promised_win_is_nearer_after_every_defence, 0, 2);
    tcase_add_test(tests, the_hint_is_hards_move_unless_that_is_a_slip);
    tcase_add_test(tests, a_lost_game_gets_the_longest_resistance);
    tcase_add_test(tests, a_hint_depends_on_the_position_alone);
    tcase_add_test(tests, with_no_legal_point_the_hint_is_a_pass);
    tcase_add_loop_test(tests, a_blunder_loses_soon_or_misses_a_quick_win, 0,
                        G_N_ELEMENTS(blunders));
}
