#include "cli/input.h"

#include "play/program.h"
#include "record/details.h"
#include "record/file.h"
#include "record/main-line.h"
#include "record/sgf.h"

#include <glib/gi18n.h>

static bool read_game(GomokuInput *input, GBytes *bytes, const char *name,
                      const GomokuRules *override, GError **error)
{
    g_autoptr(GPtrArray) records =
        gomoku_sgf_read(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
    GomokuRules stated = {0};
    const char *unknown_rules = NULL;
    if (records == NULL ||
        !gomoku_record_read_rules(records->pdata[0], &stated, &unknown_rules, error))
        return false;

    GomokuRules rules = override != NULL ? *override : stated;
    rules.size = stated.size;
    int n_ignored = 0;
    if (!gomoku_record_replay(records->pdata[0], &rules, &input->game, &n_ignored, error))
        return false;

    input->result = input->game.result;
    if (input->result == GOMOKU_RESULT_NONE && gomoku_rules_equal(&rules, &stated))
        input->result = gomoku_record_read_result(records->pdata[0]);

    if (records->len > 1)
        gomoku_program_complain(_("%s: This is the first game of %u"), name, records->len);
    if (unknown_rules != NULL && override == NULL)
        gomoku_program_complain(_("%s: The rules “%s” are unknown, so freestyle is assumed"), name,
                                unknown_rules);
    if (n_ignored > 0)
        gomoku_program_complain(_("%s: The game ends at move %d, and later moves are left out"),
                                name, input->game.n_moves);
    return true;
}

static bool read_file(GomokuInput *input, const char *path, const GomokuRules *override,
                      GError **error)
{
    const bool is_stdin = g_str_equal(path, "-");
    const char *name = is_stdin ? _("Standard input") : path;
    g_autoptr(GBytes) bytes =
        is_stdin ? gomoku_file_read_stream(stdin, error) : gomoku_file_read(path, error);
    if (bytes != NULL && read_game(input, bytes, name, override, error))
        return true;
    g_prefix_error(error, "%s: ", name);
    return false;
}

bool gomoku_input_load(GomokuInput *input, GStrv *arguments, const char *summary,
                       const GOptionEntry *options, GError **error)
{
    g_autofree char *rules_text = NULL;
    g_auto(GStrv) files = NULL;
    const GOptionEntry shared[] = {
        {"rules", 0, 0, G_OPTION_ARG_STRING, &rules_text,
         N_("Use these rules instead of the file’s: freestyle, exact, renju, large or a mix"),
         N_("RULES")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, N_("FILE")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new((*arguments)[0]);
    g_option_context_set_summary(context, summary);
    if (options != NULL)
        g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, shared, GETTEXT_PACKAGE);
    if (!g_option_context_parse_strv(context, arguments, error))
        return false;

    GomokuRules rules = {0};
    if (rules_text != NULL && !gomoku_rules_parse(rules_text, &rules, error))
        return false;
    if (files == NULL || g_strv_length(files) != 1) {
        g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                            _("Name one game file, or “-” for standard input"));
        return false;
    }
    return read_file(input, files[0], rules_text != NULL ? &rules : NULL, error);
}

bool gomoku_input_check_unfinished(const GomokuInput *input, GError **error)
{
    if (input->game.result == GOMOKU_RESULT_NONE)
        return true;
    g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_GAME_OVER, _("The game is over"));
    return false;
}

bool gomoku_input_parse_time(const char *text, int default_ms, gint64 *deadline, GError **error)
{
    enum { MAX_SECONDS = 1000000 };
    char *end = NULL;
    const double seconds = text != NULL ? g_ascii_strtod(text, &end) : default_ms / 1000.0;
    if ((end != NULL && *end != '\0') || !(seconds > 0 && seconds <= MAX_SECONDS)) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    _("The time “%s” is not a number of seconds above 0, such as 0.5"), text);
        return false;
    }
    *deadline = g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
    return true;
}
