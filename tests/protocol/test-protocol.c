#include "protocol/conditions.h"
#include "support/support.h"

#define QUICK "INFO max_node 500\nSTART 15\n"
#define MOVE "\\d+,\\d+\n"
#define ERROR "ERROR [^\n]+\n"
#define FOUR_OF_OURS "BOARD\n0,0,1\n1,0,1\n2,0,1\n3,0,1\n9,9,2\n9,11,2\n11,9,2\n13,13,2\nDONE\n"
#define TWO_TWOS "5,7,1\n0,0,2\n6,7,1\n0,2,2\n7,8,1\n0,4,2\n7,9,1\n0,6,2\nDONE\n"
#define SIX_OR_NOTHING                                                                             \
    "BOARD\n0,0,1\n1,0,1\n2,0,1\n3,0,1\n5,0,1\n0,14,2\n1,14,2\n2,14,2\n3,14,2\n9,9,2\nDONE\n"

/* `hidden` matches the lines that are left out first. */
static void assert_output(const char *input, const char *hidden, const char *pattern)
{
    g_autofree char *program =
        g_build_filename(g_getenv("GOMOKU_TEST_PROGRAMS"), "pbrain-gomoku", NULL);
    g_auto(Outcome) outcome = run_program((const char *[]){program, NULL}, input);
    g_autoptr(GRegex) talk = g_regex_new(hidden, G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *replies = g_regex_replace_literal(talk, outcome.out, -1, 0, "", 0, NULL);
    g_autofree char *whole = g_strconcat("\\A", pattern, "\\z", NULL);
    ck_assert_msg(g_regex_match_simple(whole, replies, 0, 0), "it said: %.900s", replies);
    ck_assert_str_eq(outcome.err, "");
    ck_assert_int_eq(outcome.status, 0);
}

static void assert_dialogue(const char *input, const char *pattern)
{
    assert_output(input, "^MESSAGE .*\n", pattern);
}

static const char *const dialogues[][2] = {
    {"ABOUT\r\nSTART 20\r\n\r\nINFO timeout_turn 0\r\nBEGIN\r\nTURN 19,19\r\n",
     "name=\"Gomoku\", version=\"[0-9.]+\"\nOK\n" MOVE MOVE},
    {"START 15\r\nBEGIN\r\nEND\r\nABOUT\r\n", "OK\n" MOVE},
    {QUICK FOUR_OF_OURS, "OK\n4,0\n"},
    {QUICK "BOARD\nDONE\nRESTART\nturn 7, 7", "OK\n" MOVE "OK\n" MOVE},
    {QUICK FOUR_OF_OURS "TURN 8,8\nTAKEBACK 4,0\nTAKEBACK 13,13\nTURN 12,13\n",
     "OK\n4,0\n" ERROR "OK\nOK\n4,0\n"},
    {QUICK SIX_OR_NOTHING "INFO rule 1\n" SIX_OR_NOTHING, "OK\n4,0\n4,14\n"},
    {QUICK "INFO rule 4\nYXBOARD\n" TWO_TWOS "YXSHOWFORBID\nINFO rule 0\nYXSHOWFORBID\n",
     "OK\nFORBID 0707\\.\nFORBID \\.\n"},
    {QUICK "INFO rule 2\nBOARD\n" TWO_TWOS, "OK\n(?!7,7)" MOVE},
    /* Swap2: an offer; a Black too good to leave, and one too poor to take; five stones. */
    {QUICK "SWAP2BOARD\nDONE\n", "OK\n(\\d+,\\d+ ){2}" MOVE},
    {QUICK "SWAP2BOARD\n7,7\n0,0\n8,8\nDONE\nTURN 0,0\nTURN 0,1\n", "OK\nSWAP\n" ERROR MOVE},
    {QUICK "SWAP2BOARD\n0,0\n7,7\n14,14\nDONE\n", "OK\n" MOVE},
    {QUICK "SWAP2BOARD\n7,7\n0,0\n8,8\n14,0\n7,8\nDONE\n", "OK\nSWAP\n"},
    {QUICK "SWAP2BOARD\n0,0\n7,7\n14,14\n8,8\n0,14\nDONE\n", "OK\n" MOVE},
    {"START 5\nINFO timeout_turn 0\nSWAP2BOARD\nDONE\n", "OK\n([0-4],[0-4] ){2}" MOVE},
    {"START 15\nINFO timeout_turn 31536000000\nSWAP2BOARD\nDONE\nYXSTOP\nEND\n",
     "OK\n(\\d+,\\d+ ){2}" MOVE},
    {"SWAP2BOARD\nDONE\n" QUICK
     "SWAP2BOARD\n1,1\nDONE\nSWAP2BOARD\n1,1\n1,1\n2,2\nDONE\nSWAP2BOARD\n1,1,1\nDONE\n",
     ERROR "OK\n(" ERROR "){3}"},
    /* With a year to think, these end only because they are told to. */
    {"START 15\nINFO timeout_turn 31536000000\nTURN 7,7\nYXSTOP\nABOUT\n", "OK\n" MOVE "name.*\n"},
    {"START 15\nINFO timeout_turn 31536000000\nINFO time_left 0\nINFO max_node -1\nTURN 7,7\n",
     "OK\n" MOVE},
    {"START 15\nINFO time_left -5\nTURN 7,7\n", "OK\n" MOVE},
    /* Faults, after each of which it carries on. */
    {"BEGIN\nBOARD\n1,1,1\nDONE\nSTART 4\nSTART 23\nSTART x\nDANCE\nSTART 5\n",
     "(" ERROR "){5}UNKNOWN .*\nOK\n"},
    {QUICK "TURN 15,0\nTURN -1,3\nTURN 3\nTURN 1,2,3\nTURN 99999999999,1\nTAKEBACK 1,1\nTURN "
           "1,1\nTURN 1,1\n",
     "OK\n(" ERROR "){6}" MOVE ERROR},
    {QUICK "BOARD\n1,1,3\n2,2,9\nDONE\nBOARD\n1,1,1\n1,1,2\nDONE\nTURN 1,1\n",
     "OK\n" ERROR ERROR MOVE},
    {QUICK "INFO folder /x\nINFO rule 8\nBEGIN\nBEGIN\nINFO rule 0\nBEGIN\n",
     "OK\n" ERROR ERROR MOVE},
    {QUICK "INFO timeout_turn soon\nTURN 7,7\nINFO max_memory 1000\nTURN 7,7\nTURN 7,7\n",
     "OK\n" ERROR ERROR MOVE},
    {QUICK "BOARD\n1,1,1\n", "OK\n"},
};

START_TEST(each_command_gets_its_reply)
{
    assert_dialogue(dialogues[_i][0], dialogues[_i][1]);
}
END_TEST

#define A_YEAR "INFO timeout_turn 31536000000\nSTART 15 15\n"
#define YX_QUICK "INFO max_node 3000\nstart 15 15\n"
#define SWAP2 "MESSAGE SWAP2 "
#define PLACED " \\d+ \\d+\n"
#define THREE "yxboard\n7,7,2\n0,0,1\n7,8,2\n0,14,1\n7,9,2\ndone\n"

/* In Yixin-Board's own words. The lines for its log are left out. */
static const char *const yixin_dialogues[][2] = {
    {"info show_detail 0\nyxshowinfo\nSTART 15 15\nINFO max_node -1\nINFO timeout_match 100000000\n"
     "INFO time_left 100000000\nINFO timeout_turn 2000000\nINFO max_depth 2\n"
     "INFO time_increment 0\nINFO caution_factor 1\nINFO hash_size 0\nINFO rule 2\n"
     "yxquerydatabaseallt\n7,7\ndone\nyxhashclear\nstart 15 15\nboard\n7,7,2\ndone\n"
     "yxblockreset\nyxblockpathreset\nyxshowforbid\n",
     "MESSAGE INFO MAX_THREAD_NUM \\d+\nMESSAGE INFO MAX_HASH_SIZE 20\nOK\nOK\n" MOVE
     "FORBID \\.\n"},
    {"start 15 19\nstart 15 15 15\nstart 4 4\nyxnbest 2\nstart 15\t 15\nyxnbest 0\nyxswap2step2\n",
     "(" ERROR "){4}OK\n" ERROR ERROR},
    {YX_QUICK "yxblock\n7,7\ndone\nyxhashdump\nbegin\nyxsoosorvstep2\n7,7\ndone\nyxsavedatabase\n"
              "yxsetdatabase\nbegin\nyxdeletedatabaseall wl\ndone\n\xff\nrestart\n",
     "OK\n(UNKNOWN command\n){7}OK\n"},
    {YX_QUICK THREE "yxnbest 2\n", "OK\n7,(6|10)\n"},
    {YX_QUICK "yxnbest 225\n", "OK\nMESSAGE at most 8 .*\n" MOVE},
    {A_YEAR THREE "yxnbest 3\nyxstop\n", "OK\n" MOVE},
    /* The original board takes a line that starts with INFO for a move. */
    {YX_QUICK "info show_detail 1\nINFO max_depth 1\nturn 7,7\n",
     "OK\nMESSAGE REALTIME BEST (\\d+,\\d+\n)MESSAGE REALTIME VAL -?\\d+\nMESSAGE REALTIME PV "
     ".*\n\\1"},
    {YX_QUICK "info show_detail 3\nyxboard\n0,1,1\n9,9,2\n0,2,1\n9,11,2\n0,3,1\n11,9,2\n0,0,1\n"
              "13,13,2\ndone\nyxnbest 1\n",
     "OK\nMESSAGE REALTIME BEST 0,4\n.*\nMESSAGE REALTIME PV E15\nINFO PV 0\nINFO NUMPV 1\n"
     "INFO DEPTH 1\nINFO EVAL \\+M1\nINFO WINRATE 1.00\nINFO BESTLINE 0,4\nINFO PV DONE\n0,4\n"},
    {YX_QUICK THREE "yxsearchdefend\n", "OK\n(MESSAGE REALTIME LOSE (?!7,6\n|7,10\n).*\n){218}"
                                        "MESSAGE points that lose: 218, that hold: 2\n7,(6|10)\n"},
    {YX_QUICK THREE "yxswap2step1\n",
     "OK\n" SWAP2 "MOVE1" PLACED SWAP2 "MOVE2" PLACED SWAP2 "MOVE3" PLACED},
    {YX_QUICK "yxboard\n7,7,2\n0,0,1\n8,8,2\ndone\nyxswap2step2\n", "OK\n" SWAP2 "SWAP1 YES\n"},
    {YX_QUICK "yxboard\n0,0,2\n7,7,1\n14,14,2\ndone\nyxswap2step2\n", "OK\n" SWAP2 "SWAP1 NO\n"},
    {YX_QUICK THREE "yxswap2step3\n", "OK\n" SWAP2 "SWAP2 YES\n"},
    {YX_QUICK "yxboard\n0,0,2\n7,7,1\n14,14,2\n8,8,1\n0,14,2\ndone\nyxswap2step3\n",
     "OK\n" SWAP2 "SWAP2 NO\n"},
};

START_TEST(yixin_board_gets_its_replies)
{
    assert_output(yixin_dialogues[_i][0], "^MESSAGE depth .*\n", yixin_dialogues[_i][1]);
}
END_TEST

START_TEST(a_search_that_end_stops_prints_nothing)
{
    static const char *const searches[] = {"INFO thread_num 2\nTURN 7,7\nABOUT\n",
                                           "SWAP2BOARD\nDONE\n", "yxswap2step1\n"};
    g_autofree char *input = g_strconcat(A_YEAR, searches[_i], "END\n", NULL);
    assert_output(input, "^OK\n", "");
}
END_TEST

START_TEST(an_opening_that_the_manager_sets_gets_one_answer)
{
    g_autoptr(GString) input = g_string_new(QUICK);
    for (int i = 0; i < 12; i++)
        g_string_append(input, "YXHASHCLEAR\nBOARD\n7,7,1\n8,8,2\nDONE\n");
    assert_dialogue(input->str, "OK\n(" MOVE ")\\1{11}");
}
END_TEST

START_TEST(a_time_left_just_before_start_counts)
{
    GomokuConditions conditions = {0};
    gomoku_conditions_set(&conditions, "timeout_match 100000");
    gomoku_conditions_set(&conditions, "time_increment 5000");
    gomoku_conditions_spend(&conditions, G_USEC_PER_SEC);
    gomoku_conditions_set(&conditions, "time_left 900");
    gomoku_conditions_restart(&conditions);
    const gint64 deadline = gomoku_conditions_make_request(&conditions, 0, 200).limits.deadline;
    ck_assert(deadline > 0 && deadline < 900 * G_TIME_SPAN_MILLISECOND);
}
END_TEST

START_TEST(an_over_long_line_is_one_error)
{
    g_autofree char *digits = g_strnfill(1000000, '7');
    g_autofree char *input = g_strconcat(QUICK "TURN ", digits, "\nBEGIN\n", NULL);
    assert_dialogue(input, "OK\n" ERROR MOVE);
}
END_TEST

START_TEST(a_whole_game_fits_the_match_clock)
{
    GomokuConditions conditions = {0};
    gomoku_conditions_set(&conditions, "timeout_match 10000");
    gomoku_conditions_set(&conditions, "timeout_turn 1000");
    gint64 spent = 0;
    for (int n_empty = 400; n_empty > 0; n_empty -= 2) {
        const GomokuLimits limits = gomoku_conditions_make_request(&conditions, 0, n_empty).limits;
        ck_assert(limits.deadline > 0 || limits.max_nodes > 0);
        ck_assert_int_lt(limits.deadline, G_USEC_PER_SEC);
        gomoku_conditions_spend(&conditions, limits.deadline);
        spent += limits.deadline;
    }
    ck_assert(spent > 9 * G_TIME_SPAN_SECOND && spent < 10 * G_TIME_SPAN_SECOND);

    gomoku_conditions_restart(&conditions);
    ck_assert_int_gt(gomoku_conditions_make_request(&conditions, 0, 400).limits.deadline,
                     G_USEC_PER_SEC / 2);
}
END_TEST

START_TEST(the_table_and_the_threads_fit_the_memory)
{
    GomokuConditions conditions = {0};
    ck_assert_uint_eq(gomoku_conditions_get_table_bytes(&conditions), 64 << 20);
    gomoku_conditions_set(&conditions, "max_memory 350000000");
    ck_assert_uint_gt(gomoku_conditions_get_table_bytes(&conditions), 300000000);
    gomoku_conditions_set(&conditions, "max_memory 25000000");
    gomoku_conditions_set(&conditions, "thread_num 64");
    ck_assert_uint_lt(gomoku_conditions_get_table_bytes(&conditions), 6000000);
    ck_assert_int_eq(gomoku_conditions_make_request(&conditions, 0, 225).n_threads, 2);
    gomoku_conditions_set(&conditions, "hash_size 262144");
    ck_assert_uint_lt(gomoku_conditions_get_table_bytes(&conditions), 6000000);
    gomoku_conditions_set(&conditions, "max_memory 0");
    ck_assert_uint_eq(gomoku_conditions_get_table_bytes(&conditions), 256 << 20);
}
END_TEST

/* The one empty point lies between three black stones and two. */
START_TEST(black_passes_only_when_its_last_point_is_forbidden)
{
    g_autoptr(GString) board = g_string_new("BOARD\n");
    for (int i = 0; i < 6 * 6; i++) {
        const int x = i % 6;
        const int y = i / 6;
        if (i != 3)
            g_string_append_printf(board, "%d,%d,%d\n", x, y, y == 0 ? 1 : 1 + (x / 2 + y) % 2);
    }
    g_autofree char *input = g_strdup_printf("START 6\nINFO rule 4\n%sDONE\nINFO rule 1\n%sDONE\n",
                                             board->str, board->str);
    assert_dialogue(input, "OK\n-1,-1\n3,0\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, black_passes_only_when_its_last_point_is_forbidden);
    tcase_add_loop_test(tests, each_command_gets_its_reply, 0, G_N_ELEMENTS(dialogues));
    tcase_add_loop_test(tests, yixin_board_gets_its_replies, 0, G_N_ELEMENTS(yixin_dialogues));
    tcase_add_loop_test(tests, a_search_that_end_stops_prints_nothing, 0, 3);
    tcase_add_test(tests, an_opening_that_the_manager_sets_gets_one_answer);
    tcase_add_test(tests, a_time_left_just_before_start_counts);
    tcase_add_test(tests, an_over_long_line_is_one_error);
    tcase_add_test(tests, a_whole_game_fits_the_match_clock);
    tcase_add_test(tests, the_table_and_the_threads_fit_the_memory);
}
