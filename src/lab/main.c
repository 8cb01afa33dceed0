#include "lab/commands.h"
#include "play/program.h"

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        GomokuLabCommand *run;
    } commands[] = {
        {"self-play", gomoku_lab_self_play},
        {"fit", gomoku_lab_fit},
        {"train", gomoku_lab_train},
        {"calibrate", gomoku_lab_calibrate},
        {"openings", gomoku_lab_openings},
        {"match", gomoku_lab_match},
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
    gomoku_program_complain("Name a command: self-play, fit, train, calibrate, openings, match, "
                            "solve-table, mine-puzzles or rate-openings. Each has --help.");
    return EXIT_FAILURE;
}
