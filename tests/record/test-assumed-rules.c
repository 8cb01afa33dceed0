#include "record/assumed-rules.h"
#include "record/records.h"

#define BLACK_SIX "c3 a15 d3 c15 e3 e15 g3 g15 h3 i15 f3"
#define WHITE_SIX "o1 c3 a15 d3 c15 e3 e15 g3 g15 h3 i15 f3"
#define DOUBLE_THREE "f8 a15 g8 a13 h7 a11 h6 a9 h8"
#define FREESTYLE "The rules are assumed to be freestyle."

static const struct {
    const char *text;
    const char *rules;
    GomokuResult result;
    const char *doubt;
} games[] = {
    {"h8 a1 i8 a2 j8 a3 k8 a4 l8", "freestyle", GOMOKU_RESULT_BLACK, NULL},
    {"h8 a1 i8 a2 j8 a3 k8 a4 l8 o1 0-1", "freestyle", GOMOKU_RESULT_BLACK, NULL},
    {BLACK_SIX, "freestyle", GOMOKU_RESULT_BLACK,
     FREESTYLE " Under exactly five, the game is not over. Under renju, White wins."},
    {BLACK_SIX " 1-0", "freestyle", GOMOKU_RESULT_BLACK, NULL},
    {BLACK_SIX " 0-1", "renju", GOMOKU_RESULT_WHITE, NULL},
    {BLACK_SIX " o1", "exact", GOMOKU_RESULT_NONE, NULL},
    {BLACK_SIX " b15 o1 d15", "exact", GOMOKU_RESULT_WHITE, NULL},
    /* No rules fit both the last move and the stated result. */
    {BLACK_SIX " b15 o1 d15 1-0", "freestyle", GOMOKU_RESULT_BLACK,
     FREESTYLE " Under exactly five, White wins. Under renju, White wins."},
    {WHITE_SIX, "freestyle", GOMOKU_RESULT_WHITE, NULL},
    {DOUBLE_THREE, "freestyle", GOMOKU_RESULT_NONE, FREESTYLE " Under renju, White wins."},
    {DOUBLE_THREE " o1", "freestyle", GOMOKU_RESULT_NONE, NULL},
    {"[Rules \"freestyle\"]\n" BLACK_SIX " 0-1", "freestyle", GOMOKU_RESULT_BLACK, NULL},
    {"Piskvorky 15x15, 11:11, 0\n1,1\n1,9\n2,1\n3,9\n3,1\n5,9\n5,1\n7,9\n6,1\n9,9\n4,1\nA\nB\n-1\n",
     "freestyle", GOMOKU_RESULT_BLACK,
     FREESTYLE " Under exactly five, the game is not over. Under renju, White wins."},
};

START_TEST(assumed_rules_fit_the_record_or_are_called_in_doubt)
{
    g_autoptr(GomokuRecord) record = read_record(games[_i].text, strlen(games[_i].text));
    g_auto(GomokuDetails) details = gomoku_record_dup_details(record);
    g_autofree char *rules = gomoku_rules_to_string(&details.rules);
    g_autofree char *doubt = gomoku_record_dup_rules_doubt(record);
    ck_assert_str_eq(rules, games[_i].rules);
    ck_assert(details.rules_are_stated == (games[_i].text[0] == '['));
    ck_assert_int_eq(details.result, games[_i].result);
    ck_assert_pstr_eq(doubt, games[_i].doubt);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, assumed_rules_fit_the_record_or_are_called_in_doubt, 0,
                        G_N_ELEMENTS(games));
}
