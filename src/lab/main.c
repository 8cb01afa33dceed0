#include "lab/commands.h"
#include "play/program.h"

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

void gomoku_lab_run_threads(int n_threads, GThreadFunc work, gpointer data)
{
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    for (int i = 0; i < MAX(n_threads, 1); i++)
        g_ptr_array_add(threads, g_thread_new("lab", work, data));
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        GomokuLabCommand *run;
    } commands[] = {
        {"self-play", gomoku_lab_self_play},
        {"fit", gomoku_lab_fit},
        {"match", gomoku_lab_match},
        {"solve-table", gomoku_lab_solve_table},
        {"mine-puzzles", gomoku_lab_mine_puzzles},
    };
    gomoku_program_init("gomoku-lab");
    for (size_t i = 0; i < G_N_ELEMENTS(commands) && argc > 1; i++) {
        if (!g_str_equal(argv[1], commands[i].name))
            continue;
        g_auto(GStrv) arguments = g_strdupv(argv + 1);
        g_autoptr(GError) error = NULL;
        if (commands[i].run(&arguments, &error))
            return EXIT_SUCCESS;
        gomoku_program_complain("%s", error->message);
        return EXIT_FAILURE;
    }
    gomoku_program_complain(
        "Name a command: self-play, fit, match, solve-table or mine-puzzles. Each has --help.");
    return EXIT_FAILURE;
}
