#include "coach/puzzles/check-answer.h"
#include "coach/puzzles/puzzle.h"
#include "coach/threats.h"
#include "support/support.h"

/* Far more than any of these proofs takes. */
static const GomokuLimits generous = {.max_nodes = 20000000};
/* The search for a chain of fours is complete, and its memory grows with its limit. */
static const GomokuLimits for_chains = {.max_nodes = 30000};
/* The miner gave each defence a long trial; repeating that would take minutes. */
static const GomokuLimits brief = {.max_nodes = GOMOKU_DEFENCE_NODES / 100};

static GomokuGame replay(const GomokuGame *start, const GomokuPoint *moves, int n_moves)
{
    GomokuGame game = *start;
    for (int i = 0; i < n_moves; i++)
        ck_assert(gomoku_game_play(&game, moves[i], NULL));
    return game;
}

static int count_chain(GomokuEngine *engine, const GomokuBoard *board, GomokuColor attacker)
{
    GomokuGame game;
    GomokuLine proof;
    gomoku_game_init_from_board(&game, board, attacker);
    gomoku_engine_solve_fours(engine, &game, &for_chains, &proof);
    return (proof.length + 1) / 2;
}

static void check_rule_matters(GomokuEngine *engine, const GomokuPuzzle *puzzle, GomokuGame game)
{
    game.board.rules = gomoku_rules_from_preset(GOMOKU_PRESET_FREESTYLE);
    if (puzzle->kind == GOMOKU_PUZZLES_OVERLINES) {
        ck_assert_str_eq(puzzle->rules, "exact");
        ck_assert_int_ne(count_chain(engine, &game.board, game.turn), puzzle->length);
    } else if (puzzle->kind == GOMOKU_PUZZLES_FORBIDDEN) {
        const int length = count_chain(engine, &game.board, game.turn);
        ck_assert(game.turn == GOMOKU_BLACK && length > 0 && length < puzzle->length);
    }
}

static void check_win(GomokuEngine *engine, const GomokuPuzzle *puzzle,
                      const GomokuChallenge *challenge)
{
    GomokuGame after = challenge->game;
    GomokuJudgement judgement;
    ck_assert(gomoku_game_play(&after, challenge->answers[0], NULL));
    gomoku_check_answer(engine, &generous, &after, GOMOKU_GOAL_WIN, challenge->answers[0],
                        &judgement);
    ck_assert_msg(judgement.ruling ==
                      (puzzle->length > 1 ? GOMOKU_RULING_WINS : GOMOKU_RULING_SOLVES),
                  "%s is not proved", puzzle->key);
    const GomokuGame end = replay(&after, judgement.line.moves, judgement.line.length);
    ck_assert_int_eq(gomoku_game_get_winner(&end), challenge->game.turn);

    GomokuLine proof;
    gomoku_engine_solve_fours(engine, &challenge->game, &for_chains, &proof);
    ck_assert_msg((proof.length + 1) / 2 ==
                      (puzzle->kind == GOMOKU_PUZZLES_THREES ? 0 : puzzle->length),
                  "%s has a chain of %d plies", puzzle->key, proof.length);
    if (puzzle->kind == GOMOKU_PUZZLES_TRAPS)
        ck_assert(gomoku_proof_ends_in_trap(&challenge->game, &proof));
    check_rule_matters(engine, puzzle, challenge->game);
}

/* There is a threat of the stated length, and every block of it holds. */
static void check_block(GomokuEngine *engine, const GomokuPuzzle *puzzle,
                        const GomokuChallenge *challenge)
{
    const GomokuGame *game = &challenge->game;
    const GomokuPoints stops = gomoku_threats_find_stops(game);
    ck_assert_int_eq(count_chain(engine, &game->board, gomoku_color_other(game->turn)),
                     puzzle->length);
    ck_assert_int_eq(count_chain(engine, &game->board, game->turn), 0);
    ck_assert(gomoku_points_contain(&stops, challenge->answers[0]));
    for (int i = 0; i < stops.count; i++) {
        const GomokuGame after = replay(game, &stops.items[i], 1);
        GomokuLine proof;
        gomoku_engine_solve(engine, &after, &brief, &proof);
        ck_assert_msg(proof.kind == GOMOKU_PROOF_NONE, "%s has a block that loses", puzzle->key);
    }
}

static void check_only_defence(GomokuEngine *engine, const GomokuPuzzle *puzzle,
                               const GomokuChallenge *challenge)
{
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
        else if (_i == GOMOKU_PUZZLES_BLOCKS)
            check_block(engine, &puzzles[i], &challenge);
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
        [GOMOKU_PUZZLES_LONG_CHAINS] = {6, 30}, [GOMOKU_PUZZLES_WIN_IN_ONE] = {1, 1},
        [GOMOKU_PUZZLES_BLOCKS] = {1, 2},       [GOMOKU_PUZZLES_OVERLINES] = {2, 6},
        [GOMOKU_PUZZLES_FORBIDDEN] = {2, 6},
    };
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    int n_by_rules[GOMOKU_PRESET_CUSTOM + 1] = {0};
    for (int kind = 0; kind < GOMOKU_N_PUZZLE_KINDS; kind++) {
        int count = 0;
        const GomokuPuzzle *puzzles = gomoku_puzzles_get(kind, &count);
        for (int i = 0; i < count; i++) {
            GomokuChallenge challenge;
            gomoku_puzzle_set_up(&puzzles[i], &challenge);
            const GomokuPuzzleKey key = gomoku_puzzle_key(&challenge.game);
            ck_assert_str_eq(key.text, puzzles[i].key);
            ck_assert(g_hash_table_add(keys, g_strdup(key.text)));
            ck_assert_int_ge(puzzles[i].rung, i > 0 ? puzzles[i - 1].rung : GOMOKU_RUNG_EASY);
            ck_assert_int_le(puzzles[i].rung, GOMOKU_RUNG_MASTER);
            n_by_rules[gomoku_rules_get_preset(&challenge.game.board.rules)]++;
            ck_assert_int_ge(puzzles[i].length, lengths[kind][0]);
            ck_assert_int_le(puzzles[i].length, lengths[kind][1]);
        }
    }
    ck_assert_uint_eq(g_hash_table_size(keys), 2000);
    ck_assert_int_ge(n_by_rules[GOMOKU_PRESET_EXACT], 600);
    ck_assert_int_ge(n_by_rules[GOMOKU_PRESET_RENJU], 600);

    /* People's progress refers to these. */
    g_autofree char *text = read_file(g_getenv("GOMOKU_TEST_DATA"), "first-puzzles.txt");
    g_auto(GStrv) first = g_strsplit(g_strstrip(text), "\n", -1);
    ck_assert_uint_eq(g_strv_length(first), 540);
    for (int i = 0; first[i] != NULL; i++)
        ck_assert_msg(g_hash_table_contains(keys, first[i]), "%s is gone", first[i]);
}
END_TEST

START_TEST(each_date_has_its_own_short_puzzle_for_good)
{
    g_autoptr(GDate) date = g_date_new_dmy(1, G_DATE_JANUARY, 2027);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    for (int i = 0; i < GOMOKU_N_DAILY_PUZZLES; i++) {
        const GomokuPuzzle *puzzle = gomoku_puzzle_get_daily((int)g_date_get_julian(date) + i);
        ck_assert(g_hash_table_add(seen, g_strdup(puzzle->key)));
        ck_assert_int_le(puzzle->length, 4);
        g_checksum_update(sum, (const guchar *)puzzle->key, -1);
    }
    /* New puzzles must not change this, or releases would disagree on a date's puzzle. */
    ck_assert_str_eq(g_checksum_get_string(sum), "339f8075912e2e88c0287eb3f17badd4");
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
    tcase_add_test(tests, each_date_has_its_own_short_puzzle_for_good);
    tcase_add_loop_test(tests, a_key_ignores_turning_mirroring_and_shifting, 0, 10);
}
