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
