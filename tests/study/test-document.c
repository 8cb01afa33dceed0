/* Walking and editing a document, without a window. */
#include "play/save.h"
#include "record/formats.h"
#include "storage/drafts.h"
#include "study/document.h"
#include "support/sessions.h"

static GomokuDocument *open_text(const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(GPtrArray) records = gomoku_formats_read(bytes, NULL);
    return gomoku_document_new(g_ptr_array_steal_index(records, 0));
}

static void assert_written(GomokuDocument *document, const char *part)
{
    g_autofree char *text = gomoku_document_write(document, GOMOKU_FORMAT_SGF);
    g_autoptr(GString) joined = g_string_new(text);
    g_string_replace(joined, "\n", "", 0);
    assert_contains(joined->str, part);
}

START_TEST(only_a_new_move_is_an_edit)
{
    g_autoptr(GomokuDocument) document = open_text("h8 i9");
    GomokuCursor *cursor = gomoku_document_get_cursor(document);
    gomoku_cursor_step(cursor, -1);
    gomoku_document_play(document, gomoku_point_parse("i9"));
    ck_assert(!gomoku_document_is_dirty(document));

    gomoku_cursor_step(cursor, -1);
    gomoku_document_play(document, gomoku_point_parse("a15"));
    ck_assert(gomoku_document_is_dirty(document));
    gomoku_cursor_step(cursor, G_MININT);
    gomoku_cursor_step(cursor, G_MAXINT);
    ck_assert_int_eq(gomoku_cursor_get_game(cursor)->moves[1], gomoku_point_parse("a15"));
    gomoku_document_make_main_line(document);
    assert_written(document, ";B[hh](;W[aa])(;W[ig])");
}
END_TEST

START_TEST(a_deleted_branch_returns_to_its_place)
{
    static const char *const moves[] = {"a15", "b14", "c13"};
    g_autoptr(GomokuDocument) document = open_text("(;GM[4](;B[aa];W[hh])(;B[bb])(;B[cc]))");
    GomokuCursor *cursor = gomoku_document_get_cursor(document);
    gomoku_cursor_step(cursor, G_MININT);
    gomoku_document_play(document, gomoku_point_parse(moves[_i]));
    gomoku_document_delete_branch(document);
    assert_written(document, _i == 0   ? "](;B[bb])(;B[cc]))"
                             : _i == 1 ? "hh])(;B[cc]))"
                                       : "(;B[bb]))");
    gomoku_document_restore_branch(document);
    ck_assert(!gomoku_document_can_restore_branch(document));
    gomoku_cursor_step(cursor, G_MININT);
    gomoku_document_play(document, gomoku_point_parse("d12"));
    assert_written(document, "(;B[aa];W[hh])(;B[bb])(;B[cc])(;B[dd])");
}
END_TEST

START_TEST(setting_up_keeps_the_moves_and_uses_one_node)
{
    g_autoptr(GomokuDocument) document = open_text("h8 i9");
    GomokuCursor *cursor = gomoku_document_get_cursor(document);
    GomokuBoard board = gomoku_cursor_get_game(cursor)->board;
    board.stones[gomoku_point_parse("h8")] = GOMOKU_EMPTY;
    gomoku_document_set_position(document, &board, GOMOKU_BLACK);
    board.stones[gomoku_point_parse("a15")] = GOMOKU_WHITE;
    gomoku_document_set_position(document, &board, GOMOKU_WHITE);

    const GomokuGame *game = gomoku_cursor_get_game(cursor);
    ck_assert_mem_eq(game->board.stones, board.stones, sizeof board.stones);
    ck_assert_int_eq(game->turn, GOMOKU_WHITE);
    ck_assert_uint_eq(gomoku_cursor_get_line(cursor)->len, 4);
}
END_TEST

START_TEST(turning_is_no_edit_and_edits_go_in_as_the_record_lies)
{
    g_autoptr(GomokuDocument) document = open_text("a15 b15");
    GomokuCursor *cursor = gomoku_document_get_cursor(document);
    gomoku_cursor_transform(cursor, 5);
    ck_assert_int_eq(gomoku_cursor_get_game(cursor)->moves[1], gomoku_point_parse("o14"));
    ck_assert(!gomoku_document_is_dirty(document));
    gomoku_document_play(document, gomoku_point_parse("o13"));
    gomoku_document_set_label(document, gomoku_point_parse("o12"), "a]");
    assert_written(document, ";B[aa];W[ba];B[ca]LB[da:a\\]])");
}
END_TEST

START_TEST(details_are_edited_and_what_is_unchanged_stays_as_written)
{
    g_autoptr(GomokuDocument) document = open_text("(;GM[4]PB[Ann]PW[Bo]RE[B+R];B[hh])");
    GomokuGameInfo info = gomoku_record_get_info(gomoku_document_get_record(document));
    gomoku_document_set_info(document, &info);
    ck_assert(!gomoku_document_is_dirty(document));
    info.names[GOMOKU_WHITE] = "";
    info.event = "Club";
    gomoku_document_set_info(document, &info);
    assert_written(document, "PB[Ann]RE[B+R]EV[Club];");
    info.result = GOMOKU_RESULT_DRAW;
    gomoku_document_set_info(document, &info);
    ck_assert_int_eq(gomoku_document_get_details(document)->result, GOMOKU_RESULT_DRAW);
}
END_TEST

START_TEST(other_rules_replay_the_game)
{
    g_autoptr(GomokuDocument) document =
        open_text("[Rules \"freestyle\"]\na1 a9 b1 b9 c1 c9 e1 e9 f1 g9 d1 h8");
    GomokuCursor *cursor = gomoku_document_get_cursor(document);
    ck_assert_ptr_nonnull(gomoku_cursor_get_fault(cursor));
    const GomokuRules exact = rules_named("exact");
    gomoku_document_set_rules(document, &exact);
    ck_assert_ptr_null(gomoku_cursor_get_fault(cursor));
    ck_assert_int_eq(gomoku_cursor_get_game(cursor)->n_moves, 12);
}
END_TEST

START_TEST(a_draft_stays_until_its_edits_are_saved)
{
    g_autofree char *folder = make_scratch_folder();
    g_autoptr(GomokuDocument) edited = open_text("h8");
    gomoku_document_open_draft(edited, folder, NULL);
    gomoku_document_play(edited, gomoku_point_parse("a15"));
    gomoku_document_close_draft(edited);
    g_auto(GStrv) paths = gomoku_draft_list(folder);
    ck_assert_uint_eq(g_strv_length(paths), 1);
    g_autofree char *text = read_file(paths[0], NULL);

    g_autoptr(GomokuDocument) recovered = open_text(text);
    gomoku_document_open_draft(recovered, folder, paths[0]);
    ck_assert(gomoku_document_is_dirty(recovered));
    assert_written(recovered, ";B[hh];W[aa]");
    gomoku_document_mark_saved(recovered, gomoku_document_get_revision(recovered), NULL, 0);
    gomoku_document_close_draft(recovered);
    ck_assert(!g_file_test(paths[0], G_FILE_TEST_EXISTS));
}
END_TEST

static GomokuDocument *open_own_game(void)
{
    g_autoptr(GomokuSession) session = start_session(friends_setup("freestyle"));
    play_moves(session, "h8 i9");
    return gomoku_document_new(gomoku_save_to_record(gomoku_session_get_state(session)));
}

START_TEST(moves_tried_in_an_own_game_are_nothing_to_save_until_something_is_written)
{
    g_autoptr(GomokuDocument) document = open_own_game();
    gomoku_cursor_step(gomoku_document_get_cursor(document), -1);
    gomoku_document_play(document, gomoku_point_parse("a15"));
    gomoku_document_add_line(document, (GomokuPoint[]){gomoku_point_parse("b14")}, 1);
    gomoku_document_delete_branch(document);
    gomoku_document_restore_branch(document);
    ck_assert(!gomoku_document_is_dirty(document));
    assert_written(document, "(;W[aa];B[bb])");

    GomokuGameInfo info = gomoku_record_get_info(gomoku_document_get_record(document));
    info.event = "Club";
    if (_i == 0)
        gomoku_document_set_comment(document, "Why not?");
    else if (_i == 1)
        gomoku_document_set_label(document, gomoku_point_parse("c3"), "A");
    else
        gomoku_document_set_info(document, &info);
    gomoku_document_play(document, gomoku_point_parse("c13"));
    ck_assert(gomoku_document_is_dirty(document));
}
END_TEST

START_TEST(a_long_analysis_of_an_own_game_is_something_to_save)
{
    g_autoptr(GomokuDocument) document = open_own_game();
    for (int i = 0; i <= 40; i++) {
        ck_assert(!gomoku_document_is_dirty(document));
        gomoku_document_play(document, gomoku_point_nth(i, GOMOKU_STANDARD_SIZE));
        gomoku_cursor_step(gomoku_document_get_cursor(document), -1);
    }
    ck_assert(gomoku_document_is_dirty(document));
}
END_TEST

START_TEST(a_note_on_a_walk_lengthens_the_game)
{
    g_autoptr(GomokuDocument) document = open_text("h8 i9");
    gomoku_cursor_walk(gomoku_document_get_cursor(document), gomoku_point_parse("a15"));
    ck_assert_int_eq(gomoku_document_get_details(document)->n_moves, 2);
    gomoku_document_set_comment(document, "Far");
    ck_assert_int_eq(gomoku_document_get_details(document)->n_moves, 3);
    assert_written(document, ";B[aa]C[Far]");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(
        tests, moves_tried_in_an_own_game_are_nothing_to_save_until_something_is_written, 0, 3);
    tcase_add_test(tests, a_long_analysis_of_an_own_game_is_something_to_save);
    tcase_add_test(tests, a_note_on_a_walk_lengthens_the_game);
    tcase_add_test(tests, a_draft_stays_until_its_edits_are_saved);
    tcase_add_test(tests, only_a_new_move_is_an_edit);
    tcase_add_loop_test(tests, a_deleted_branch_returns_to_its_place, 0, 3);
    tcase_add_test(tests, setting_up_keeps_the_moves_and_uses_one_node);
    tcase_add_test(tests, turning_is_no_edit_and_edits_go_in_as_the_record_lies);
    tcase_add_test(tests, details_are_edited_and_what_is_unchanged_stays_as_written);
    tcase_add_test(tests, other_rules_replay_the_game);
}
