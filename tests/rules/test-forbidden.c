#include "support/support.h"

static char *list_bans(const GomokuGame *game)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < 15 * 15; i++) {
        const GomokuPoint point = gomoku_point_at(i / 15, i % 15);
        const GomokuBan ban = gomoku_game_get_ban(game, point);
        if (ban != GOMOKU_BAN_NONE)
            g_string_append_printf(text, "%s%s=%s", text->len > 0 ? " " : "",
                                   gomoku_point_name(point).text, gomoku_ban_get_name(ban));
    }
    return g_string_free(text, FALSE);
}

static int count_words(const char *text)
{
    g_auto(GStrv) words = g_strsplit(g_str_equal(text, "-") ? "" : text, " ", -1);
    return (int)g_strv_length(words);
}

/* Where both are bound, the table holds for White with the colours exchanged. */
START_TEST(every_row_of_the_table_comes_out_right)
{
    const GomokuColor bound = _i;
    const GomokuRules rules = rules_named(bound == GOMOKU_BLACK ? "renju" : "renju+both");
    g_autofree char *path = data_path("forbidden.tsv");
    g_autoptr(GPtrArray) rows = read_table(path);
    ck_assert_uint_eq(rows->len, 950);
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        const GomokuGame game = game_from_stones(&rules, row[1 + bound], row[2 - bound], bound);
        g_autofree char *found = list_bans(&game);
        g_auto(GStrv) bans = g_strsplit(found, " ", -1);
        ck_assert_msg(count_words(found) == count_words(row[3]), "line %u: %s", i + 2, found);
        for (int k = 0; bans[k] != NULL; k++)
            assert_contains(row[3], bans[k]);
    }
}
END_TEST

/* What a black stone on H8 would be. */
static const struct {
    const char *rules;
    const char *black;
    const char *white;
    GomokuBan ban;
} cases[] = {
    {"freestyle+no-double-three", "f8 g8 h6 h7", "", GOMOKU_BAN_DOUBLE_THREE},
    {"freestyle+no-double-four", "f8 g8 h6 h7", "", GOMOKU_BAN_NONE},
    {"renju", "f8 g8 h6 h7", "e8", GOMOKU_BAN_NONE},
    {"renju", "e8 f8 g8 h6 h7", "", GOMOKU_BAN_NONE},
    {"renju", "e8 g8 i8 k8", "", GOMOKU_BAN_DOUBLE_FOUR},
    {"renju", "d8 e8 f8 g8 h6 h7 g7 f6", "", GOMOKU_BAN_NONE},
    /* A six that wins overrides the two threes; one that does not win leaves them standing. */
    {"freestyle+no-double-three", "e8 f8 g8 i8 j8 h6 h7 g7 f6", "", GOMOKU_BAN_NONE},
    {"exact+no-double-three", "e8 f8 g8 i8 j8 h6 h7 g7 f6", "", GOMOKU_BAN_DOUBLE_THREE},
    {"renju", "e8 f8 g8 i8 j8 h6 h7 g7 f6", "", GOMOKU_BAN_OVERLINE},
    /* X X X _ X X is one four where six wins, and none where it does not. */
    {"freestyle+no-double-four", "f8 g8 j8 k8", "e8", GOMOKU_BAN_NONE},
    {"freestyle+no-double-four", "f8 g8 j8 k8 h5 h6 h7", "e8", GOMOKU_BAN_DOUBLE_FOUR},
    {"exact+no-double-four", "f8 g8 j8 k8 h5 h6 h7", "e8", GOMOKU_BAN_NONE},
    /* A line that is a four is not a three as well. */
    {"freestyle+no-double-three", "f8 g8 j8 h6 h7", "", GOMOKU_BAN_NONE},
};

START_TEST(each_ban_has_its_own_switch)
{
    const GomokuRules rules = rules_named(cases[_i].rules);
    GomokuGame game = game_from_stones(&rules, cases[_i].black, cases[_i].white, GOMOKU_BLACK);
    ck_assert_int_eq(gomoku_game_get_ban(&game, gomoku_point_parse("h8")), cases[_i].ban);
    game.turn = GOMOKU_WHITE;
    ck_assert_int_eq(gomoku_game_get_ban(&game, gomoku_point_parse("h8")), GOMOKU_BAN_NONE);
}
END_TEST

START_TEST(each_ban_can_bind_both_players)
{
    g_autofree char *name = g_strconcat(cases[_i].rules, "+both", NULL);
    const GomokuRules rules = rules_named(name);
    const GomokuGame black =
        game_from_stones(&rules, cases[_i].black, cases[_i].white, GOMOKU_BLACK);
    const GomokuGame white =
        game_from_stones(&rules, cases[_i].white, cases[_i].black, GOMOKU_WHITE);
    ck_assert_int_eq(gomoku_game_get_ban(&black, gomoku_point_parse("h8")), cases[_i].ban);
    ck_assert_int_eq(gomoku_game_get_ban(&white, gomoku_point_parse("h8")), cases[_i].ban);
}
END_TEST

START_TEST(a_forbidden_move_of_whites_is_refused_in_play_and_loses_in_a_record)
{
    GomokuGame game = game_from_moves("exact+no-double-three+both", "a1 f8 a3 g8 a5 h6 a7 h7 a9");
    g_autoptr(GError) error = NULL;
    ck_assert(!gomoku_game_play(&game, gomoku_point_parse("h8"), &error));
    ck_assert_str_eq(error->message, "H8 is forbidden for White (double-three)");
    ck_assert(gomoku_game_replay(&game, gomoku_point_parse("h8"), NULL));
    ck_assert_int_eq(game.result, GOMOKU_RESULT_BLACK);
    ck_assert_int_eq(game.ending, GOMOKU_ENDING_FORBIDDEN_MOVE);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_row_of_the_table_comes_out_right, 0, 2);
    tcase_add_loop_test(tests, each_ban_has_its_own_switch, 0, G_N_ELEMENTS(cases));
    tcase_add_loop_test(tests, each_ban_can_bind_both_players, 0, G_N_ELEMENTS(cases));
    tcase_add_test(tests, a_forbidden_move_of_whites_is_refused_in_play_and_loses_in_a_record);
}
