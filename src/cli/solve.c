#include "cli/commands.h"
#include "cli/input.h"
#include "engine/engine.h"

#include <glib/gi18n.h>

enum { DEFAULT_MS = 5000 };

bool gomoku_command_solve(GStrv *arguments, const char *summary, GError **error)
{
    g_autofree char *time_text = NULL;
    const GOptionEntry options[] = {
        {"time", 0, 0, G_OPTION_ARG_STRING, &time_text, N_("Give up after this long (5)"),
         N_("SECONDS")},
        G_OPTION_ENTRY_NULL,
    };
    GomokuInput input;
    GomokuLimits limits = {0};
    if (!gomoku_input_load(&input, arguments, summary, options, error) ||
        !gomoku_input_parse_time(time_text, DEFAULT_MS, &limits.deadline, error) ||
        !gomoku_input_check_unfinished(&input, error))
        return false;

    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    GomokuLine proof;
    gomoku_engine_solve(engine, &input.game, &limits, &proof);

    static const char *const kinds[] = {[GOMOKU_PROOF_NONE] = "unknown",
                                        [GOMOKU_PROOF_FOURS] = "vcf",
                                        [GOMOKU_PROOF_THREATS] = "vct"};
    g_autoptr(GString) line = g_string_new(kinds[proof.kind]);
    for (int i = 0; i < proof.length; i++)
        g_string_append_printf(line, " %s", gomoku_point_name(proof.moves[i]).text);
    g_print("%s\n", line->str);
    return true;
}
