#include "cli/commands.h"
#include "config.h"
#include "play/program.h"
#include "record/file.h"

#include <glib/gi18n.h>

static const struct {
    const char *name;
    GomokuCommand *run;
    const char *summary;
} commands[] = {
    {"show", gomoku_command_show, N_("Print a game’s board, moves, result and forbidden points")},
    {"move", gomoku_command_move, N_("Print the computer’s move in a game")},
    {"solve", gomoku_command_solve, N_("Look for a forced win for the side to move")},
    {"defend", gomoku_command_defend, N_("Print the moves against which no forced win is found")},
    {"hint", gomoku_command_hint, N_("Print a good move and the reason for it")},
    {"review", gomoku_command_review, N_("Judge each move of a game, and name better ones")},
    {"explore", gomoku_command_explore,
     N_("Print the moves played from a position, and their results")},
    {"convert", gomoku_command_convert, N_("Write IN to OUT as SGF, .psq, move text, PNG or SVG")},
    {"bench", gomoku_command_bench, N_("Measure the engine’s speed; takes no file")},
};

static void print_help(void)
{
    g_print("%s\n\n%s\n", _("Usage:\n  gomoku-cli COMMAND [OPTION…] FILE"), _("Commands:"));
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        g_print("  %-11s %s\n", commands[i].name, _(commands[i].summary));
    g_print("\n%s\n  %-11s %s\n  %-11s %s\n\n%s\n", _("Options:"), "-h, --help",
            _("Show this help, or a command’s after its name"), "--version", _("Show the version"),
            _("FILE is a game file such as SGF, .psq or move text, or “-” for standard input."));
}

static bool run(char **argv, GError **error)
{
    const char *name = argv[0];
    if (name == NULL) {
        g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                            _("No command given: see gomoku-cli --help"));
        return false;
    }
    if (g_str_equal(name, "--help") || g_str_equal(name, "-h")) {
        print_help();
        return true;
    }
    if (g_str_equal(name, "--version")) {
        g_print("gomoku-cli %s\n", GOMOKU_VERSION);
        return true;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(name, commands[i].name)) {
            g_auto(GStrv) arguments = g_strdupv(argv);
            return commands[i].run(&arguments, _(commands[i].summary), error);
        }
    }
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                _("Unknown command “%s”: see gomoku-cli --help"), name);
    return false;
}

static bool check_output(GError **error)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    gomoku_file_fail(error);
    g_prefix_error(error, "%s: ", _("Standard output"));
    return false;
}

int main(int argc, char **argv)
{
    gomoku_program_init("gomoku-cli");
    g_autoptr(GError) error = NULL;
    if (run(argv + MIN(argc, 1), &error) && check_output(&error))
        return EXIT_SUCCESS;
    gomoku_program_complain("%s", error->message);
    return EXIT_FAILURE;
}
