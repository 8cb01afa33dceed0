#include "support/support.h"

/* Only against hanging: no test is about speed. */
enum { TIMEOUT_SECONDS = 480 };

void add_test_if_wanted(TCase *tests, const TTest *test, int start, int end)
{
    const char *wanted = g_getenv("GOMOKU_TEST_ONLY");
    if (wanted == NULL || strstr(test->name, wanted) != NULL)
        _tcase_add_test(tests, test, 0, 0, start, end);
}

int main(void)
{
    g_autofree char *scratch = g_dir_make_tmp("gomoku-test-XXXXXX", NULL);
    g_setenv("GOMOKU_TEST_SCRATCH", scratch, TRUE);

    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    add_tests(tests);
    Suite *suite = suite_create("gomoku");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_set_tap(runner, "-");
    srunner_run_all(runner, CK_SILENT);
    const int n_failed = srunner_ntests_failed(runner);
    srunner_free(runner);

    g_auto(GStrv) remove = g_strdupv((char *[]){(char[]){"rm"}, (char[]){"-rf"}, scratch, NULL});
    g_spawn_sync(NULL, remove, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL);
    return n_failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
