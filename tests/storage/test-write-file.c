#include "storage/write-file.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <unistd.h>

enum { SIZE_LIMIT = 1 << 16 };
typedef enum { DIRECTLY, BY_SYMBOLIC_LINKS, BY_HARD_LINK, N_WAYS } Way;

/* Returns a path that leads to "old.sgf". */
static char *make_old_file(const char *folder, Way way)
{
    g_autofree char *file = g_build_filename(folder, "old.sgf", NULL);
    g_autofree char *first = g_build_filename(folder, "first", NULL);
    g_autofree char *second = g_build_filename(folder, "second", NULL);
    write_file(file, NULL, "old");
    ck_assert_int_eq(g_chmod(file, 0662), 0);
    if (way == BY_SYMBOLIC_LINKS)
        ck_assert(symlink(second, first) == 0 && symlink("old.sgf", second) == 0);
    if (way == BY_HARD_LINK)
        ck_assert_int_eq(link(file, first), 0);
    return g_strdup(way == DIRECTLY ? file : first);
}

START_TEST(a_failed_write_leaves_the_old_file_and_nothing_else)
{
    g_autofree char *folder = make_scratch_folder();
    g_autofree char *path = make_old_file(folder, _i);
    g_auto(GStrv) before = list_folder(folder, "");
    g_autofree char *text = g_strnfill(2 * SIZE_LIMIT, 'x');
    g_autoptr(GError) error = NULL;
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &(struct rlimit){SIZE_LIMIT, SIZE_LIMIT}), 0);
    ck_assert(!gomoku_write_file(path, text, -1, &error));
    ck_assert_str_eq(error->message, "File too large");

    g_autofree char *kept = read_file(path, NULL);
    g_auto(GStrv) after = list_folder(folder, "");
    ck_assert_str_eq(kept, "old");
    ck_assert(g_strv_equal((const char *const *)before, (const char *const *)after));
}
END_TEST

START_TEST(links_and_permissions_stay)
{
    g_autofree char *folder = make_scratch_folder();
    g_autofree char *path = make_old_file(folder, _i);
    ck_assert(gomoku_write_file(path, "new", -1, NULL));
    g_autofree char *text = read_file(folder, "old.sgf");
    GStatBuf status;
    ck_assert_str_eq(text, "new");
    ck_assert(g_stat(path, &status) == 0 && (status.st_mode & 0777) == 0662);
    ck_assert(g_file_test(path, G_FILE_TEST_IS_SYMLINK) == (_i == BY_SYMBOLIC_LINKS));
}
END_TEST

START_TEST(a_link_to_nothing_gets_its_file)
{
    g_autofree char *folder = make_scratch_folder();
    g_autofree char *path = g_build_filename(folder, "link", NULL);
    ck_assert_int_eq(symlink("new.sgf", path), 0);
    ck_assert(gomoku_write_file(path, "new", -1, NULL));
    g_autofree char *text = read_file(folder, "new.sgf");
    ck_assert_str_eq(text, "new");
}
END_TEST

START_TEST(what_is_not_a_file_is_not_replaced)
{
    g_autofree char *folder = make_scratch_folder();
    g_autofree char *path = g_build_filename(folder, "other", NULL);
    g_autoptr(GError) error = NULL;
    ck_assert_int_eq(_i == 0 ? mkfifo(path, 0600) : symlink("other", path), 0);
    ck_assert(!gomoku_write_file(path, "new", -1, &error));
    assert_contains(error->message, _i == 0 ? "not an ordinary file" : "symbolic links");
    ck_assert(!g_file_test(path, G_FILE_TEST_IS_REGULAR));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_failed_write_leaves_the_old_file_and_nothing_else, 0, N_WAYS);
    tcase_add_loop_test(tests, links_and_permissions_stay, DIRECTLY, BY_HARD_LINK);
    tcase_add_test(tests, a_link_to_nothing_gets_its_file);
    tcase_add_loop_test(tests, what_is_not_a_file_is_not_replaced, 0, 2);
}
