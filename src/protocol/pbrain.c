#include "config.h"
#include "play/program.h"
#include "protocol/protocol.h"

#include <glib/gi18n.h>

int main(int argc, char **argv)
{
    gomoku_program_init("pbrain-gomoku");
    if (argc < 2) {
        gomoku_protocol_serve();
    } else if (g_str_equal(argv[1], "--version")) {
        g_print("pbrain-gomoku %s\n", GOMOKU_VERSION);
    } else if (g_str_equal(argv[1], "--help")) {
        g_print("%s\n",
                _("Usage:\n  pbrain-gomoku\n\nPlays as Master, over the Gomocup protocol on "
                  "standard input and output.\n\nOptions:\n  --version   Show the version"));
    } else {
        gomoku_program_complain(_("Unexpected argument “%s”: see pbrain-gomoku --help"), argv[1]);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
