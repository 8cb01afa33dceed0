#include "record/markup.h"
#include "record/records.h"

static GomokuMarkup read_markup(const GomokuNode *node)
{
    GomokuMarkup markup;
    gomoku_node_read_markup(node, GOMOKU_STANDARD_SIZE, &markup);
    return markup;
}

START_TEST(labels_and_symbols_are_read_and_bad_values_passed_over)
{
    g_autoptr(GomokuRecord) record =
        read_record(BYTES("(;GM[4]SZ[15]LB[ii:A][hh:a:b][zz:off][aa][bb:one\ntwo three four]"
                          "TR[ao:bn]SQ[hh][][zz]CR[cc:]MA[ff])"));
    const GomokuMarkup markup = read_markup(record->root);
    ck_assert_str_eq(markup.labels[gomoku_point_parse("i7")], "A");
    ck_assert_str_eq(markup.labels[gomoku_point_parse("h8")], "a:b");
    ck_assert_str_eq(markup.labels[gomoku_point_parse("b14")], "one two th…");
    ck_assert_str_eq(markup.labels[gomoku_point_parse("a15")], "");
    ck_assert_int_eq(markup.symbols[gomoku_point_parse("b1")], GOMOKU_SYMBOL_TRIANGLE);
    ck_assert_int_eq(markup.symbols[gomoku_point_parse("h8")], GOMOKU_SYMBOL_SQUARE);
    ck_assert_int_eq(markup.symbols[gomoku_point_parse("f10")], GOMOKU_SYMBOL_CROSS);
    int n_symbols = 0;
    for (GomokuPoint point = 0; point < GOMOKU_POINT_LIMIT; point++)
        n_symbols += markup.symbols[point] != GOMOKU_SYMBOL_NONE;
    ck_assert_int_eq(n_symbols, 6);
}
END_TEST

START_TEST(an_edit_changes_one_point_and_keeps_the_rest)
{
    g_autoptr(GomokuRecord) record =
        read_record(BYTES("(;GM[4]SZ[15];B[hh]LB[ii:A][gg:a long label kept]TR[aa:ca]C[x])"));
    GomokuNode *node = record->root->first_child;
    gomoku_record_set_symbol(record, node, gomoku_point_parse("b15"), GOMOKU_SYMBOL_CIRCLE);
    gomoku_record_set_symbol(record, node, gomoku_point_parse("c15"), GOMOKU_SYMBOL_NONE);
    gomoku_record_set_label(record, node, gomoku_point_parse("i7"), NULL);
    gomoku_record_set_label(record, node, gomoku_point_parse("h8"), " ]승\n");
    g_autofree char *edited = format_tree(record);
    assert_contains(edited, ";B[hh]C[x]TR[aa]CR[ba]LB[gg:a long label kept][hh:\\]승]");

    gomoku_record_clear_markup(record, node);
    g_autofree char *cleared = format_tree(record);
    ck_assert(g_str_has_suffix(cleared, ";B[hh]C[x]"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, labels_and_symbols_are_read_and_bad_values_passed_over);
    tcase_add_test(tests, an_edit_changes_one_point_and_keeps_the_rest);
}
