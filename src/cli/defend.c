#include "cli/commands.h"
#include "cli/input.h"
#include "coach/defences.h"
#include "play/program.h"

#include <glib/gi18n.h>

enum { DEFAULT_MS = 5000 };

bool gomoku_command_defend(GStrv *arguments, const char *summary, GError **error)
{
    g_autofree char *time_text = NULL;
    const GOptionEntry options[] = {
        {"time", 0, 0, G_OPTION_ARG_STRING, &time_text, N_("Give up after this long (5)"),
         N_("SECONDS")},
        G_OPTION_ENTRY_NULL,
    };
    GomokuInput input;
    gint64 deadline = 0;
    if (!gomoku_input_load(&input, arguments, summary, options, error) ||
        !gomoku_input_parse_time(time_text, DEFAULT_MS, &deadline, error) ||
        !gomoku_input_check_unfinished(&input, error))
        return false;

    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    g_autoptr(GomokuDefences) defences = gomoku_defences_new(&input.game, G_MAXUINT64);
    gomoku_defences_run(defences, engine, deadline);
    if (gomoku_defences_count(defences, GOMOKU_DEFENCE_WAITING) > 0)
        gomoku_program_complain("%s", _("The time ran out before every point was tried"));

    const int size = input.game.board.rules.size;
    g_autoptr(GString) points = g_string_new(NULL);
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_at(i / size, i % size);
        const GomokuDefence defence = gomoku_defences_get(defences, point);
        if (defence == GOMOKU_DEFENCE_HOLDS || defence == GOMOKU_DEFENCE_WAITING)
            g_string_append_printf(points, " %s", gomoku_point_name(point).text);
    }
    g_print("holds:%s\n", points->len > 0 ? points->str : " -");
    return true;
}
