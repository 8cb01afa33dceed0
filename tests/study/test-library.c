/* Walking a library in any move order and orientation, and exploring a file's games. */
#include "record/formats.h"
#include "study/explorer.h"
#include "support/support.h"

/* h8 i9 i7 g10, which is a dead end, and h8 g10 i7 i9 j8 k9. */
#define LIBRARY "(;GM[4];B[hh](;W[ig];B[ii];W[gf])(;W[gf];B[ii];W[ig]C[Here]LB[jh:A];B[jh];W[kg]))"

static GomokuGameFile *read_games(const char *text, GomokuFormat format)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(GPtrArray) records = gomoku_formats_read(bytes, NULL);
    ((GomokuRecord *)records->pdata[0])->format = format;
    return gomoku_game_file_new(NULL, records);
}

static GomokuDocument *open_library(GomokuFormat format)
{
    g_autoptr(GomokuGameFile) file = read_games(LIBRARY, format);
    GomokuDocument *document = gomoku_document_new_from_file(file, 0);
    while (gomoku_indexer_get_index(gomoku_game_file_get_indexer(file)) == NULL)
        g_main_context_iteration(NULL, TRUE);
    gomoku_cursor_step(gomoku_document_get_cursor(document), G_MININT);
    return document;
}

static void play(GomokuDocument *document, const char *moves, int symmetry)
{
    g_autoptr(GArray) points = parse_points(moves);
    for (guint i = 0; i < points->len; i++)
        gomoku_document_play(
            document, gomoku_point_transform(g_array_index(points, GomokuPoint, i), symmetry, 15));
}

static GomokuPoint turned(const char *point, int symmetry)
{
    return gomoku_point_transform(gomoku_point_parse(point), symmetry, 15);
}

static void assert_unchanged(GomokuDocument *document)
{
    g_autofree char *now = gomoku_document_write(document, GOMOKU_FORMAT_SGF);
    g_autofree char *before =
        gomoku_formats_write(gomoku_document_get_original(document), GOMOKU_FORMAT_SGF);
    ck_assert_str_eq(now, before);
    ck_assert(!gomoku_document_is_dirty(document));
}

START_TEST(a_dead_end_goes_on_in_every_orientation)
{
    const int symmetry = _i % GOMOKU_N_SYMMETRIES;
    g_autoptr(GomokuDocument) document = open_library(GOMOKU_FORMAT_SGF);
    GomokuCursor *cursor = gomoku_document_get_cursor(document);
    gomoku_cursor_transform(cursor, _i < GOMOKU_N_SYMMETRIES ? 0 : 5);
    play(document, "h8 i9 i7 g10", symmetry);
    GomokuMarkup markup;
    gomoku_cursor_read_markup(cursor, &markup);
    g_autoptr(GArray) next = gomoku_cursor_list_next_moves(cursor);
    ck_assert_str_eq(gomoku_cursor_get_comment(cursor), "Here");
    ck_assert_str_eq(markup.labels[turned("j8", symmetry)], "A");
    ck_assert(next->len == 1 && g_array_index(next, GomokuPoint, 0) == turned("j8", symmetry));

    gomoku_cursor_step(cursor, G_MAXINT);
    const GomokuGame *game = gomoku_cursor_get_game(cursor);
    ck_assert_int_eq(game->n_moves, 6);
    ck_assert(game->moves[1] == turned("i9", symmetry) && game->moves[5] == turned("k9", symmetry));
    assert_unchanged(document);
}
END_TEST

START_TEST(a_way_through_unknown_positions_is_an_edit_until_it_arrives)
{
    g_autoptr(GomokuDocument) document = open_library(GOMOKU_FORMAT_RENLIB);
    GomokuCursor *cursor = gomoku_document_get_cursor(document);
    play(document, "j8 i9 i7 g10", 0);
    ck_assert(gomoku_document_is_dirty(document));
    play(document, "h8", 0);
    assert_unchanged(document);
    gomoku_cursor_step(cursor, 1);
    g_autofree char *moves = format_moves(gomoku_cursor_get_game(cursor));
    ck_assert_str_eq(moves, "j8 i9 i7 g10 h8 k9");
}
END_TEST

START_TEST(notes_go_to_the_librarys_own_node_and_new_moves_keep_their_way)
{
    g_autoptr(GomokuDocument) document = open_library(GOMOKU_FORMAT_SGF);
    play(document, "h8 i9 i7 g10 j8", 1);
    gomoku_document_set_comment(document, "Good");
    gomoku_document_set_symbol(document, turned("a15", 1), GOMOKU_SYMBOL_SQUARE);
    g_autofree char *noted = gomoku_document_write(document, GOMOKU_FORMAT_SGF);
    assert_contains(noted, ";B[jh]C[Good]SQ[aa];W[kg]))");

    play(document, "b14", 0);
    g_autofree char *grown = gomoku_document_write(document, GOMOKU_FORMAT_SGF);
    assert_contains(grown, "(;W[gg];B[gi];W[if];B[fh];W[bb]))");
}
END_TEST

START_TEST(a_deleted_line_leads_nowhere)
{
    g_autoptr(GomokuDocument) document = open_library(GOMOKU_FORMAT_SGF);
    GomokuCursor *cursor = gomoku_document_get_cursor(document);
    play(document, "h8 g10", 0);
    gomoku_document_delete_branch(document);
    play(document, "i9 i7 g10", 0);
    ck_assert_uint_eq(gomoku_cursor_get_line(cursor)->len, 5);
    ck_assert_str_eq(gomoku_cursor_get_comment(cursor), "");
}
END_TEST

/* Whatever is done, the line stays a chain whose moves make the game on the board. */
START_TEST(random_walks_and_edits_keep_the_line_whole)
{
    static const char *const points[] = {"h8", "i9", "i7", "g10", "j8", "k9", "g9", "g7"};
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    g_autoptr(GomokuDocument) document =
        open_library(_i % 2 ? GOMOKU_FORMAT_RENLIB : GOMOKU_FORMAT_SGF);
    GomokuCursor *cursor = gomoku_document_get_cursor(document);
    const GomokuGame *game = gomoku_cursor_get_game(cursor);
    for (int i = 0; i < 300; i++) {
        const int act = g_rand_int_range(random, 0, 30);
        const GomokuPoint point = gomoku_point_parse(points[g_rand_int_range(random, 0, 8)]);
        const bool is_free = game->board.stones[point] == GOMOKU_EMPTY;
        if (act < 9 && is_free)
            gomoku_document_play(document, point);
        else if (act < 12 && is_free)
            gomoku_cursor_walk(cursor, point);
        else if (act < 20)
            gomoku_cursor_step(cursor, g_rand_int_range(random, -6, 4));
        else if (act < 23)
            gomoku_cursor_change_variation(cursor, act % 2);
        else if (act == 23)
            gomoku_cursor_transform(cursor, i % GOMOKU_N_SYMMETRIES);
        else if (act == 24)
            gomoku_document_set_label(document, point, "x");
        else if (act == 25)
            gomoku_document_make_main_line(document);
        else if (act == 26 && is_free)
            gomoku_document_add_line(document, &point, 1);
        else if (act == 27 && game->n_moves > 2 && !gomoku_cursor_is_walking(cursor))
            gomoku_document_delete_branch(document);
        else if (gomoku_document_can_restore_branch(document))
            gomoku_document_restore_branch(document);

        const GPtrArray *line = gomoku_cursor_get_line(cursor);
        ck_assert_int_eq(game->n_moves, gomoku_cursor_get_index(cursor));
        for (guint k = 1; k < line->len; k++) {
            ck_assert_ptr_eq(((GomokuNode *)line->pdata[k])->parent, line->pdata[k - 1]);
            ck_assert((int)k > game->n_moves ||
                      gomoku_cursor_get_move(cursor, line->pdata[k]) == game->moves[k - 1]);
        }
        if (!gomoku_document_is_dirty(document))
            assert_unchanged(document);
    }
}
END_TEST

START_TEST(the_explorer_counts_games_and_opens_them_as_the_board_lies)
{
    g_autoptr(GomokuGameFile) file = read_games("(;GM[4]RE[B+];B[hh];W[ig];B[jg];W[aa])"
                                                "(;GM[4]RE[W+];B[hh];W[gg];B[fg];W[bb])"
                                                "(;GM[4];B[hh];W[hg])",
                                                GOMOKU_FORMAT_SGF);
    g_autoptr(GomokuDocument) document = gomoku_document_new_from_file(file, 0);
    GomokuCursor *cursor = gomoku_document_get_cursor(document);
    g_autoptr(GomokuExplorer) explorer = gomoku_explorer_new(document, NULL);
    gomoku_cursor_step(cursor, -1);
    gomoku_explorer_set_active(explorer, true);
    while (gomoku_explorer_is_indexing(explorer))
        g_main_context_iteration(NULL, TRUE);
    const GArray *moves = gomoku_explorer_get_moves(explorer);
    ck_assert(moves->len == 2 && gomoku_explorer_count_games(explorer) == 2);
    ck_assert_uint_eq(g_array_index(moves, GomokuContinuation, 1).n_white_wins, 1);

    g_autoptr(GomokuDocument) other = gomoku_explorer_open_game(explorer, 1);
    ck_assert_uint_eq(gomoku_document_get_place(other), 1);
    ck_assert(gomoku_game_has_same_position(
        gomoku_cursor_get_game(gomoku_document_get_cursor(other)), gomoku_cursor_get_game(cursor)));
    ck_assert(gomoku_explorer_has_move(explorer, gomoku_point_parse("n14")));
    gomoku_cursor_walk(cursor, gomoku_point_parse("n14"));
    ck_assert_uint_eq(gomoku_explorer_count_games(explorer), 1);
    assert_unchanged(document);
}
END_TEST

static void wait_for_moves(GomokuExplorer *explorer, guint n_moves)
{
    while (gomoku_explorer_is_indexing(explorer) ||
           gomoku_explorer_get_moves(explorer)->len != n_moves)
        g_main_context_iteration(NULL, TRUE);
}

START_TEST(the_explorer_counts_edits_at_once_and_in_other_games_once_saved)
{
    g_autoptr(GomokuGameFile) file = read_games("(;GM[4]RE[B+];B[hh];W[ig])"
                                                "(;GM[4]RE[B+];B[hh];W[hg])"
                                                "(;GM[4]RE[B+];B[hh];W[gg])",
                                                GOMOKU_FORMAT_SGF);
    g_autoptr(GomokuDocument) document = gomoku_document_new_from_file(file, 1);
    GomokuCursor *cursor = gomoku_document_get_cursor(document);
    g_autoptr(GomokuExplorer) explorer = gomoku_explorer_new(document, NULL);
    gomoku_explorer_set_active(explorer, true);
    gomoku_document_delete_branch(document);
    wait_for_moves(explorer, 1);
    ck_assert_uint_eq(gomoku_explorer_count_games(explorer), 3);

    GomokuGameInfo info = gomoku_record_get_info(gomoku_document_get_record(document));
    info.result = GOMOKU_RESULT_WHITE;
    gomoku_document_set_info(document, &info);
    play(document, "g7", 0);
    gomoku_cursor_step(cursor, -1);
    play(document, "a1", 0);
    gomoku_cursor_step(cursor, -1);
    wait_for_moves(explorer, 2);
    const GomokuContinuation diagonal =
        g_array_index(gomoku_explorer_get_moves(explorer), GomokuContinuation, 0);
    ck_assert(diagonal.n_games == 3 && diagonal.n_black_wins == 2 && diagonal.n_white_wins == 1);

    gomoku_game_file_replace(file, 1, gomoku_record_copy(gomoku_document_get_record(document)));
    g_autoptr(GomokuDocument) other = gomoku_document_new_from_file(file, 0);
    g_autoptr(GomokuExplorer) others = gomoku_explorer_new(other, NULL);
    gomoku_cursor_step(gomoku_document_get_cursor(other), -1);
    gomoku_explorer_set_active(others, true);
    wait_for_moves(others, 2);
    ck_assert(gomoku_explorer_has_move(others, gomoku_point_parse("a1")));
    ck_assert(!gomoku_explorer_has_move(others, gomoku_point_parse("h9")));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_explorer_counts_edits_at_once_and_in_other_games_once_saved);
    tcase_add_loop_test(tests, a_dead_end_goes_on_in_every_orientation, 0, 2 * GOMOKU_N_SYMMETRIES);
    tcase_add_test(tests, a_way_through_unknown_positions_is_an_edit_until_it_arrives);
    tcase_add_test(tests, notes_go_to_the_librarys_own_node_and_new_moves_keep_their_way);
    tcase_add_test(tests, a_deleted_line_leads_nowhere);
    tcase_add_loop_test(tests, random_walks_and_edits_keep_the_line_whole, 0, 20);
    tcase_add_test(tests, the_explorer_counts_games_and_opens_them_as_the_board_lies);
}
