#include "support/support.h"

#include <gio/gio.h>

char *data_path(const char *name)
{
    return g_build_filename(g_getenv("GOMOKU_TEST_DATA"), name, NULL);
}

char *read_file(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *text = NULL;
    ck_assert_msg(g_file_get_contents(path, &text, NULL, NULL), "cannot read %s", path);
    return text;
}

void write_file(const char *folder, const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_mkdir_with_parents(parent, 0700);
    ck_assert_msg(g_file_set_contents(path, text, -1, NULL), "cannot write %s", path);
}

GPtrArray *read_table(const char *path)
{
    g_autofree char *text = read_file(path, NULL);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    for (int i = 1; lines[i] != NULL && lines[i][0] != '\0'; i++)
        g_ptr_array_add(rows, g_strsplit(lines[i], "\t", -1));
    return rows;
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GStrv list_folder(const char *folder, const char *prefix)
{
    GPtrArray *names = g_ptr_array_new();
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        if (g_str_has_prefix(name, prefix))
            g_ptr_array_add(names, g_strdup(name));
    }
    g_ptr_array_sort(names, compare_names);
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, FALSE);
}

char *make_scratch_folder(void)
{
    char *folder = g_build_filename(g_getenv("GOMOKU_TEST_SCRATCH"), "XXXXXX", NULL);
    ck_assert_ptr_nonnull(g_mkdtemp(folder));
    return folder;
}

Outcome run_program(const char *const *argv, const char *input)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) process =
        g_subprocess_newv(argv,
                          (input != NULL ? G_SUBPROCESS_FLAGS_STDIN_PIPE : 0) |
                              G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE,
                          &error);
    Outcome outcome = {0};
    if (process != NULL)
        g_subprocess_communicate_utf8(process, input, NULL, &outcome.out, &outcome.err, &error);
    ck_assert_msg(error == NULL, "%s: %s", argv[0], error != NULL ? error->message : "");
    ck_assert_msg(g_subprocess_get_if_exited(process), "%s crashed: %.900s", argv[0], outcome.err);
    outcome.status = g_subprocess_get_exit_status(process);
    return outcome;
}

void outcome_clear(Outcome *outcome)
{
    g_clear_pointer(&outcome->out, g_free);
    g_clear_pointer(&outcome->err, g_free);
}
