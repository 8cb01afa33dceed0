#include "record/details.h"
#include "record/formats/sgf.h"
#include "record/main-line.h"
#include "support/support.h"

/* "rules: moves", or the error's message. */
static char *summarise(const char *bytes, gsize length)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) records = gomoku_sgf_read(bytes, length, &error);
    GomokuRules rules;
    GomokuGame game;
    const char *unknown = NULL;
    int n_ignored = 0;
    if (records == NULL || !gomoku_record_read_rules(records->pdata[0], &rules, &unknown, &error) ||
        !gomoku_record_replay(records->pdata[0], &rules, &game, &n_ignored, &error))
        return g_strdup(error->message);
    g_autofree char *name = gomoku_rules_to_string(&rules);
    g_autofree char *moves = format_moves(&game);
    return g_strdup_printf("%s: %s", name, moves);
}

static const char *const cases[][2] = {
    {"(;B[hh];W[hg])", "freestyle: h8 h9"},
    {"( ;GM[5] SZ [15:15]\r;B [hh]\r\n;W[ hg ];)", "freestyle: h8 h9"},
    {"(;RU[Soosyrv-8]5A[gg]B[hh]W[hg]B[aa])", "renju: h8 h9 a15"},
    {"(;ru[1];b[hh];White[hg])", "exact: h8 h9"},
    {"(;RU[exact+no-overline];B[];W[tt])", "exact+no-overline: pass pass"},
    {"(;SZ[20];B[tt])", "freestyle: t1"},
    {"(;SZ[19];B[aa](;W[bb](;B[cc])(;B[dd]))(;W[ee]))", "large: a19 b18 c17"},
    {"Nice one (; see below (twice)\n(;B[hh]C[(;B[aa\\])];W[hg]) Bye", "freestyle: h8 h9"},
    {"(;B[hh]\u00a0;W[hg])", "freestyle: h8 h9"},
    {"(;B[hh]C[Jos\xe9];W[hg]C[x])", "freestyle: h8 h9"},
    {"(;CA[gb2312];B[hh]C[Jos\xe9];W[hg]C[x])", "freestyle: h8 h9"},
    {"(;CA[UTF-8];B[hh]C[\xba\xda\x81]\x81\\];W[hg])", "freestyle: h8 h9"},
    {"(;AB[aa:ad]AW[ba];W[hh];B[ae])", "freestyle: h8 a11"},
    {"", "The file is empty"},
    {"h8 i9", "The file holds no SGF game, which would start with “(;”"},
    {"(;B[hh]\n;W[hg]", "Line 2: the file is cut short"},
    {"(;B[hh];W[h", "Line 1: a “[” is never closed, so the file may be cut short"},
    {"(;B[hh]\r\r;W hg)", "Line 3: expected a property such as B[hh]"},
    {"(;B[hh];W[hh])", "Move 2: H8 already has a stone"},
    {"(;B[hh];W[pa])", "Move 2: W[pa] is not a point of the 15×15 board"},
    {"(;B[hh];B[hg])", "Move 2: Black moves, but it is White’s turn"},
    {"(;AB[zz])", "AB[zz] is not a point of the 15×15 board"},
    {"(;PL[x])", "PL[x] names neither B nor W as the side to move"},
    {"(;SZ[23])", "The board size is “23”, but a board must be square, from 5 to 22"},
    {"(;SZ[15:19])", "The board size is “15:19”, but a board must be square, from 5 to 22"},
    {"(;GM[1]SZ[19]KM[6.5];B[pd])", "This is a game of Go, not five in a row"},
    {"(;GM[1]SZ[19];B[aa];W[ab];B[cc];W[ba];B[dd];W[aa])",
     "This is a game of Go, not five in a row"},
    {"(;GM[2])", "This is another kind of game (GM[2]), not five in a row"},
};

START_TEST(a_file_gives_its_game_or_names_its_fault)
{
    g_autofree char *summary = summarise(cases[_i][0], strlen(cases[_i][0]));
    ck_assert_str_eq(summary, cases[_i][1]);
}
END_TEST

START_TEST(every_unicode_encoding_reads_the_same)
{
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE",
                                            "UTF-32BE"};
    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++) {
        gsize length = 0;
        g_autofree char *bytes =
            g_convert("\ufeff(;C[오목];B[hh])", -1, encodings[i], "UTF-8", NULL, &length, NULL);
        g_autofree char *summary = summarise(bytes, length);
        ck_assert_str_eq(summary, "freestyle: h8");
    }
    g_autofree char *binary = summarise("\x89PNG\0\0\0\x0d", 8);
    ck_assert_str_eq(binary, "The file holds binary data, not a game");
}
END_TEST

static const struct {
    const char *sgf;
    GomokuColor turn;
    GomokuResult result;
} setups[] = {
    {"(;AB[hh][ig]AW[gi][gh])", GOMOKU_BLACK, GOMOKU_RESULT_NONE},
    {"(;AB[hh][ig][gg]AW[gi][gh])", GOMOKU_WHITE, GOMOKU_RESULT_NONE},
    {"(;PL[W]AB[hh][ig]AW[gi][gh])", GOMOKU_WHITE, GOMOKU_RESULT_NONE},
    {"(;PL[B];AB[hh][ig][gg]AW[gi][gh])", GOMOKU_BLACK, GOMOKU_RESULT_NONE},
    {"(;AW[aa:ea])", GOMOKU_BLACK, GOMOKU_RESULT_WHITE},
    {"(;AW[aa:ea];AE[ca])", GOMOKU_BLACK, GOMOKU_RESULT_NONE},
    /* A forbidden move loses. */
    {"(;RU[renju]AB[fh][gh][hi][hj]PL[B];B[hh];W[aa])", GOMOKU_WHITE, GOMOKU_RESULT_WHITE},
};

START_TEST(a_set_up_position_has_its_turn_and_result)
{
    g_autoptr(GPtrArray) records = gomoku_sgf_read(setups[_i].sgf, strlen(setups[_i].sgf), NULL);
    GomokuRules rules;
    GomokuGame game;
    const char *unknown = NULL;
    int n_ignored = 0;
    ck_assert(gomoku_record_read_rules(records->pdata[0], &rules, &unknown, NULL));
    ck_assert(gomoku_record_replay(records->pdata[0], &rules, &game, &n_ignored, NULL));
    ck_assert_int_eq(game.turn, setups[_i].turn);
    ck_assert_int_eq(game.result, setups[_i].result);
}
END_TEST

START_TEST(writing_keeps_variations_and_unknown_properties)
{
    const char *text =
        "(;ZZ[a\\]\\\\][b]\n;B[hh](;W[hg](;B[aa])(;B[bb];W[cc]))(;W[ig]C[오목\n]))\n";
    g_autoptr(GPtrArray) records = gomoku_sgf_read(text, strlen(text), NULL);
    g_autofree char *written = gomoku_sgf_write(records->pdata[0]);
    ck_assert_str_eq(written, text);
}
END_TEST

START_TEST(deep_nesting_needs_no_stack)
{
    enum { DEPTH = 300000 };
    g_autoptr(GString) text = g_string_new("(;B[hh]");
    for (int i = 0; i < DEPTH; i++)
        g_string_append(text, "(;");
    for (int i = 0; i <= DEPTH; i++)
        g_string_append_c(text, ')');
    g_autofree char *summary = summarise(text->str, text->len);
    ck_assert_str_eq(summary, "freestyle: h8");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_file_gives_its_game_or_names_its_fault, 0, G_N_ELEMENTS(cases));
    tcase_add_test(tests, every_unicode_encoding_reads_the_same);
    tcase_add_loop_test(tests, a_set_up_position_has_its_turn_and_result, 0, G_N_ELEMENTS(setups));
    tcase_add_test(tests, writing_keeps_variations_and_unknown_properties);
    tcase_add_test(tests, deep_nesting_needs_no_stack);
}
