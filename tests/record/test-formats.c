/* The files and links of other programs and sites. */
#include "play/review-terms.h"
#include "record/file.h"
#include "record/records.h"
#include "record/search.h"

#define PLAYOK "[Site \"PlayOK\"]\n[Black \"A\"]\n[White \"B\"]\n"
#define RIF(rule, games)                                                                           \
    "<?xml version=\"1.0\"?><database><rules><rule id=\"1\" name=\"" rule "\"/></rules><players>"  \
    "<player id=\"7\" name=\"Zoë\" surname=\"O&amp;k\"/></players><tournaments><tournament "      \
    "id=\"2\" name=\"Cup\" start=\"2020-05-04\"/></tournaments><games>" games                      \
    "</games></database>"
#define RIF_GAME(attributes, moves) "<game rule=\"1\" " attributes "><move>" moves "</move></game>"
#define FIVE ";B[hh];W[hg];B[ih];W[gh];B[gg]"
#define THREE "freestyle 15: h8 i9 j10"
#define GO "This is a game of Go, not five in a row"
#define STOPPED " ! Reading stopped at move "
#define ONE_IN_PART " ! 1 game of the file is read only in part"

static bool claims(const char *column)
{
    return !g_str_equal(column, "-");
}

static void check_sample(char *const *row, GBytes *bytes)
{
    enum { FILE_NAME, RULES, MOVES, RESULT, N_GAMES, IN_SGF };
    static const char *const results[] = {"none", "black", "white", "draw"};
    g_autoptr(GPtrArray) records = gomoku_formats_read(bytes, NULL);
    ck_assert_msg(records != NULL, "%s is refused", row[FILE_NAME]);
    const GomokuRecord *record = records->pdata[0];
    g_auto(GomokuDetails) details = gomoku_record_dup_details(record);
    GomokuGame game;
    gomoku_record_play_to_end(record, record->root, &game, NULL);
    g_autofree char *moves = format_moves(&game);
    g_autofree char *rules = gomoku_rules_to_string(&details.rules);
    g_autofree char *sgf = gomoku_formats_write(record, GOMOKU_FORMAT_SGF);
    ck_assert_str_eq(moves, row[MOVES]);
    ck_assert_uint_eq(records->len, MAX(g_ascii_strtoull(row[N_GAMES], NULL, 10), 1));
    ck_assert_msg(record->warnings == NULL && record->file_warnings == NULL, "%s", row[FILE_NAME]);
    if (claims(row[RULES]))
        ck_assert_str_eq(rules, row[RULES]);
    if (claims(row[RESULT]))
        ck_assert_str_eq(results[details.result], row[RESULT]);
    if (claims(row[IN_SGF]))
        assert_contains(sgf, row[IN_SGF]);
}

/* With other line ends, spacing, letter case and encodings. */
static void check_variants(char *const *row, const char *text)
{
    static const char *const changes[][2] = {{"\n", "\r\n"}, {"\n", "\r"}, {"\n", " \t\n\n"},
                                             {"\n", "\n  "}, {" ", "  "},  {" ", "\t"}};
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
    for (size_t i = 0; i <= G_N_ELEMENTS(changes); i++) {
        const bool shouts = i == G_N_ELEMENTS(changes);
        g_autoptr(GString) variant = g_string_new(text);
        if (shouts)
            g_string_ascii_up(variant);
        else
            g_string_replace(variant, changes[i][0], changes[i][1], 0);
        g_string_prepend(variant, i > 0 ? "\ufeff" : "");
        gsize length = 0;
        char *data = g_convert(variant->str, -1, encodings[i % G_N_ELEMENTS(encodings)], "UTF-8",
                               NULL, &length, NULL);
        g_autoptr(GBytes) bytes = g_bytes_new_take(data, length);
        g_autofree char *upper = g_ascii_strup(row[5], -1);
        char *expected[] = {row[0], row[1], row[2], row[3], row[4], shouts ? upper : row[5]};
        check_sample(expected, bytes);
    }
}

START_TEST(each_sample_is_read_rightly_however_it_was_saved)
{
    g_autofree char *folder = data_path("formats");
    g_autofree char *table = g_build_filename(folder, "expected.tsv", NULL);
    g_autoptr(GPtrArray) rows = read_table(table);
    ck_assert_uint_eq(rows->len, 17);
    for (guint i = 0; i < rows->len; i++) {
        GStrv row = rows->pdata[i];
        g_autofree char *path = g_build_filename(folder, row[0], NULL);
        g_autoptr(GBytes) bytes = gomoku_file_read(path, NULL);
        check_sample(row, bytes);
        if (g_str_has_suffix(path, ".lib") || g_str_has_suffix(path, ".pos"))
            continue;
        g_autofree char *text =
            g_convert(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), "UTF-8",
                      g_str_equal(row[0], "c5.txt") ? "GB2312" : "UTF-8", NULL, NULL, NULL);
        check_variants(row, text);
    }
}
END_TEST

static const struct {
    const char *bytes;
    gsize length;
    const char *tree;
} trees[] = {
    {BYTES(PLAYOK "[BlackElo \"1500\"]\n1. h8 h9 2. i8 black 3. g8 g9 1-0"),
     "PC[PlayOK]PB[B]PW[A]RE[W+]RU[exact]WR[1500]XO[swap]XD[black]" FIVE},
    {BYTES(PLAYOK "1. h8 h9 2. i8 white 3. -- g8 4. g9 1-0"),
     "PC[PlayOK]PB[A]PW[B]RE[B+]RU[exact]XO[swap]XD[white]" FIVE},
    {BYTES(PLAYOK "1. h8 h9 2. i8 g8 3. g9 -- 4. white 0-1"),
     "PC[PlayOK]PB[B]PW[A]RE[B+]RU[exact]XO[swap2]XD[two][white]" FIVE},
    {BYTES(PLAYOK "1. h8 -- 2. h9 -- 3. i8 black 4. g8 a1 5. -- g9 6. g9 -- 1/2-1/2"),
     "PC[PlayOK]PB[B]PW[A]RE[0]RU[renju]XO[rif]XD[black][ao][gg]XF[ao][gg]" FIVE},
    {BYTES("1. h8 -- 2. h9 -- 3. i8 white 4. -- g8 5. g9 -- 6. a1 g9"),
     "RU[renju]XO[rif]XD[white][gg][ao]XF[gg][ao]" FIVE},

    {BYTES(RIF("RIF", "<game rule=\"1\" black=\"7\" white=\"8\" tournament=\"2\" round=\"F\" "
                      "bresult=\"0.5\" swap=\"R\" alt=\"a1\"><move>h8 h9 i8 g8 g9</move>"
                      "<info>a &lt; b</info></game>")),
     "RU[renju]PB[Zoë O&k]EV[Cup]DT[2020-05-04]RO[F]RE[0]XO[rif]C[a < "
     "b]XD[black][ao][gg]XF[ao][gg]" FIVE},
    {BYTES(RIF("Yamaguchi", RIF_GAME("swap=\"-\" alt=\"5a=a1,g9, b1\"", "h8 h9 i8 g8 g9"))),
     "RU[renju]XO[yamaguchi]XD[3][white][ao][gg][bo]XF[ao][gg][bo]" FIVE},
    {BYTES(RIF("Soosyrv-8", RIF_GAME("swap=\"-R\" alt=\"a1\"", "h8 h9 i8 g8 g9"))),
     "RU[renju]XO[soosorv-8]XD[white][2][white][ao][gg]XF[ao][gg]" FIVE},
    {BYTES(RIF("Taraguchi-10", RIF_GAME("swap=\"R--R-\" alt=\"51\"", "h8 h9 i8 g8 g9"))),
     "RU[renju]XO[taraguchi-10]XD[black][black][white][white][white]" FIVE},
    {BYTES(RIF("Taraguchi-10",
               RIF_GAME("swap=\"---\" alt=\"a1a2a3a4a5a6a7a8a9\"", "h8 h9 i8 g8 g9"))),
     "RU[renju]XO[taraguchi-10]XD[white][black][white][ten][ao][an][am][al][ak][aj][ai][ah][ag][gg]"
     "XF[ao][an][am][al][ak][aj][ai][ah][ag][gg]" FIVE},
    {BYTES(RIF("Sakata", RIF_GAME("bresult=\"1\"", "h8"))), "RU[Sakata]RE[B+];B[hh]"},
    {BYTES(RIF("Gomoku - Swap 2", RIF_GAME("swap=\"R\"", "h8"))), "RU[exact]XO[swap2];B[hh]"},
    {BYTES(RIF("Gomoku - Long Pro", RIF_GAME("", "h8"))), "RU[exact]XO[long-pro];B[hh]"},

    {BYTES("Games\n2020,1=[Ann,Bo,-,8889987879,11,R,Good, [very]]"),
     "RU[renju]DT[2020]PB[Ann]PW[Bo]RE[W+]C[Good, [very\\]]XD[black][ao][gg]XF[ao][gg]" FIVE},
    {BYTES("{[C5][甲[一]队][乙][后手胜][2024.05.04 09:30 北京][赛];B(H,8)MARK[1];W(H,9)}"),
     "RU[renju]PB[甲[一\\]队]PW[乙]RE[W+]DT[2024-05-04]PC[北京]EV[赛];B[hh]MARK[1];W[hg]"},

    {BYTES("(;PB[Ann [2d] Lee]PW[[A]Bob[1k]]EV[a]b]C[see [1] and [2] (or [3])];B[hh])"),
     "PB[Ann [2d\\] Lee]PW[[A\\]Bob[1k\\]]EV[a\\]b]C[see [1\\] and [2\\] (or [3\\])];B[hh]"},
    {BYTES("(;PB[:-[]PW[Bo];B[hh])"), "PB[:-[]PW[Bo];B[hh]"},
    {BYTES("(;AP[A\\:B:1.0]ZZ[a:b\\:\\]\\\\];B[hh]LB[aa:x\\:y][bb:1:2]C[a\\:b:c])"),
     "AP[A\\:B:1.0]ZZ[a:b\\:\\]\\\\];B[hh]LB[aa:x\\:y][bb:1\\:2]C[a\\:b:c]"},
    {BYTES("(;GM[1]SZ[15]RU[Japanese]KM[6.5];B[aa])"), "KM[6.5];B[aa]"},
    {BYTES("Piskvorky 15x15, 0:0, 0\n8,8,0\n15\n"), "RE[B+T];B[hh]"},
    {BYTES("Piskvorky 15x15, 11:11, 0\n8,8,0\n8,7,0\nA\nB\n15\n"), "PB[A]PW[B]RE[W+T];B[hh];W[hg]"},
    {BYTES("Piskvorky 15x15, 11:11, 0\n8,8,0\nA\nB\n12\n"), "PB[A]PW[B];B[hh]"},
    {BYTES("White: h8 h9"), "RE[W+];B[hh];W[hg]"},
    {BYTES("draw h8 h9"), "RE[0];B[hh];W[hg]"},
    {BYTES("0-1 h8h9"), "RE[W+];B[hh];W[hg]"},
    {BYTES("Black h8 White h9"), ";B[hh];W[hg]"},
    {BYTES("Unknown\nBlack h8\nWhite h9"), "GN[Unknown];B[hh];W[hg]"},
};

START_TEST(all_that_a_record_tells_is_kept)
{
    g_autoptr(GomokuRecord) record = read_record(trees[_i].bytes, trees[_i].length);
    g_autoptr(GomokuRecord) copy = gomoku_record_copy(record);
    g_autofree char *tree = format_tree(copy);
    ck_assert_str_eq(tree, trees[_i].tree);
}
END_TEST

static const struct {
    const char *bytes;
    gsize length;
    const char *summary;
} files[] = {
    {BYTES("黑H8白I9黑J10"), THREE},
    {BYTES("黒1 H8\n白2 I9\n黒3 J10"), THREE},
    {BYTES("第1手 黑棋：H8 第2手 白棋：I9 第3手黑棋J10"), THREE},
    {BYTES("黑1H8，白3J10"),
     "freestyle 15: h8 j10 ! Move 2 is numbered 3, so a move may be missing"},
    {BYTES("1.\xba\xdaH8 2.\xb0\xd7I9 3.\xba\xdaJ10"), THREE},
    {BYTES("\x8d\x95"
           "1 H8 \x94\x92"
           "2 I9 \x8d\x95"
           "3 J10"),
     THREE},
    {BYTES("putpos h8i9j10\nPUTPOS a1"), THREE " | freestyle 15: a1"},

    {BYTES("Ann: putpos h8i9j10"), THREE},
    {BYTES("/putpos h8 i9 j10"), THREE},
    {BYTES("{[C5][][][][][]；B（H，8）}"), "renju 15: h8"},
    {BYTES(PLAYOK PLAYOK "1. h8 {Hi} i9"), "exact 15:  | exact 15: h8 i9"},

    {BYTES("example.org/game?moves=h8i9j10"), THREE},
    {BYTES("playok.com/p/?g=gm+h8+--+i9+--+j10+white+--+a1+b1+--"), "renju 15: h8 i9 j10 a1"},
    {BYTES("Look: <https://example.org/#/board/h8i9j10>"), THREE},
    {BYTES("http://example.org/v2?id=a1&moves=h8%2Ci9%2Cj10&lang=en#3"), THREE},
    {BYTES("www.example.org/?size=19&rule=renju#h8-i9"), "renju 19: h8 i9"},
    {BYTES("https://www.playok.com/p/?g=gm+h8i9j10#2"), "exact 15: h8 i9 j10"},
    {BYTES("https://www.playok.com/p/?g=gm.MS4gaDggLS0gMi4gaTkgLS0gMy4gajEw#1"),
     "renju 15: h8 i9 j10"},
    {BYTES("http://a/#h8i9j10\nhttp://b/\nhttp://c/#a1a2"),
     THREE " ! 1 link carries no moves | freestyle 15: a1 a2"},
    {BYTES("From http://example.org/?game=12\nh8 i9 j10"), THREE},
    {BYTES("https://www.playok.com/p/?g=gm148862421"),
     "The link carries no moves, and nothing is fetched from the web. Copy the moves from its page "
     "instead"},

    {BYTES("20\n20\n3\n0 19\n-1 -1\n19 0\n"), "freestyle 20: t20 pass a1"},
    {BYTES("15\n15\n2\n7 7\n"), "freestyle 15: h8" STOPPED "2. The file is cut short"},
    {BYTES("15\n15\n2\n7 7\n7 15"),
     "freestyle 15: h8" STOPPED "2. “7 15” is not a move such as 7 7"},
    {BYTES("15\n15\n1\n7 7\n1 1"),
     "freestyle 15: h8" STOPPED "2. The file goes on beyond the number of moves that it states"},
    {BYTES("15\n20\n0\n"), "The board size is “20×15”, but a board must be square, from 5 to 22"},
    {BYTES("\x03\x70\xf0\0"), "renju 15: h8 pass a15"},
    {BYTES("\th8,i9;j10"), THREE},
    {BYTES("\x78\0\x69\0\x5a\x40"), "renju 15: h8 i9 j10"},
    {BYTES("\x78\0\x69\0"), "renju 15: h8 i9"},
    {BYTES("xiao and bo\nh8 i9 j10"), THREE},
    {BYTES("x\0i\0 \0\n\0h\0"
           "8\0"),
     "freestyle 15: h8"},

    {BYTES("(;GM[1]SZ[19]KM[7.5]RU[Chinese]RE[B+R];B[jj];W[ki];B[kk])"), "large 19: j10 k11 k9"},
    {BYTES("(;GM[1]SZ[19]KM[7.5]RU[Chinese]RE[B+R];B[jj];W[pd];B[dp])"), GO},
    {BYTES("(;GM[1]SZ[19]KM[6.5]RE[B+3.5];B[jj];W[ki];B[kk])"), GO},
    {BYTES("(;GM[1]SZ[9]RU[Japanese];B[ee];W[cc])"), GO},
    {BYTES("(;SZ[15]RU[Japanese];B[aa];W[ab];B[cc];W[ba];B[dd];W[aa])"), GO},

    /* A fault costs only its own game. */
    {BYTES("black h8 i9\nwhite h8 oops j10\nunknown a1 a2"),
     "freestyle 15: h8 i9" ONE_IN_PART " | freestyle 15: h8" STOPPED
     "2. “oops” is not a point such as H8 | freestyle 15: a1 a2"},
    {BYTES("black h8 i9\nwhit h8 j10\nblack a1 a2"),
     "freestyle 15: h8 i9" ONE_IN_PART " | freestyle 15: " STOPPED
     "1. “whit” is not a point such as H8 | freestyle 15: a1 a2"},
    {BYTES("h8 x j10\nh8 i9 y\nh8 i9 j10"),
     "freestyle 15: h8" STOPPED "2. “x” is not a point such as H8 ! 2 games of the file are read "
     "only in part | freestyle 15: h8 i9" STOPPED "3. “y” is not a point such as H8 | " THREE},
    {BYTES("h8i9j10\na1a2aa3a4\nh8i9j10"), THREE ONE_IN_PART
     " | freestyle 15: a1 a2" STOPPED "3. “aa3a4” is not a point such as H8 | " THREE},
    {BYTES("1. a1 x\n2. a2 a3 1-0\n\n1. h8 i9 2. j10"),
     "freestyle 15: a1" STOPPED "2. “x” is not a point such as H8" ONE_IN_PART " | " THREE},
    {BYTES("(;B[aa](;W x)(;W[bb]C[)]))\n(;B[hh];W[ig];B[jf])"),
     "freestyle 15: a15" STOPPED "2. Line 1: expected a property such as B[hh]" ONE_IN_PART
     " | " THREE},
    {BYTES("(;GM[4];B[aa]\n(;GM[4];B[hh];W[ig];B[jf])"),
     "freestyle 15: a15" STOPPED "2. Line 2: the file is cut short" ONE_IN_PART " | " THREE},
    {BYTES(PLAYOK "1. a1 x 2. a2 1-0\n" PLAYOK "1. h8"),
     "exact 15: a1" STOPPED "2. “x” is not a point such as H8" ONE_IN_PART " | exact 15: h8"},
    {BYTES("1,1=[,,+,88zz,,,]\n1,2=[,,+,11,,,]"),
     "renju 15: h8" STOPPED "2. “zz” is not a move such as 88" ONE_IN_PART " | renju 15: a1"},
    {BYTES("{[C5];B(H,8);B(I,9)}{[C5];B(A,1)}"),
     "renju 15: h8" STOPPED "2. “B(I,9)” is not a move such as W(H,8)" ONE_IN_PART
     " | renju 15: a1"},
    {BYTES(RIF("RIF", RIF_GAME("", "h8 x") RIF_GAME("", "a & b") RIF_GAME("a=b", "h8")
                          RIF_GAME("", "a1"))),
     "renju 15: h8" STOPPED
     "2. “x” is not a point such as H8 ! 3 games of the file are read only in "
     "part | renju 15: " STOPPED "1. The game’s XML is damaged | freestyle 15: " STOPPED
     "1. The game’s XML is damaged | renju 15: a1"},
    {BYTES("<database><player id=1/><game><move>h8</move></game>"),
     "renju 15: h8 ! The file is cut short ! 1 of the file’s players, events or rules is damaged"},
    {BYTES("<database><game><move>h8</move><in"),
     "renju 15: h8" STOPPED "2. The file is cut short"},
    {BYTES(RIF("RIF", "")), "The file holds no games"},
};

START_TEST(a_file_gives_its_games_and_counts_the_damaged)
{
    g_autofree char *summary = summarise_file(files[_i].bytes, files[_i].length);
    ck_assert_str_eq(summary, files[_i].summary);
}
END_TEST

START_TEST(go_opens_when_the_rules_are_named)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(BYTES("(;GM[1]SZ[19]KM[6.5];B[pd])"));
    GomokuReadJob job = {.is_never_go = true};
    g_autoptr(GPtrArray) records = gomoku_formats_read_full(bytes, &job, NULL);
    ck_assert_ptr_nonnull(records);
    ck_assert_ptr_null(gomoku_formats_read(bytes, NULL));
}
END_TEST

static const struct {
    const char *text;
    int n_given;
} openings[] = {
    {PLAYOK "1. h8 h9 2. i8 black 3. g8 g9", 3},
    {PLAYOK "1. h8 -- 2. h9 -- 3. i8 black 4. g8 a1 5. -- g9 6. g9 --", 5},
    {RIF("Taraguchi-10", RIF_GAME("", "h8 h9 i8 g8 g9 a1")), 5},
    {RIF("Sakata", RIF_GAME("", "h8 h9 i8 g8 g9 a1")), 5},
    {"2020,1=[Ann,Bo,-,8889987879,11,R,]", 5},
    {"2020,1=[Ann,Bo,-,8889987879,,,]", 0},
};

START_TEST(review_spares_the_stones_of_the_procedure)
{
    g_autoptr(GomokuRecord) record = read_record(openings[_i].text, strlen(openings[_i].text));
    ck_assert_int_eq(gomoku_review_terms_of_record(record).n_given, openings[_i].n_given);
}
END_TEST

START_TEST(games_are_found_by_player_event_and_year)
{
    static const char *const queries[][2] = {
        {"", "012"},       {"oak", "01"}, {" ELM  oak", "0"}, {"zoe", "2"},       {"ZOË", "2"},
        {"cup 2020", "1"}, {"中村", "2"}, {"secret", ""},     {"oak, ann", "01"},
    };
    g_autoptr(GBytes) bytes = g_bytes_new_static(
        BYTES("(;PB[Ann Oak]PW[Bo Elm]EV[Cup]DT[2019])(;PW[Ann Oak]EV[Cup]DT[2020-01-02])"
              "(;PB[Zoë]PW[中村茂]C[secret])"));
    g_autoptr(GPtrArray) records = gomoku_formats_read(bytes, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(queries); i++) {
        g_autoptr(GArray) found = gomoku_records_search(records, queries[i][0], NULL);
        g_autoptr(GString) indices = g_string_new(NULL);
        for (guint k = 0; k < found->len; k++)
            g_string_append_printf(indices, "%u", g_array_index(found, guint, k));
        ck_assert_str_eq(indices->str, queries[i][1]);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_sample_is_read_rightly_however_it_was_saved);
    tcase_add_loop_test(tests, all_that_a_record_tells_is_kept, 0, G_N_ELEMENTS(trees));
    tcase_add_loop_test(tests, a_file_gives_its_games_and_counts_the_damaged, 0,
                        G_N_ELEMENTS(files));
    tcase_add_test(tests, go_opens_when_the_rules_are_named);
    tcase_add_loop_test(tests, review_spares_the_stones_of_the_procedure, 0,
                        G_N_ELEMENTS(openings));
    tcase_add_test(tests, games_are_found_by_player_event_and_year);
}
