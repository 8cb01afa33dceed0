#include "record/records.h"

#define BRANCHES "(;B[hh](;W[ig];B[ig];W[aa])(;W[hg])(;W[gg](;B[aa])(;B[bb])))"

#define assert_tree(record, expected)                                                              \
    do {                                                                                           \
        g_autofree char *tree = format_tree(record);                                               \
        ck_assert_str_eq(tree, expected);                                                          \
    } while (0)

START_TEST(any_node_has_its_game_as_far_as_it_is_legal)
{
    g_autoptr(GomokuRecord) record = read_record(BYTES(BRANCHES));
    const GomokuNode *first = record->root->first_child;
    const GomokuNode *side = first->last_child->last_child;
    GomokuGame game;
    ck_assert(gomoku_record_get_game(record, side, &game, NULL));
    g_autofree char *moves = format_moves(&game);
    ck_assert_str_eq(moves, "h8 g9 b14");
    ck_assert_int_eq(gomoku_node_get_mover(side), GOMOKU_BLACK);
    ck_assert_int_eq(gomoku_node_get_move(side, 15), gomoku_point_parse("b14"));
    ck_assert(!gomoku_node_is_on_main_line(side));

    g_autoptr(GError) error = NULL;
    ck_assert_ptr_eq(gomoku_record_play_to_end(record, record->root, &game, &error),
                     first->first_child);
    ck_assert_int_eq(game.n_moves, 2);
    ck_assert_str_eq(error->message, "Move 3: I9 already has a stone");
}
END_TEST

START_TEST(the_first_move_says_whose_turn_it_is_before_it)
{
    g_autoptr(GomokuRecord) record = read_record(BYTES("(;AB[hh]AW[ig];C[White to win];W[aa])"));
    GomokuGame game;
    ck_assert(gomoku_record_get_game(record, record->root, &game, NULL));
    ck_assert_int_eq(game.turn, GOMOKU_WHITE);
}
END_TEST

START_TEST(edits_change_the_record_and_not_its_copy)
{
    g_autoptr(GomokuRecord) record = read_record(BYTES(BRANCHES));
    g_autoptr(GomokuRecord) copy = gomoku_record_copy(record);
    GomokuNode *first = record->root->first_child;
    GomokuNode *g9 = gomoku_record_add_move(record, first, GOMOKU_WHITE, gomoku_point_parse("g9"));
    gomoku_node_promote(g9->last_child);
    assert_tree(record, ";B[hh](;W[gg](;B[bb])(;B[aa]))(;W[ig];B[ig];W[aa])(;W[hg])");

    gomoku_node_remove(first->last_child);
    gomoku_node_remove(g9->first_child);
    GomokuNode *pass = gomoku_record_add_move(record, first, GOMOKU_WHITE, GOMOKU_PASS);
    gomoku_record_set_comment(record, pass, "one");
    gomoku_record_set_comment(record, pass, "two]");
    gomoku_record_set_comment(record, first, "gone");
    gomoku_record_set_comment(record, first, "");
    gomoku_record_add_property(record, first, "ZZ", "1");
    assert_tree(record, ";B[hh]ZZ[1](;W[gg];B[aa])(;W[ig];B[ig];W[aa])(;W[]C[two\\]])");
    assert_tree(copy, ";B[hh](;W[ig];B[ig];W[aa])(;W[hg])(;W[gg](;B[aa])(;B[bb]))");
}
END_TEST

START_TEST(the_details_are_single_lines_and_the_rules_can_change)
{
    g_autoptr(GomokuRecord) record =
        read_record(BYTES("(;PB[ <b>A\n& B ]PW[ ]EV[Cup]DT[2026]RE[B+]AB[aa:ba][da:fa];B[ca])"));
    g_auto(GomokuDetails) before = gomoku_record_dup_details(record);
    ck_assert_str_eq(before.names[GOMOKU_BLACK], "<b>A & B");
    ck_assert_ptr_null(before.names[GOMOKU_WHITE]);
    ck_assert_str_eq(before.title, "Cup");
    ck_assert_str_eq(before.date, "2026");
    ck_assert(!before.rules_are_stated);
    ck_assert_int_eq(before.result, GOMOKU_RESULT_BLACK);

    const GomokuRules renju = rules_named("renju");
    gomoku_record_set_rules(record, &renju);
    g_auto(GomokuDetails) after = gomoku_record_dup_details(record);
    ck_assert(after.rules_are_stated && gomoku_rules_equal(&after.rules, &renju));
    ck_assert_int_eq(gomoku_record_read_result(record), GOMOKU_RESULT_WHITE);

    g_autoptr(GomokuRecord) library = read_record(BYTES(RENLIB "\x78\x40"));
    g_auto(GomokuDetails) assumed = gomoku_record_dup_details(library);
    ck_assert(!assumed.rules_are_stated && gomoku_rules_equal(&assumed.rules, &renju));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, any_node_has_its_game_as_far_as_it_is_legal);
    tcase_add_test(tests, the_first_move_says_whose_turn_it_is_before_it);
    tcase_add_test(tests, edits_change_the_record_and_not_its_copy);
    tcase_add_test(tests, the_details_are_single_lines_and_the_rules_can_change);
}
