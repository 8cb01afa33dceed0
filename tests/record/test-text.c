/* Files that are not Unicode. */
#include "record/file.h"
#include "record/records.h"

static const char *const libraries[][2] = {
    {"formats/big5.lib", "黑棋先行，白棋應當在這裡防守。"},
    /* Its last comment is no Chinese, and must not spoil the others. */
    {"formats/one-odd-text.lib", "黑棋先行，白棋应当在这里防守。"},
};

START_TEST(a_library_is_read_in_the_encoding_of_all_its_comments)
{
    g_autofree char *path = data_path(libraries[_i][0]);
    g_autoptr(GBytes) bytes = gomoku_file_read(path, NULL);
    g_autoptr(GomokuRecord) record =
        read_record(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    ck_assert_str_eq(gomoku_node_get_comment(record->root->first_child), libraries[_i][1]);
}
END_TEST

/* Each has a "]" or a "\" that is half a character in some encodings, and syntax in others. */
static const char *const comments[] = {
    "Jos\xe9", "\x81]", "\x95\\", "\x81] (x)", "\x95\\\\] x", "[Jos\xe9\\] x", "\xba\xda\\\\",
};

START_TEST(the_moves_do_not_depend_on_the_encoding)
{
    static const char *const names[] = {"",       "gb2312", "Shift_JIS", "Big5",
                                        "latin1", "UTF-8",  "UTF-16",    "no such"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *sgf = g_strdup_printf("(;CA[%s];B[hh]C[%s];W[ig]C[%s]\n;B[jf]C[%s]) Bye",
                                               names[i], comments[_i], comments[_i], comments[_i]);
        g_autofree char *summary = summarise_file(sgf, strlen(sgf));
        ck_assert_str_eq(summary, "freestyle 15: h8 i9 j10");
    }
}
END_TEST

START_TEST(the_encoding_that_sgf_names_comes_before_the_guess)
{
    g_autoptr(GomokuRecord) japanese = read_record(BYTES("(;CA[Shift_JIS]C[\x95\\])"));
    ck_assert_str_eq(gomoku_node_get_comment(japanese->root), "表");
    g_autoptr(GomokuRecord) western = read_record(BYTES("(;CA[ISO-8859-1]C[\xba\xda])"));
    ck_assert_str_eq(gomoku_node_get_comment(western->root), "ºÚ");
}
END_TEST

static const char *const move_texts[][2] = {
    {"GB18030", "1.黑 h8 2.白 i9 3.黑 j10"},
    {"CP949", "1.흑 h8 2.백 i9 3.흑 j10"},
    {"GB18030", "ｈ８，ｉ９、ｊ１０"},
    {"CP932", "ｈ８，ｉ９、ｊ１０"},
    {"UTF-16LE", "h8 i9 j10"},
    {"UTF-16BE", "(;B[hh];W[ig];B[jf])"},
    {"UTF-32", "h8 i9 j10"},
    {"WINDOWS-1252", "h8–i9–j10"},
};

START_TEST(moves_are_read_in_any_encoding)
{
    gsize length = 0;
    g_autofree char *bytes =
        g_convert(move_texts[_i][1], -1, move_texts[_i][0], "UTF-8", NULL, &length, NULL);
    g_autofree char *summary = summarise_file(bytes, length);
    ck_assert_str_eq(summary, "freestyle 15: h8 i9 j10");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_library_is_read_in_the_encoding_of_all_its_comments, 0,
                        G_N_ELEMENTS(libraries));
    tcase_add_loop_test(tests, the_moves_do_not_depend_on_the_encoding, 0, G_N_ELEMENTS(comments));
    tcase_add_test(tests, the_encoding_that_sgf_names_comes_before_the_guess);
    tcase_add_loop_test(tests, moves_are_read_in_any_encoding, 0, G_N_ELEMENTS(move_texts));
}
