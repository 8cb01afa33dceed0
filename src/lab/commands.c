#include "lab/commands.h"

#include "storage/write-file.h"

const GomokuNetwork *gomoku_lab_map_network(const char *path, GMappedFile **file, GError **error)
{
    *file = g_mapped_file_new(path, FALSE, error);
    if (*file == NULL)
        return NULL;
    const GomokuNetwork *network = gomoku_network_check(g_mapped_file_get_contents(*file),
                                                        g_mapped_file_get_length(*file), error);
    if (network == NULL)
        g_prefix_error(error, "%s: ", path);
    return network;
}

static bool replace_network(const char *path, GError **error)
{
    static GMappedFile *file; /* in use until the program ends */
    const GomokuNetwork *network = gomoku_lab_map_network(path, &file, error);
    gomoku_network_replace(network);
    return network != NULL;
}

bool gomoku_lab_parse(GStrv *arguments, const char *usage, const GOptionEntry *options,
                      guint n_needed, GError **error)
{
    g_autofree char *words = g_strjoin(" ", (*arguments)[0], usage, NULL);
    g_autoptr(GOptionContext) context = g_option_context_new(words);
    g_autofree char *network = NULL;
    const GOptionEntry common[] = {
        {"network", 0, 0, G_OPTION_ARG_FILENAME, &network, "Use these weights", "FILE"},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, options, NULL);
    g_option_context_add_main_entries(context, common, NULL);
    if (!g_option_context_parse_strv(context, arguments, error) ||
        (network != NULL && !replace_network(network, error)))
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
    for (int i = 1; i < n_threads; i++)
        g_ptr_array_add(threads, g_thread_new("lab", work, data));
    work(data);
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
}
