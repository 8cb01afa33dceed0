#include "record/records.h"

static const struct {
    const char *sgf;
    unsigned from_psq;
    unsigned from_moves;
    const char *moves;
} losses[] = {
    {"(;AP[X]RU[Gomoku]PB[ ];B[hh];W[ig])", 0, 0, "h8 i9\n"},
    {"(;B[hh](;W[ig])(;W[aa]))", GOMOKU_LOSS_VARIATIONS, GOMOKU_LOSS_VARIATIONS, "h8 i9\n"},
    {"(;B[hh]C[Hi])", GOMOKU_LOSS_COMMENTS, GOMOKU_LOSS_COMMENTS, "h8\n"},
    {"(;AB[hh]AW[ig];B[aa])", GOMOKU_LOSS_SETUP, GOMOKU_LOSS_SETUP, "h8 i9 a15\n"},
    {"(;AB[hh:ih];W[aa])", GOMOKU_LOSS_SETUP | GOMOKU_LOSS_PASSES, GOMOKU_LOSS_SETUP,
     "h8 pass i8 a15\n"},
    {"(;B[hh];W[];B[aa])", GOMOKU_LOSS_PASSES, 0, "h8 pass a15\n"},
    {"(;RU[renju];B[hh])", 0, 0, "[Rules \"renju\"]\n[Size \"15\"]\nh8\n"},
    {"(;RU[caro];B[hh])", GOMOKU_LOSS_RULES, GOMOKU_LOSS_RULES, "h8\n"},
    {"(;SZ[20];B[aa])", 0, 0, "[Size \"20\"]\na20\n"},
    {"(;PW[Bo];B[hh])", 0, GOMOKU_LOSS_NAMES, "h8\n"},
    {"(;B[hh];W[hh])", GOMOKU_LOSS_UNPLAYABLE, GOMOKU_LOSS_UNPLAYABLE, "h8\n"},
    {"(;RE[W+Resign];B[hh])", GOMOKU_LOSS_OTHER, 0, "[Size \"15\"]\n[Result \"0-1\"]\nh8\n"},
    {"(;B[hh]ZZ[1])", GOMOKU_LOSS_OTHER, GOMOKU_LOSS_OTHER, "h8\n"},
};

START_TEST(a_format_says_what_it_drops)
{
    g_autoptr(GomokuRecord) record = read_record(losses[_i].sgf, strlen(losses[_i].sgf));
    ck_assert_uint_eq(gomoku_formats_get_losses(record, GOMOKU_FORMAT_PSQ), losses[_i].from_psq);
    ck_assert_uint_eq(gomoku_formats_get_losses(record, GOMOKU_FORMAT_MOVES),
                      losses[_i].from_moves);
    g_autofree char *moves = gomoku_formats_write(record, GOMOKU_FORMAT_MOVES);
    ck_assert_str_eq(moves, losses[_i].moves);
}
END_TEST

START_TEST(a_psq_is_written_as_piskvork_writes_it)
{
    g_autoptr(GomokuRecord) record =
        read_record(BYTES("(;SZ[20]RU[1]PB[Ann]PW[Bo\nBerg]RE[W+R];B[at];W[tb]MS[40];B[];W[cc])"));
    g_autofree char *psq = gomoku_formats_write(record, GOMOKU_FORMAT_PSQ);
    ck_assert_str_eq(
        psq,
        "Piskvorky 20x20, 0:0, 0\r\n1,20,0\r\n20,2,40\r\nAnn\r\nBo Berg\r\n-1\r\n2,Standard\r\n");

    g_autoptr(GomokuRecord) timed = read_record(BYTES("(;RE[B+Time];B[hh])"));
    g_autofree char *lost = gomoku_formats_write(timed, GOMOKU_FORMAT_PSQ);
    ck_assert_str_eq(lost, "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n15\r\n");
    ck_assert_uint_eq(gomoku_formats_get_losses(timed, GOMOKU_FORMAT_PSQ), GOMOKU_LOSS_NONE);
}
END_TEST

static const char *const file_names[][2] = {
    {"(;PB[Ann]PW[오목]DT[2026-12-25])", "Ann - 오목 2026-12-25.sgf"},
    {"(;PB[../../etc]PW[<b>A & %s</b>]DT[1/2\n3])", "etc - b A & %s b 1 2 3.sgf"},
    {"(;PB[-rf]PW[a\u202eb\u202c])", "rf - ab.sgf"},
    {"(;EV[A title that goes on for very long])", "A title that goes o….sgf"},
    {"(;PB[..])", "Game.sgf"},
};

START_TEST(a_suggested_file_name_is_safe)
{
    g_autoptr(GomokuRecord) record = read_record(file_names[_i][0], strlen(file_names[_i][0]));
    g_autofree char *name = gomoku_record_suggest_file_name(record, ".sgf");
    ck_assert_str_eq(name, file_names[_i][1]);
}
END_TEST

START_TEST(an_extension_names_a_format_that_can_be_written)
{
    GomokuFormat format = GOMOKU_FORMAT_SGF;
    ck_assert(gomoku_format_from_file_name("a.sgf.PSQ", &format));
    ck_assert_int_eq(format, GOMOKU_FORMAT_PSQ);
    ck_assert(!gomoku_format_from_file_name("a.lib", &format));
    ck_assert(!gomoku_format_from_file_name("a.sgf/txt", &format));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_format_says_what_it_drops, 0, G_N_ELEMENTS(losses));
    tcase_add_test(tests, a_psq_is_written_as_piskvork_writes_it);
    tcase_add_loop_test(tests, a_suggested_file_name_is_safe, 0, G_N_ELEMENTS(file_names));
    tcase_add_test(tests, an_extension_names_a_format_that_can_be_written);
}
