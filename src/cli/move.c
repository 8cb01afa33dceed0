#include "cli/commands.h"
#include "cli/input.h"
#include "engine/engine.h"

#include <glib/gi18n.h>

static bool parse_seed(const char *text, guint32 *seed, GError **error)
{
    guint64 number = g_random_int();
    if (text != NULL && !g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT32, &number, NULL)) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    _("The seed “%s” is not a whole number from 0 to %u"), text, G_MAXUINT32);
        return false;
    }
    *seed = (guint32)number;
    return true;
}

bool gomoku_command_move(GStrv *arguments, const char *summary, GError **error)
{
    g_autofree char *level_text = NULL;
    g_autofree char *seed_text = NULL;
    g_autofree char *time_text = NULL;
    const GOptionEntry options[] = {
        {"level", 0, 0, G_OPTION_ARG_STRING, &level_text,
         N_("Who plays: easy, normal, hard, expert, master or a rung’s number"), N_("LEVEL")},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
         N_("The same seed gives the same move, except from master"), N_("NUMBER")},
        {"time", 0, 0, G_OPTION_ARG_STRING, &time_text, N_("How long master thinks (1)"),
         N_("SECONDS")},
        G_OPTION_ENTRY_NULL,
    };
    GomokuInput input;
    if (!gomoku_input_load(&input, arguments, summary, options, error))
        return false;
    if (level_text == NULL) {
        g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                            _("Say who plays, for example with --level=hard"));
        return false;
    }

    GomokuRung rung = GOMOKU_RUNG_EASY;
    guint32 seed = 0;
    GomokuLimits limits = {0};
    if (!gomoku_rung_parse(level_text, &rung, error) || !parse_seed(seed_text, &seed, error) ||
        !gomoku_input_parse_time(time_text, GOMOKU_DEFAULT_THINKING_MS, &limits.deadline, error) ||
        !gomoku_input_check_unfinished(&input, error))
        return false;

    if (rung != GOMOKU_RUNG_MASTER)
        limits.deadline = 0;
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const GomokuPoint point = gomoku_engine_play_rung(engine, &input.game, rung, seed, &limits);
    g_print("%s\n", gomoku_point_name(point).text);
    return true;
}
