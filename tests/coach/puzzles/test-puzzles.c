#include "coach/puzzles/check-answer.h"
#include "coach/puzzles/puzzle.h"
#include "support/support.h"

/* Far more than any of these proofs takes. */
static const GomokuLimits generous = {.max_nodes = 20000000};
/* The search for a chain of fours is complete, and its memory grows with its limit. */
static const GomokuLimits for_chains = {.max_nodes = 30000};

static GomokuGame replay(const GomokuGame *start, const GomokuPoint *moves, int n_moves)
{
    GomokuGame game = *start;
    for (int i = 0; i < n_moves; i++)
        ck_assert(gomoku_game_play(&game, moves[i], NULL));
    return game;
}

static void check_win(GomokuEngine *engine, const GomokuPuzzle *puzzle,
                      const GomokuChallenge *challenge)
{
    GomokuGame after = challenge->game;
    GomokuJudgement judgement;
    ck_assert(gomoku_game_play(&after, challenge->answers[0], NULL));
    gomoku_check_answer(engine, &generous, &after, GOMOKU_GOAL_WIN, challenge->answers[0],
                        &judgement);
    ck_assert_msg(judgement.ruling == GOMOKU_RULING_WINS, "%s is not proved", puzzle->key);
    const GomokuGame end = replay(&after, judgement.line.moves, judgement.line.length);
    ck_assert_int_eq(gomoku_game_get_winner(&end), challenge->game.turn);

    GomokuLine proof;
    gomoku_engine_solve_fours(engine, &challenge->game, &for_chains, &proof);
    ck_assert_msg((proof.length + 1) / 2 ==
                      (puzzle->kind == GOMOKU_PUZZLES_THREES ? 0 : puzzle->length),
                  "%s has a chain of %d plies", puzzle->key, proof.length);
    if (puzzle->kind == GOMOKU_PUZZLES_TRAPS) {
        const GomokuGame trapped = replay(&challenge->game, proof.moves, proof.length - 2);
        ck_assert_int_ne(gomoku_find_trap(&trapped), GOMOKU_NO_POINT);
    }
}

static void check_only_defence(GomokuEngine *engine, const GomokuPuzzle *puzzle,
                               const GomokuChallenge *challenge)
{
    /* The miner gave the answer a long trial; repeating that for each would take minutes. */
    const GomokuLimits brief = {.max_nodes = GOMOKU_DEFENCE_NODES / 30};
    GomokuGame after = challenge->game;
    GomokuLine proof;
    int n_holding = 0;
    for (GomokuPoint point = 0; point < GOMOKU_POINT_LIMIT; point++) {
        if (!gomoku_game_play(&after, point, NULL))
            continue;
        const bool is_answer = point == challenge->answers[0];
        gomoku_engine_solve_fours(engine, &after, &for_chains, &proof);
        if (proof.kind == GOMOKU_PROOF_NONE)
            gomoku_engine_solve(engine, &after, is_answer ? &brief : &generous, &proof);
        if (is_answer != (proof.kind == GOMOKU_PROOF_NONE))
            ck_abort_msg("%s is wrong about %s", puzzle->key, gomoku_point_name(point).text);
        n_holding += is_answer;
        gomoku_game_undo(&after);
    }
    ck_assert_int_eq(n_holding, 1);
}

START_TEST(every_puzzle_is_proved)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    int count = 0;
    const GomokuPuzzle *puzzles = gomoku_puzzles_get(_i, &count);
    ck_assert_int_ge(count, 30);
    for (int i = 0; i < count; i++) {
        GomokuChallenge challenge;
        gomoku_puzzle_set_up(&puzzles[i], &challenge);
        if (_i == GOMOKU_PUZZLES_DEFENCES)
            check_only_defence(engine, &puzzles[i], &challenge);
        else
            check_win(engine, &puzzles[i], &challenge);
    }
}
END_TEST

START_TEST(the_puzzles_are_many_distinct_and_rising)
{
    static const int lengths[GOMOKU_N_PUZZLE_KINDS][2] = {
        [GOMOKU_PUZZLES_WIN_IN_TWO] = {2, 2},   [GOMOKU_PUZZLES_WIN_IN_THREE] = {3, 3},
        [GOMOKU_PUZZLES_SHORT_CHAINS] = {4, 5}, [GOMOKU_PUZZLES_DEFENCES] = {2, 5},
        [GOMOKU_PUZZLES_THREES] = {3, 7},       [GOMOKU_PUZZLES_TRAPS] = {2, 30},
        [GOMOKU_PUZZLES_LONG_CHAINS] = {6, 30},
    };
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int kind = 0; kind < GOMOKU_N_PUZZLE_KINDS; kind++) {
        int count = 0;
        const GomokuPuzzle *puzzles = gomoku_puzzles_get(kind, &count);
        for (int i = 0; i < count; i++) {
            GomokuChallenge challenge;
            gomoku_puzzle_set_up(&puzzles[i], &challenge);
            const GomokuPuzzleKey key = gomoku_puzzle_key(&challenge.game);
            ck_assert_str_eq(key.text, puzzles[i].key);
            ck_assert(g_hash_table_add(keys, g_strdup(key.text)));
            ck_assert_int_ge(puzzles[i].length, i > 0 ? puzzles[i - 1].length : lengths[kind][0]);
            ck_assert_int_le(puzzles[i].length, lengths[kind][1]);
        }
    }
    ck_assert_uint_ge(g_hash_table_size(keys), 500);
}
END_TEST

START_TEST(a_key_ignores_turning_mirroring_and_shifting)
{
    static const char *const alike[] = {
        "h8 i8 j9",  "h8 g8 f9", "h8 i8 j7", "h8 g8 f7", "h8 h9 i10",
        "h8 h9 g10", "h8 h7 i6", "h8 h7 g6", "a1 b1 c2", "j9 i8 h8",
    };
    const GomokuGame game = game_from_moves("freestyle", alike[_i]);
    const GomokuGame other = game_from_moves("freestyle", "h8 j9 i8");
    const GomokuPuzzleKey key = gomoku_puzzle_key(&game);
    const GomokuPuzzleKey other_key = gomoku_puzzle_key(&other);
    ck_assert_str_eq(key.text, "ded39137b8ed"); /* kept progress rests on this */
    ck_assert_str_ne(key.text, other_key.text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_puzzle_is_proved, 0, GOMOKU_N_PUZZLE_KINDS);
    tcase_add_test(tests, the_puzzles_are_many_distinct_and_rising);
    tcase_add_loop_test(tests, a_key_ignores_turning_mirroring_and_shifting, 0, 10);
}
