#include "play/review-terms.h"
#include "record/details.h"
#include "record/formats.h"
#include "record/main-line.h"
#include "support/support.h"

#define OURS "XV[2]XS[person:person]XB[0]"

static GomokuRecord *read_game(const char *properties)
{
    g_autofree char *text =
        g_strdup_printf("(;GM[4]%s;B[hh];W[ih];B[kk];W[aa];B[cc];W[ee])", properties);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(GPtrArray) records = gomoku_formats_read(bytes, NULL);
    return g_ptr_array_steal_index(records, 0);
}

static const struct {
    const char *properties;
    int n_given;
} starts[] = {
    {"", 0},
    {"RU[Renju]", 0},
    {"RU[Gomoku, professional tariff]", 0},
    {"RU[Soosõrv-8]", 5},
    {"RU[Taraguchi-10]", 5},
    {"RU[RIF]", 5},
    {"RU[Standard, Swap 2]", 5},
    {"RU[Freestyle swap]", 3},
    {"RU[Gomoku Long Pro]", 3},
    {OURS, 0},
    {OURS "XG[4]", 4},
    {OURS "XO[pro]", 3},
    {OURS "XO[swap2]XD[white]", 3},
    {OURS "XO[swap2]XD[two][white]", 5},
};

START_TEST(the_stones_of_a_procedure_are_given_under_any_rules)
{
    g_autoptr(GomokuRecord) record = read_game(starts[_i].properties);
    ck_assert_int_eq(gomoku_review_terms_of_record(record).n_given, starts[_i].n_given);
    const GomokuRules exact = rules_named("exact");
    gomoku_record_set_rules(record, &exact);
    ck_assert_int_eq(gomoku_review_terms_of_record(record).n_given, starts[_i].n_given);
}
END_TEST

static const struct {
    const char *properties;
    GomokuColor viewer;
    const char *black;
} players[] = {
    {"XS[person:hard]XB[0]PB[Black]", GOMOKU_BLACK, ""},
    {"XS[person:hard]XB[1]", GOMOKU_WHITE, ""},
    {"XS[person:person]XB[1]XN[Ann][Gomoku (hard)]", GOMOKU_EMPTY, "Gomoku (hard)"},
    {"PB[Gomoku (hard)]PW[Ann]", GOMOKU_EMPTY, "Gomoku (hard)"},
};

START_TEST(the_seats_say_who_was_the_computer)
{
    g_autoptr(GomokuRecord) record = read_game(players[_i].properties);
    const GomokuReviewTerms terms = gomoku_review_terms_of_record(record);
    ck_assert_int_eq(gomoku_review_terms_get_viewer(&terms), players[_i].viewer);
    ck_assert_str_eq(gomoku_setup_get_seat(&terms.setup, GOMOKU_BLACK)->name.text,
                     players[_i].black);
}
END_TEST

static const struct {
    const char *properties;
    GomokuEnding ending;
} results[] = {
    {"", GOMOKU_ENDING_NONE},
    {"RE[W+R]", GOMOKU_ENDING_RESIGNATION},
    {"RE[B+Time]", GOMOKU_ENDING_TIME},
    {"RE[0]", GOMOKU_ENDING_AGREEMENT},
};

START_TEST(a_stated_result_ends_the_game)
{
    g_autoptr(GomokuRecord) record = read_game(results[_i].properties);
    GomokuGame game;
    gomoku_record_play_to_end(record, record->root, &game, NULL);
    gomoku_record_declare_result(record, &game);
    ck_assert_int_eq(game.ending, results[_i].ending);
    ck_assert_int_eq(game.result, gomoku_record_read_result(record));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_stones_of_a_procedure_are_given_under_any_rules, 0,
                        G_N_ELEMENTS(starts));
    tcase_add_loop_test(tests, the_seats_say_who_was_the_computer, 0, G_N_ELEMENTS(players));
    tcase_add_loop_test(tests, a_stated_result_ends_the_game, 0, G_N_ELEMENTS(results));
}
