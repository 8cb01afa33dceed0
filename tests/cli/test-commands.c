#include "config.h"
#include "support/support.h"

#define THREE_GAMES                                                                                \
    "(;RE[0];B[hh];W[ig];B[jf])(;RE[B+R];B[hh];W[gg];B[gi])"                                       \
    "(;RE[W+R];B[hh];W[ig];B[ii])"
#define TWO_TWOS "(;B[fh];W[aa];B[gh];W[ac];B[hi];W[ae];B[hj];W[ag])"

/* The first word names one of our programs. */
static Outcome run_line(const char *line, const char *input)
{
    g_auto(GStrv) argv = g_strsplit(line, " ", -1);
    g_autofree char *name = argv[0];
    argv[0] = g_build_filename(g_getenv("GOMOKU_TEST_PROGRAMS"), name, NULL);
    return run_program((const char *const *)argv, input);
}

START_TEST(show_prints_a_diagram_and_five_lines)
{
    g_auto(Outcome) outcome = run_line("gomoku-cli show -", "(;SZ[5];B[cc];W[db])");
    ck_assert_str_eq(outcome.out, " 5 . . . . .\n 4 . . . O .\n 3 . . X . .\n 2 . . . . .\n"
                                  " 1 . . . . .\n   a b c d e\n"
                                  "size: 5\nrules: freestyle\nmoves: c3 d4\nresult: none\n"
                                  "forbidden: -\n");
}
END_TEST

static const struct {
    const char *line;
    const char *input;
    const char *out;
    const char *warning;
} successes[] = {
    {"gomoku-cli show --rules=renju -", TWO_TWOS, "forbidden: h8=double-three\n", NULL},
    {"gomoku-cli show --rules=exact+no-double-three -", TWO_TWOS, "rules: exact+no-double-three\n",
     NULL},
    {"gomoku-cli show --rules=large -", "(;RU[renju])", "size: 15\nrules: freestyle\nmoves: -\n",
     NULL},
    {"gomoku-cli show --rules=renju -", "(;SZ[19])", "size: 19\nrules: renju\n", NULL},
    {"gomoku-cli show --rules=renju -", "h8 g8 g7 a1", "forbidden: -\nopening: D4 Kagetsu\n", NULL},
    {"gomoku-cli show -", "(;RE[W+Resign];B[hh])", "result: white\n", NULL},
    {"gomoku-cli show --rules=exact -", "(;RE[B+]AB[aa:fa])", "result: none\n", NULL},
    {"gomoku-cli show -", "(;RU[caro])", "rules: freestyle\n", "“caro” are unknown"},
    {"gomoku-cli show -", "(;B[hh])(;B[aa])", "moves: h8\n", "first game of 2"},
    {"gomoku-cli show -", "(;AB[aa:da];B[ea];W[hh])", "moves: e15\nresult: black\n",
     "ends at move 1"},
    {"gomoku-cli show -", "(;B[h\nh\x1b])", "moves: -\n", "Move 1: B[h h ] is not a point"},
    {"gomoku-cli show -", "c3 a15 d3 c15 e3 e15 g3 g15 h3 i15 f3", "result: black\n",
     "assumed to be freestyle. Under exactly five, the game is not over. Under renju, White wins."},
    {"gomoku-cli show --rules=renju -", "c3 a15 d3 c15 e3 e15 g3 g15 h3 i15 f3", "result: white\n",
     NULL},
    {"gomoku-cli show --game=2 -", "(;B[hh])(;B[aa])", "moves: a15\n", NULL},
    {"gomoku-cli show -", "h8 i9 h8 j10", "moves: h8 i9\n", "Move 3: H8 already has a stone"},
    {"gomoku-cli move --level=hard -", "a1 o1 a2 o3 a3 o5 a4 o7", "a5\n", NULL},
    {"gomoku-cli convert --format=txt - -", "(;B[hh]C[Hi](;W[ig])(;W[aa]))", "h8 i9\n",
     "drops variations, comments\n"},
    {"gomoku-cli convert --format=psq --rules=renju - -", "h8", "8,8,0\r\n-1\r\n0,Renju\r\n", NULL},
    {"gomoku-cli convert --format=SGF - -", "(;B[hh])(;B[aa];W[aa])", "B[hh])\n(;FF[4]",
     "game 2: Move 2"},
    {"gomoku-cli convert --format=svg - -", "h8", "</svg>", NULL},
    {"gomoku-cli move --level=easy -", "(;AB[aa:da]PL[B])", "e15\n", NULL},
    {"gomoku-cli move --level=expert -", "(;AB[aa:da]PL[W])", "e15\n", NULL},
    {"gomoku-cli move --level=master --time=0.1 -", "(;AB[aa:da]PL[W])", "e15\n", NULL},
    {"gomoku-cli solve --time=1000 -", "(;AB[eh:gh][hi:hj]AW[dh]PL[B])", "vcf ", NULL},
    {"gomoku-cli solve --time=1000 -", "(;AB[fh][gh][hi][hj]PL[B])", "vct ", NULL},
    {"gomoku-cli solve --time=0.05 -", "(;B[aa])", "unknown\n", NULL},
    {"gomoku-cli defend --time=1000 -", "h8 a1 i8 a15 j8 o1 k8", "holds: -\n", NULL},
    {"gomoku-cli defend --time=1000 -", "(;AB[bb:eb]AW[ao:do]PL[W])", "holds: e1\n", NULL},
    {"gomoku-cli defend --time=0.000001 -", "h8", "holds: a1 a2 ", "The time ran out"},
    {"gomoku-cli explore -", THREE_GAMES, "h8 3 1 1 1\n", NULL},
    {"gomoku-cli explore --moves=H8,g9 -", THREE_GAMES, "g7 2 1 0 1\nf10 1 0 1 0\n", NULL},
    {"gomoku-cli explore --moves=h8i9 --game=1 -", THREE_GAMES, "j10 1 0 1 0\n", NULL},
    {"gomoku-cli hint -", "a1 o1 a2 o3 a3 o5 a4 o7", "a5 wins\n", NULL},
    {"gomoku-cli hint -", "a1 o1 a2 o3 a3 o5 a4", "a5 blocks-four\n", NULL},
    {"gomoku-cli hint -", "h8 a1 i8 a3 k8", " blocks-three\n", NULL},
    {"gomoku-cli hint --master -", "a1 o1 a2 o3 a3 o5 a4", "a5 blocks-four\n", NULL},
    {"gomoku-cli hint --rules=renju -", "h8g6f6g5f7g4h7g3g2a1", " cannot-block\n", NULL},
    {"gomoku-cli review -", "(;AB[aa:da]AW[ao:do]PL[B];B[eo];W[hh];B[ea])",
     "1 e1 missed-win e15\n2 h8 losing e15\n3 e15 ok\n", NULL},
    {"gomoku-cli review -", "(;AB[aa:da]PL[W];W[ea])", "1 e15 forced\n", NULL},
    {"gomoku-cli review -", "(;RU[Freestyle];B[hh];W[ih];B[aa];W[ii])", "3 a15 mistake", NULL},
    {"gomoku-cli review --rules=freestyle -", "(;RU[Standard Swap];B[hh];W[ih];B[aa];W[ii])",
     "3 a15 ok", NULL},
    {"gomoku-cli review -", "(;RE[B+R];B[hh];W[ig];B[jf];W[ag])", "4 a9 mistake", NULL},
    {"pbrain-gomoku --version", NULL, "pbrain-gomoku " GOMOKU_VERSION "\n", NULL},
    {"gomoku-cli --version", NULL, "gomoku-cli " GOMOKU_VERSION "\n", NULL},
    {"gomoku-cli --help", NULL, "  move ", NULL},
    {"gomoku-cli move --help", NULL, "--seed", NULL},
    {"gomoku-cli show --help", NULL, "gomoku-cli show [OPTION", NULL},
    {"gomoku --version", NULL, "gomoku " GOMOKU_VERSION "\n", NULL},
    {"gomoku --help", NULL, "--opponent", NULL},
};

START_TEST(good_input_gets_its_answer)
{
    g_auto(Outcome) outcome = run_line(successes[_i].line, successes[_i].input);
    ck_assert_int_eq(outcome.status, 0);
    assert_contains(outcome.out, successes[_i].out);
    if (successes[_i].warning != NULL)
        assert_contains(outcome.err, successes[_i].warning);
    else
        ck_assert_str_eq(outcome.err, "");
}
END_TEST

static const char *const failures[][3] = {
    {"gomoku-cli", NULL, "No command"},
    {"gomoku-cli dance", NULL, "Unknown command “dance”"},
    {"gomoku-cli hint -", "a1 o1 a2 o3 a3 o5 a4 o7 a5", "over"},
    {"gomoku-cli defend -", "a1 o1 a2 o3 a3 o5 a4 o7 a5", "over"},
    {"gomoku-cli explore", NULL, "Name one game file"},
    {"gomoku-cli explore --moves=centre -", "h8", "The moves “centre” are not"},
    {"gomoku-cli explore --moves=h8h8 -", "h8", "Move 2: H8 already has a stone"},
    {"gomoku-cli explore --moves=z9 -", "h8", "Z9 is off the 15×15 board"},
    {"gomoku-cli review", NULL, "Name one game file"},
    {"gomoku-cli show", NULL, "Name one game file"},
    {"gomoku-cli show --loud -", NULL, "--loud"},
    {"gomoku-cli show no-such.sgf", NULL, "no-such.sgf: No such file"},
    {"gomoku-cli show /", NULL, "Is a directory"},
    {"gomoku-cli show /dev/zero", NULL, "larger than 256 MB"},
    {"gomoku-cli show --rules=caro -", NULL, "Unknown rules “caro”"},
    {"gomoku-cli show -", "Dear Ann,", "There is no game here"},
    {"gomoku-cli show --game=3 -", "(;B[hh])(;B[aa])", "the last is game 2"},
    {"gomoku-cli show --game=0 -", "h8", "The game “0”"},
    {"gomoku-cli convert -", "h8", "Name the file to read and the file to write"},
    {"gomoku-cli convert - out.lib", "h8", "“out.lib” names no format"},
    {"gomoku-cli convert --format=gif - -", "h8", "“gif” names no format"},
    {"gomoku-cli convert - no-such/out.sgf", "h8", "No such file"},
    {"gomoku-cli move -", "(;)", "--level"},
    {"gomoku-cli move --level=god -", "(;)", "Unknown level “god”"},
    {"gomoku-cli move --level=easy --seed=-1 -", "(;)", "The seed “-1”"},
    {"gomoku-cli move --level=easy -", "(;AB[aa:ea])", "The game is over"},
    {"gomoku-cli solve --time=0,5 -", "(;)", "The time “0,5”"},
    {"gomoku-cli solve --time=nan -", "(;)", "The time “nan”"},
    {"gomoku-cli solve -", "(;AB[aa:ea])", "The game is over"},
    {"gomoku-cli bench now", NULL, "Unexpected argument “now”"},
    {"gomoku --opponent=cat", NULL, "Unknown opponent “cat”"},
    {"gomoku --color=red", NULL, "Unknown colour “red”"},
    {"gomoku --rules=caro", NULL, "Unknown rules “caro”"},
    {"gomoku --opening=sakata", NULL, "Unknown opening “sakata”"},
    {"gomoku --opening=RIF --size=19", NULL, "“rif” is only for renju on 15 lines"},
    {"gomoku --size=16", NULL, "Unknown board size “16”"},
    {"gomoku --loud", NULL, "--loud"},
    {"gomoku hard", NULL, "Unexpected argument “hard”"},
};

START_TEST(bad_input_gets_one_clear_line)
{
    g_auto(Outcome) outcome = run_line(failures[_i][0], failures[_i][1]);
    ck_assert_int_ne(outcome.status, 0);
    ck_assert_str_eq(outcome.out, "");
    assert_contains(outcome.err, failures[_i][2]);
    ck_assert_str_eq(strchr(outcome.err, '\n'), "\n");
}
END_TEST

START_TEST(a_seed_repeats_its_move)
{
    for (int seed = 0; seed < 5; seed++) {
        g_autofree char *line = g_strdup_printf("gomoku-cli move --level=easy --seed=%d -", seed);
        g_auto(Outcome) first = run_line(line, "(;B[hh])");
        g_auto(Outcome) second = run_line(line, "(;B[hh])");
        ck_assert_int_eq(first.status, 0);
        ck_assert_str_eq(first.out, second.out);
    }
}
END_TEST

START_TEST(the_bench_counts_the_same_nodes_on_every_run)
{
    g_auto(Outcome) first = run_line("gomoku-cli bench", NULL);
    g_auto(Outcome) second = run_line("gomoku-cli bench", NULL);
    ck_assert(g_regex_match_simple("^nodes: \\d{6,}\nnodes per second: \\d+\n$", first.out, 0, 0));
    ck_assert_str_eq(g_strdelimit(first.out, "\n", '\0'), g_strdelimit(second.out, "\n", '\0'));
}
END_TEST

static Outcome convert(const char *in, const char *out)
{
    g_autofree char *program =
        g_build_filename(g_getenv("GOMOKU_TEST_PROGRAMS"), "gomoku-cli", NULL);
    return run_program((const char *[]){program, "convert", in, out, NULL}, NULL);
}

START_TEST(convert_goes_by_the_extension_and_spares_its_input)
{
    static const char *const steps[][2] = {
        {"내 기보.SGF", "(;FF[4]GM[4]"},
        {"a b.psq", "Piskvorky 15x15"},
        {"c.txt", "h8 i9 i8 g8 j8 k8 j9 k10 j10 j7 j11 a1 j12\n"},
        {"d.png", "\x89PNG"}};
    g_autofree char *folder = make_scratch_folder();
    g_autofree char *in = data_path("inputs/notepad-utf16.txt");
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        char *out = g_build_filename(folder, steps[i][0], NULL);
        g_auto(Outcome) outcome = convert(in, out);
        ck_assert_str_eq(outcome.err, "");
        g_auto(Outcome) onto_itself = convert(out, out);
        assert_contains(onto_itself.err, "This is the file being read");
        g_autofree char *text = read_file(out, NULL);
        ck_assert(g_str_has_prefix(text, steps[i][1]));
        g_free(in);
        in = out;
    }
}
END_TEST

START_TEST(a_failed_conversion_leaves_the_old_file)
{
    g_autofree char *folder = make_scratch_folder();
    g_autofree char *in = data_path("inputs/plain.sgf");
    g_autofree char *out = g_build_filename(folder, _i == 0 ? "old.sgf" : "old.png", NULL);
    write_file(out, NULL, "old");
    const char *line = "ulimit -f 0; exec \"$GOMOKU_TEST_PROGRAMS/gomoku-cli\" convert \"$@\"";
    g_auto(Outcome) outcome =
        run_program((const char *[]){"sh", "-c", line, "sh", in, out, NULL}, NULL);
    ck_assert_int_eq(outcome.status, 1);
    assert_contains(outcome.err, "File too large");
    g_autofree char *kept = read_file(out, NULL);
    ck_assert_str_eq(kept, "old");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, convert_goes_by_the_extension_and_spares_its_input);
    tcase_add_test(tests, the_bench_counts_the_same_nodes_on_every_run);
    tcase_add_test(tests, show_prints_a_diagram_and_five_lines);
    tcase_add_loop_test(tests, good_input_gets_its_answer, 0, G_N_ELEMENTS(successes));
    tcase_add_loop_test(tests, bad_input_gets_one_clear_line, 0, G_N_ELEMENTS(failures));
    tcase_add_test(tests, a_seed_repeats_its_move);
    tcase_add_loop_test(tests, a_failed_conversion_leaves_the_old_file, 0, 2);
}
