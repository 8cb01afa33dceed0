#include "lab/commands.h"
#include "play/program.h"
#include "protocol/protocol.h"

/* As pbrain-gomoku, so that a match can be played with other weights. */
static bool serve(GStrv *arguments, GError **error)
{
    if (!gomoku_lab_parse(arguments, "", (GOptionEntry[]){G_OPTION_ENTRY_NULL}, 0, error))
        return false;
    gomoku_protocol_serve();
    return true;
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        GomokuLabCommand *run;
    } commands[] = {
        {"generation", gomoku_lab_generation},
        {"self-play", gomoku_lab_self_play},
        {"fit", gomoku_lab_fit},
        {"train", gomoku_lab_train},
        {"calibrate", gomoku_lab_calibrate},
        {"openings", gomoku_lab_openings},
        {"compare", gomoku_lab_compare},
        {"tune", gomoku_lab_tune},
        {"match", gomoku_lab_match},
        {"serve", serve},
        {"solve-table", gomoku_lab_solve_table},
        {"mine-puzzles", gomoku_lab_mine_puzzles},
        {"rate-openings", gomoku_lab_rate_openings},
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
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", commands[i].name);
    gomoku_program_complain("Name a command: %s. Each has --help.", names->str);
    return EXIT_FAILURE;
}
