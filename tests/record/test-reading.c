/* Files as people really have them. */
#include "record/records.h"

#define SAMPLE " 15: h8 i9 i8 g8 j8 k8 j9 k10 j10 j7 j11 a1 j12"
#define THREE "freestyle 15: h8 i9 j10"
#define PSQ "Piskvorky 15x15, 11:11, 0\n"
#define NO_GAME "There is no game here: expected a game file such as SGF, or moves such as “h8 i9”"
#define GO "This is a game of Go, not five in a row"

static const struct {
    const char *bytes;
    gsize length;
    const char *summary;
} files[] = {
    {BYTES("1.h8 2.i9 3.j10"), THREE},
    {BYTES("1) H8; 2) I9; 3) J10"), THREE},
    {BYTES("1 h8\r2 i9\r3 j10\r"), THREE},
    {BYTES("1. h8 i9 3. j10"), THREE},
    {BYTES("h8-i9 / j10."), THREE},
    {BYTES("h08→i09→j10"), THREE},
    {BYTES("[\"h8\", \"i9\", \"j10\"]"), THREE},
    {BYTES("ｈ８，ｉ９、ｊ１０"), THREE},
    {BYTES("Move,Colour,Point,Time\n1,Black,h8,0:05\n2,White,i9,1.5\n3,Black,j10,7\n"), THREE},
    {BYTES("Board B2\n2026-12-25\n25.12.2026\nh8 i9\nj10\nWell played, Ann!"), THREE},
    {BYTES("Our game: h8 i9 j10 White resigns"), THREE},
    {BYTES("# Opening\nh8 {not a1} i9\n\nj10"), THREE},
    {BYTES("h8passi9"), "freestyle 15: h8 pass i9"},
    {BYTES("[Rule \"Renju\"]\n[GameType \"61,20\"]\nt20"), "renju 20: t20"},
    {BYTES("h8 p16"),
     "large 19: h8 p16 ! Move 2: P16 is off the 15×15 board, so a 19×19 board is assumed"},
    {BYTES("h8 z9 i9"), "freestyle 15: h8 ! Move 2: Z9 is off the 15×15 board"},
    {BYTES("h8 i9 h8"), "freestyle 15: h8 i9 ! Move 3: H8 already has a stone"},
    {BYTES("h8 i9 j1O k11"),
     "freestyle 15: h8 i9 ! Reading stopped at move 3. “j1O” is not a point such as H8"},
    {BYTES("h8\noops\nj10"),
     "freestyle 15: h8 ! Reading stopped at move 2. “oops” is not a point such as H8"},
    {BYTES("1. h8\n2. ii"),
     "freestyle 15: h8 ! Reading stopped at move 2. “ii” is not a point such as H8"},
    {BYTES("hh8\ni9"), "freestyle 15: i9 ! “hh8” is taken as a title, not as moves"},
    {BYTES("hh8 i9 j10\na1"), "freestyle 15: a1 ! “hh8 i9 j10” is taken as a title, not as moves"},
    {BYTES("1. h8\n3. j10"),
     "freestyle 15: h8 j10 ! Move 2 is numbered 3, so a move may be missing"},
    {BYTES("h8i9j10\na1b2c3\n"), THREE " | freestyle 15: a1 b2 c3"},
    {BYTES("h8 i9 j10\nh8 i9 j10"), THREE " | " THREE},
    {BYTES("h8 i9 j10 0-1 a1"), THREE " | freestyle 15: a1"},
    {BYTES("First\nh8 i9 j10\n\nSecond\na1"), THREE " | freestyle 15: a1"},
    {BYTES("1. h8 i9 2. j10\n1. a1"), THREE " | freestyle 15: a1"},
    {BYTES("Dear Ann,\nno game today."), NO_GAME},
    {BYTES("7,7 8,8"), NO_GAME},
    {BYTES(""), "The file is empty"},
    {BYTES(" \r\n"), "The file is empty"},
    {BYTES("PK\x03\x04\0\0x"), "The file holds binary data, not a game"},

    {BYTES(PSQ "8,8\n9,7,12\n\n 10, 6, 0 \n"), THREE},
    {BYTES("From Ann\n" PSQ "8;8;0\n9\t7\t0\n10 6\nA.zip\nB.zip\n-1\n2,Freestyle15_1"), THREE},
    {BYTES(PSQ "8,8,0\n-1\n1,Renju"), "renju 15: h8"},
    {BYTES(PSQ "8,8,0\n0\n0,Standard1"), "exact 15: h8"},
    {BYTES("Piskvorky 20x20, 11:11, 0\n20,20,0\n-1\n1,Fastgame"), "freestyle 20: t1"},
    {BYTES(PSQ "8,8,0\n-1\n1,Caro"),
     "freestyle 15: h8 ! The rules “Caro” are unknown, so freestyle is assumed"},
    {BYTES(PSQ "8,8,0\n0,0,37\n-1"), "freestyle 15: h8 ! Move 2: 0,0 is off the 15×15 board"},
    {BYTES(PSQ "8,8,0\n9,"),
     "freestyle 15: h8 ! Reading stopped at move 2. “9,” is not a move such as 8,8,0"},
    {BYTES(PSQ "8,8,0\noops\n1,1,0"),
     "freestyle 15: h8 ! Reading stopped at move 2. “oops” is not a move such as 8,8,0"},
    {BYTES(PSQ "8,8,0\n-1\n" PSQ "1,1,0"), "freestyle 15: h8 | freestyle 15: a15"},
    {BYTES("Piskvorky 20x15, 11:11, 0\n"),
     "The board size is “20×15”, but a board must be square, from 5 to 22"},

    {BYTES(RENLIB "\x78\x00\x69\x00\x5a\x00\x0a"), "renju 15: h8 i9 j10"},
    {BYTES(RENLIB "\x78\x00\x10\x40"), "renju 15: h8 ! Move 2: 16,1 is off the 15×15 board"},
    {BYTES(RENLIB "\x78\x08Hi"), "renju 15: h8 ! Reading stopped at move 2. The file is cut short"},
    {BYTES(RENLIB "\x78\x40\x69\x40"),
     "renju 15: h8 ! The file goes on after its last variation, and the rest is left out"},
    {BYTES("\xffRenLib\xff\x03"), "The file is cut short"},

    {BYTES(";B[hh];W[ig];B[jf]"), THREE},
    {BYTES("(;B[hh];W[ig];B[j"), "freestyle 15: h8 i9 ! Reading stopped at move 3. Line 1: a “[” "
                                 "is never closed, so the file may be cut short"},
    {BYTES("(;B[hh];B[ig])"), "freestyle 15: h8 ! Move 2: Black moves, but it is White’s turn"},
    {BYTES("(;AB[aa:da];B[ea];W[hh])"),
     "freestyle 15: e15 ! The game ends at move 1, and later moves are left out"},
    {BYTES("(;KM[6.5])(;B[hh])"), "freestyle 15: h8 ! 1 game of the file is left out. " GO},
    {BYTES("(;GM[1]SZ[19];B[aa];W[ab];B[cc];W[ba])"), GO},
    {BYTES("(;GM[1];B[ss];W[sr];B[cc];W[rs])"), GO},
    {BYTES("(;GM[1]SZ[19]HA[2]AB[dd][pp])"), GO},
    {BYTES("(;GM[1]SZ[19];B[aa];W[aa])"), "large 19: a19 ! Move 2: A19 already has a stone"},
    {BYTES("(;GM[1]SZ[19];B[aa];W[ab];B[ch];W[ba];B[dh];W[];B[eh];W[];B[fh];W[];B[gh])"),
     "large 19: a19 a18 c12 b19 d12 pass e12 pass f12 pass g12"},
};

START_TEST(a_file_gives_its_games_and_names_its_faults)
{
    g_autofree char *summary = summarise_file(files[_i].bytes, files[_i].length);
    ck_assert_str_eq(summary, files[_i].summary);
}
END_TEST

static void check_saved_again(const char *text, const char *expected)
{
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"};
    for (size_t i = 0; i < G_N_ELEMENTS(line_ends) * G_N_ELEMENTS(encodings); i++) {
        g_autoptr(GString) marked = g_string_new(text);
        g_string_replace(marked, "\ufeff", "", 0);
        g_string_replace(marked, "\r\n", "\n", 0);
        g_string_replace(marked, "\n", line_ends[i % G_N_ELEMENTS(line_ends)], 0);
        g_string_prepend(marked, "\ufeff");
        gsize length = 0;
        g_autofree char *bytes = g_convert(marked->str, -1, encodings[i / G_N_ELEMENTS(line_ends)],
                                           "UTF-8", NULL, &length, NULL);
        g_autofree char *summary = summarise_file(bytes, length);
        ck_assert_str_eq(summary, expected);
    }
}

START_TEST(the_sample_game_reads_the_same_however_it_was_saved)
{
    g_autofree char *folder = data_path("inputs");
    g_auto(GStrv) names = list_folder(folder, "");
    ck_assert_uint_eq(g_strv_length(names), 12);
    for (int i = 0; names[i] != NULL; i++) {
        g_autofree char *path = g_build_filename(folder, names[i], NULL);
        g_autofree char *bytes = NULL;
        gsize length = 0;
        ck_assert(g_file_get_contents(path, &bytes, &length, NULL));
        const char *expected =
            strstr(bytes, "[GameType") != NULL ? "exact" SAMPLE : "freestyle" SAMPLE;
        g_autofree char *summary = summarise_file(bytes, length);
        ck_assert_str_eq(summary, expected);
        if (g_utf8_validate_len(bytes, length, NULL))
            check_saved_again(bytes, expected);
    }
}
END_TEST

static const char *const scripts[][2] = {
    {"GB18030", "黑棋必胜，白棋无法防守。"},  {"CP949", "흑이 이기는 수순입니다"},
    {"CP932", "ここで黒の勝ちです"},          {"WINDOWS-1251", "Чёрные выигрывают в пять ходов"},
    {"WINDOWS-1252", "José gagne très vite"},
};

START_TEST(a_comment_in_an_unnamed_encoding_is_readable)
{
    g_autofree char *comment =
        g_convert(scripts[_i][1], -1, scripts[_i][0], "UTF-8", NULL, NULL, NULL);
    g_autofree char *sgf = g_strconcat("(;B[hh];W[ig]C[", comment, "])", NULL);
    g_autoptr(GomokuRecord) from_sgf = read_record(sgf, strlen(sgf));
    ck_assert_str_eq(gomoku_node_get_comment(from_sgf->root->first_child->first_child),
                     scripts[_i][1]);

    g_autoptr(GString) lib = g_string_new(RENLIB "\x78\x48");
    g_string_append_len(g_string_append(lib, comment), "\0", 2);
    g_autoptr(GomokuRecord) from_lib = read_record(lib->str, lib->len);
    ck_assert_str_eq(gomoku_node_get_comment(from_lib->root->first_child), scripts[_i][1]);
}
END_TEST

static const struct {
    const char *bytes;
    gsize length;
    const char *tree;
} trees[] = {
    {BYTES("(;GM[1]CA[gb2312]C[\xba\xda]B[hh];W[ig];)"), "C[黑];B[hh];W[ig]"},
    {BYTES("(;B[hh];W[hh]C[Oops];B[aa])"), ";B[hh];W[hh]C[Oops];B[aa]"},
    {BYTES("(;C[오목];B[hh];W[ig]C[\xec\x98"), "C[오목]UNREAD[C[\ufffd\ufffd];B[hh];W[ig]"},
    {BYTES("Club\n[Black \"Ann\"]\n[Date \"2026.12.25\"]\nh8 {Hi} i9 0-1\nBye"),
     "GN[Club]PB[Ann]DT[2026-12-25]RE[W+];B[hh]C[Hi];W[ig]C[Bye]"},
    {BYTES("h8 oops\r\ni9"), "UNREAD[oops\ni9];B[hh]"},
    {BYTES(PSQ "8,8,0\n9,7,25\nA.zip\nB.R.zip\n-1\n1,Renju"),
     "PB[A]PW[B.R]RU[renju];B[hh];W[ig]MS[25]"},
    {BYTES(RENLIB "\0\0\x78\x80\x69\xc0\0\x48T\x08Go\0\0\x01\xd0"),
     "RU[renju]MA[aa](;B[hh](;W[ig])(;W[]C[T\nGo]))(;B[aa])"},
    {BYTES(RENLIB "\x78\x20Ol\xe4\0\x01\xc3\0\x01"
                  "A\0\x69\x40"),
     "RU[renju];B[hh]C[Old]LB[aa:A];W[ig]"},
};

START_TEST(everything_in_a_file_is_kept_as_sgf)
{
    g_autoptr(GomokuRecord) record = read_record(trees[_i].bytes, trees[_i].length);
    g_autofree char *tree = format_tree(record);
    ck_assert_str_eq(tree, trees[_i].tree);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_file_gives_its_games_and_names_its_faults, 0, G_N_ELEMENTS(files));
    tcase_add_test(tests, the_sample_game_reads_the_same_however_it_was_saved);
    tcase_add_loop_test(tests, a_comment_in_an_unnamed_encoding_is_readable, 0,
                        G_N_ELEMENTS(scripts));
    tcase_add_loop_test(tests, everything_in_a_file_is_kept_as_sgf, 0, G_N_ELEMENTS(trees));
}
