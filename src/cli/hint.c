#include "coach/hint.h"
#include "cli/commands.h"
#include "cli/input.h"

#include <glib/gi18n.h>

bool gomoku_command_hint(GStrv *arguments, const char *summary, GError **error)
{
    gboolean by_master = FALSE;
    const GOptionEntry options[] = {
        {"master", 0, 0, G_OPTION_ARG_NONE, &by_master, N_("Give Master’s move instead"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    GomokuInput input;
    if (!gomoku_input_load(&input, arguments, summary, options, error) ||
        !gomoku_input_check_unfinished(&input, error))
        return false;

    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    GomokuHint hint;
    gomoku_coach_hint(engine, &input.game, by_master, &(GomokuLimits){0}, &hint);
    g_print("%s %s\n", gomoku_point_name(hint.reason.move).text,
            gomoku_reason_get_code(hint.reason.kind));
    return true;
}
