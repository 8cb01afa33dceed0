#include "support/support.h"

static const struct {
    const char *rules;
    const char *moves;
    GomokuResult result;
} endings[] = {
    {"freestyle", "a1 h8 b1 h9 c1 h10 d1 h11 e1", GOMOKU_RESULT_BLACK},
    {"freestyle", "h8 o15 h9 o14 a1 o13 a3 o12 a5 o11", GOMOKU_RESULT_WHITE},
    {"freestyle", "a15 a1 b14 a3 c13 a5 d12 a7 e11", GOMOKU_RESULT_BLACK},
    {"large", "s19 a1 r18 a3 q17 a5 p16 a7 o15", GOMOKU_RESULT_BLACK},
    {"freestyle", "m1 h8 n1 h10 o1 h12 a2 h14 b2", GOMOKU_RESULT_NONE}, /* no wrapping round */
    {"exact", "a1 h8 a3 i8 a5 j8 a7 l8 a9 m8 a11 k8", GOMOKU_RESULT_NONE},
    {"freestyle+no-double-three", "h8 a1 i8 a3 j8 a5 l8 a7 m8 a9 k8", GOMOKU_RESULT_BLACK},
    {"exact+no-double-four", "h8 a1 i8 a3 j8 a5 l8 a7 m8 a9 k8", GOMOKU_RESULT_NONE},
    {"freestyle", "h8 pass i8 pass", GOMOKU_RESULT_NONE},
    {"freestyle", "h8 pass pass", GOMOKU_RESULT_DRAW},
};

START_TEST(games_end_as_the_rules_say)
{
    ck_assert_int_eq(game_from_moves(endings[_i].rules, endings[_i].moves).result,
                     endings[_i].result);
}
END_TEST

static const struct {
    const char *rules;
    const char *words;
    GomokuResult result;
} edge_cases[] = {
    {"freestyle", "Six in a row: Black has won", GOMOKU_RESULT_BLACK},
    {"exact", "Six in a row: play goes on", GOMOKU_RESULT_NONE},
    {"renju", "Six in a row: White has won", GOMOKU_RESULT_WHITE},
    {"freestyle", "The board is full", GOMOKU_RESULT_DRAW},
};

START_TEST(edge_cases_end_right)
{
    g_autofree char *moves = edge_case_moves(edge_cases[_i].words);
    ck_assert_int_eq(game_from_moves(edge_cases[_i].rules, moves).result, edge_cases[_i].result);
}
END_TEST

START_TEST(black_passes_when_the_last_point_is_forbidden)
{
    g_autofree char *moves = edge_case_moves("Black passes");
    GomokuGame game = game_from_moves("renju", moves);
    ck_assert(gomoku_game_must_pass(&game));
    ck_assert(gomoku_game_play(&game, GOMOKU_PASS, NULL));
    ck_assert(!gomoku_game_must_pass(&game));
    ck_assert(gomoku_game_play(&game, gomoku_point_parse("d1"), NULL));
    ck_assert_int_eq(game.ending, GOMOKU_ENDING_FULL_BOARD);
}
END_TEST

static const struct {
    const char *point;
    GomokuError code;
    const char *message;
} refusals[] = {
    {"h8", GOMOKU_ERROR_OCCUPIED, "H8 already has a stone"},
    {"p1", GOMOKU_ERROR_OFF_BOARD, "P1 is off the 15×15 board"},
    {"a99", GOMOKU_ERROR_OFF_BOARD, "A99 is off the 15×15 board"},
    {"k8", GOMOKU_ERROR_FORBIDDEN, "K8 is forbidden for Black (overline)"},
};

START_TEST(a_refused_move_says_why_and_changes_nothing)
{
    g_autofree char *moves = edge_case_moves("K8 is forbidden");
    GomokuGame game = game_from_moves("renju", moves);
    g_autoptr(GError) error = NULL;
    ck_assert(!gomoku_game_play(&game, gomoku_point_parse(refusals[_i].point), &error));
    ck_assert_int_eq(error->code, refusals[_i].code);
    ck_assert_str_eq(error->message, refusals[_i].message);
    ck_assert_int_eq(game.n_moves, 10);
    ck_assert_int_eq(gomoku_game_get_turn(&game), GOMOKU_BLACK);
}
END_TEST

START_TEST(undo_reopens_a_won_game)
{
    GomokuGame game = game_from_moves("freestyle", endings[0].moves);
    ck_assert_int_eq(game.winning_row.first, gomoku_point_parse("a1"));
    ck_assert_int_eq(game.winning_row.last, gomoku_point_parse("e1"));
    ck_assert(!gomoku_game_play(&game, gomoku_point_parse("h12"), NULL));
    ck_assert_int_eq(gomoku_game_undo(&game), gomoku_point_parse("e1"));
    ck_assert_int_eq(gomoku_game_get_result(&game), GOMOKU_RESULT_NONE);
    ck_assert_int_eq(gomoku_game_get_stone(&game, gomoku_point_parse("e1")), GOMOKU_EMPTY);
}
END_TEST

START_TEST(every_mix_has_one_spelling)
{
    for (int mix = 0; mix < N_MIXES; mix++) {
        const GomokuRules rules = rules_mix(mix, 15);
        g_autofree char *text = gomoku_rules_to_string(&rules);
        const GomokuRules parsed = rules_named(text);
        ck_assert_msg(gomoku_rules_equal(&rules, &parsed), "%s", text);
    }
    const GomokuRules mixed = rules_named("Exact+no-overline+no-double-three");
    g_autofree char *text = gomoku_rules_to_string(&mixed);
    ck_assert_str_eq(text, "exact+no-double-three+no-overline");
    const GomokuRules omok = {15, false, GOMOKU_BAN_DOUBLE_THREE | GOMOKU_BANS_BIND_BOTH};
    g_autofree char *omok_text = gomoku_rules_to_string(&omok);
    ck_assert_str_eq(omok_text, "exact+no-double-three+both");

    GomokuRules rules;
    ck_assert(!gomoku_rules_parse("", &rules, NULL));
    ck_assert(!gomoku_rules_parse("renju+", &rules, NULL));
    ck_assert(!gomoku_rules_parse("exact+overline", &rules, NULL));
    ck_assert(!gomoku_rules_parse("exact+both", &rules, NULL));
    ck_assert(!gomoku_rules_parse("renju+both+no-overline", &rules, NULL));
}
END_TEST

START_TEST(points_are_named_with_an_i_and_from_the_bottom)
{
    ck_assert_int_eq(gomoku_point_parse("H8"), gomoku_point_at(7, 7));
    ck_assert_str_eq(gomoku_point_name(gomoku_point_at(8, 9)).text, "i10");
    const char *const wrong[] = {"", "h", "8", "h0", "h-1", "h+8", "h8x", "hh8", "h100"};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
        ck_assert_int_eq(gomoku_point_parse(wrong[i]), GOMOKU_NO_POINT);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, games_end_as_the_rules_say, 0, G_N_ELEMENTS(endings));
    tcase_add_loop_test(tests, edge_cases_end_right, 0, G_N_ELEMENTS(edge_cases));
    tcase_add_test(tests, black_passes_when_the_last_point_is_forbidden);
    tcase_add_loop_test(tests, a_refused_move_says_why_and_changes_nothing, 0,
                        G_N_ELEMENTS(refusals));
    tcase_add_test(tests, undo_reopens_a_won_game);
    tcase_add_test(tests, every_mix_has_one_spelling);
    tcase_add_test(tests, points_are_named_with_an_i_and_from_the_bottom);
}
