#include "lab/commands.h"

#include "storage/write-file.h"

bool gomoku_lab_parse(GStrv *arguments, const char *usage, const GOptionEntry *options,
                      guint n_needed, GError **error)
{
    g_autofree char *words = g_strjoin(" ", (*arguments)[0], usage, NULL);
    g_autoptr(GOptionContext) context = g_option_context_new(words);
    g_option_context_add_main_entries(context, options, NULL);
    if (!g_option_context_parse_strv(context, arguments, error))
        return false;
    if (g_strv_length(*arguments) > n_needed)
        return true;
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, "Usage: gomoku-lab %s", words);
    return false;
}

GStrv gomoku_lab_read_lines(const char *path, GError **error)
{
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, error))
        return NULL;
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    char *rest = NULL;
    for (const char *line = strtok_r(text, "\r\n", &rest); line != NULL;
         line = strtok_r(NULL, "\r\n", &rest))
        g_strv_builder_add(lines, line);
    return g_strv_builder_end(lines);
}

bool gomoku_lab_write(const char *path, const void *contents, gssize length, GError **error)
{
    if (gomoku_write_file(path, contents, length, error))
        return true;
    g_prefix_error(error, "%s: ", path);
    return false;
}

void gomoku_lab_run_threads(int n_threads, GThreadFunc work, gpointer data)
{
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    for (int i = 0; i < MAX(n_threads, 1); i++)
        g_ptr_array_add(threads, g_thread_new("lab", work, data));
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
}
