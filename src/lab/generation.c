/* One generation of the network, in a folder: the teacher plays itself, a pupil learns from those
 * games, and the two play a match. Run again, it goes on where it was stopped. */
#include "lab/commands.h"

#include <errno.h>

/* Runs another of the lab's commands. The words of `format` come before those in `more`. */
G_GNUC_PRINTF(4, 5)
static bool run_stage(GomokuLabCommand *command, char *const *more, GError **error,
                      const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *line = g_strdup_vprintf(format, values);
    va_end(values);
    g_printerr("== %s\n", line);

    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (char *const *word = words; *word != NULL; word++)
        g_strv_builder_add(builder, *word);
    for (; *more != NULL; more++)
        g_strv_builder_add(builder, *more);
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    return command(&arguments, error);
}

bool gomoku_lab_generation(GStrv *arguments, GError **error)
{
    int n_games = 50000;
    int nodes = 4000;
    int seed = 1;
    int n_epochs = 2;
    int match_games = 3000;
    const GOptionEntry options[] = {
        {"games", 0, 0, G_OPTION_ARG_INT, &n_games, "Of self-play (50000)", "N"},
        {"nodes", 0, 0, G_OPTION_ARG_INT, &nodes, "Nodes a move, in the match too (4000)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "Give each generation its own (1)", "N"},
        {"epochs", 0, 0, G_OPTION_ARG_INT, &n_epochs, "Passes over the games (2)", "N"},
        {"match", 0, 0, G_OPTION_ARG_INT, &match_games, "Games against the teacher (3000)", "N"},
        G_OPTION_ENTRY_NULL,
    };
    if (!gomoku_lab_parse(arguments, "FOLDER [EARLIER GAMES…]", options, 1, error))
        return false;
    const char *folder = (*arguments)[1];
    if (g_mkdir_with_parents(folder, 0777) != 0) {
        g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID, "%s: %s", folder, g_strerror(errno));
        return false;
    }

    g_autofree char *games = g_build_filename(folder, "games.txt", NULL);
    g_autofree char *pupil = g_build_filename(folder, "network.bin", NULL);
    g_autoptr(GPtrArray) files = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    g_ptr_array_add(files, pupil);
    for (char **earlier = *arguments + 2; *earlier != NULL; earlier++)
        g_ptr_array_add(files, *earlier);
    g_ptr_array_add(files, games);

    const bool is_trained =
        g_file_test(pupil, G_FILE_TEST_EXISTS) ||
        (run_stage(gomoku_lab_self_play, (char *[]){games, NULL}, error,
                   "self-play --games=%d --nodes=%d --seed=%d", n_games, nodes, seed) &&
         run_stage(gomoku_lab_train, (char **)files->pdata, error, "train --epochs=%d --seed=%d",
                   n_epochs, seed));
    return is_trained &&
           run_stage(gomoku_lab_compare, (char *[]){pupil, NULL}, error,
                     "compare --games=%d --nodes=%d --seed=%d", match_games, nodes, seed);
}
