/* What the test programs share. Each defines add_tests(); runner.c holds main(). */
#pragma once

#include "rules/game.h"

#include <check.h>

void add_tests(TCase *tests);

/* With GOMOKU_TEST_ONLY set, only the tests that have that text in their name are added. */
void add_test_if_wanted(TCase *tests, const TTest *test, int start, int end);
#undef tcase_add_test
#undef tcase_add_loop_test
#define tcase_add_test(tests, test) add_test_if_wanted(tests, test, 0, 1)
#define tcase_add_loop_test(tests, test, start, end) add_test_if_wanted(tests, test, start, end)

enum { FIRST_MIX_FOR_BOTH = 16, N_MIXES = 30 };
/* Every Custom mix, for an index below N_MIXES. The later ones bind both players. */
GomokuRules rules_mix(int index, int size);
/* Also takes Gomocup's "standard". */
GomokuRules rules_named(const char *name);

/* Points, joined or spaced: "h8i9" or "h8 pass i9". */
GArray *parse_points(const char *text);
GomokuGame game_from_moves(const char *rules, const char *moves);
GomokuGame game_from_stones(const GomokuRules *rules, const char *black, const char *white,
                            GomokuColor turn);
char *format_moves(const GomokuGame *game);

char *data_path(const char *name);
/* The rows after the header, each a GStrv of its columns. */
GPtrArray *read_table(const char *path);
/* The moves of the row of edge-cases.tsv that is described by `words`. */
char *edge_case_moves(const char *words);

char *read_file(const char *folder, const char *name);
void write_file(const char *folder, const char *name, const char *text);
/* The names in a folder that start with `prefix`, sorted. */
GStrv list_folder(const char *folder, const char *prefix);
/* An empty folder, removed with everything in it when the test program ends. */
char *make_scratch_folder(void);

typedef struct {
    int status;
    char *out;
    char *err;
} Outcome;

Outcome run_program(const char *const *argv, const char *input);
void outcome_clear(Outcome *outcome);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcome, outcome_clear)

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr((text), (part)) != NULL, "“%.900s” lacks “%s”", (text), (part))
