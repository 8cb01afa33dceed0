#include "cli/input.h"

#include "play/program.h"
#include "play/review-terms.h"
#include "record/assumed-rules.h"
#include "record/details.h"
#include "record/file.h"
#include "record/formats.h"
#include "record/main-line.h"

#include <glib/gi18n.h>

void gomoku_arguments_clear(GomokuArguments *parsed)
{
    g_clear_pointer(&parsed->files, g_strfreev);
}

/* --help prints the program's name before the options, which is where the command belongs. */
bool gomoku_options_parse(GOptionContext *context, GStrv *arguments, GError **error)
{
    g_autofree char *program = g_strdup(g_get_prgname());
    g_autofree char *with_command = g_strjoin(" ", program, (*arguments)[0], NULL);
    g_set_prgname(with_command);
    const bool is_parsed = g_option_context_parse_strv(context, arguments, error);
    g_set_prgname(program);
    return is_parsed;
}

bool gomoku_arguments_parse(GomokuArguments *parsed, GStrv *arguments, const char *summary,
                            const GOptionEntry *options, const char *files_hint, GError **error)
{
    g_autofree char *rules_text = NULL;
    g_autofree char *game_text = NULL;
    const GOptionEntry shared[] = {
        {"rules", 0, 0, G_OPTION_ARG_STRING, &rules_text,
         N_("Use these rules instead of the file’s: freestyle, exact, renju, large or a mix"),
         N_("RULES")},
        {"game", 0, 0, G_OPTION_ARG_STRING, &game_text,
         N_("Use only this game of a file of several"), N_("NUMBER")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &parsed->files, NULL, files_hint},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, summary);
    if (options != NULL)
        g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, shared, GETTEXT_PACKAGE);
    if (!gomoku_options_parse(context, arguments, error))
        return false;

    guint64 number = 0;
    if (game_text != NULL &&
        !g_ascii_string_to_unsigned(game_text, 10, 1, G_MAXINT, &number, NULL)) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    _("The game “%s” is not a whole number from 1 up"), game_text);
        return false;
    }
    parsed->game_number = (guint)number;
    parsed->has_rules = rules_text != NULL;
    if (parsed->files == NULL)
        parsed->files = g_new0(char *, 1);
    return rules_text == NULL || gomoku_rules_parse(rules_text, &parsed->rules, error);
}

bool gomoku_arguments_check_one_file(const GomokuArguments *parsed, GError **error)
{
    if (g_strv_length(parsed->files) == 1)
        return true;
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                        _("Name one game file, or “-” for standard input"));
    return false;
}

static bool keep_one(GPtrArray *records, guint number, const char *name, GError **error)
{
    if (number > records->len) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    _("There is no game %u: the last is game %u"), number, records->len);
        return false;
    }
    if (number == 0 && records->len > 1)
        gomoku_program_complain(_("%s: This is the first game of %u"), name, records->len);
    g_ptr_array_remove_range(records, 0, MAX(number, 1) - 1);
    g_ptr_array_set_size(records, 1);
    return true;
}

static void override_rules(GomokuRecord *record, GomokuRules rules)
{
    const GomokuRules stated = gomoku_record_get_rules(record);
    rules.size = stated.size;
    /* The stated result belongs to the stated rules. */
    if (!gomoku_rules_equal(&rules, &stated))
        gomoku_record_set_result(record, GOMOKU_RESULT_NONE);
    gomoku_record_set_rules(record, &rules);
}

static void print_warnings(const GomokuRecord *record, const char *name)
{
    g_auto(GStrv) warnings = gomoku_record_dup_warnings(record);
    for (int i = 0; warnings[i] != NULL; i++)
        gomoku_program_complain("%s: %s", name, warnings[i]);
    g_autofree char *doubt = gomoku_record_dup_rules_doubt(record);
    if (doubt != NULL)
        gomoku_program_complain("%s: %s", name, doubt);
}

GPtrArray *gomoku_arguments_read(const GomokuArguments *parsed, bool want_all, GError **error)
{
    const char *path = parsed->files[0];
    const bool is_stdin = g_str_equal(path, "-");
    const char *name = is_stdin ? _("Standard input") : path;
    g_autoptr(GBytes) bytes =
        is_stdin ? gomoku_file_read_stream(stdin, error) : gomoku_file_read(path, error);
    GomokuReadJob job = {.is_never_go = parsed->has_rules};
    g_autoptr(GPtrArray) records =
        bytes != NULL ? gomoku_formats_read_full(bytes, &job, error) : NULL;
    const bool keeps_all = want_all && parsed->game_number == 0;
    if (records == NULL || (!keeps_all && !keep_one(records, parsed->game_number, name, error))) {
        g_prefix_error(error, "%s: ", name);
        return NULL;
    }

    for (guint i = 0; i < records->len; i++) {
        if (parsed->has_rules)
            override_rules(records->pdata[i], parsed->rules);
        /* Translators: a file's name, and a game's number in it. */
        g_autofree char *game = g_strdup_printf(_("%s, game %u"), name, i + 1);
        print_warnings(records->pdata[i], records->len > 1 ? game : name);
    }
    return g_steal_pointer(&records);
}

bool gomoku_input_load(GomokuInput *input, GStrv *arguments, const char *summary,
                       const GOptionEntry *options, GError **error)
{
    g_auto(GomokuArguments) parsed = {0};
    if (!gomoku_arguments_parse(&parsed, arguments, summary, options, N_("FILE"), error) ||
        !gomoku_arguments_check_one_file(&parsed, error))
        return false;
    g_autoptr(GPtrArray) records = gomoku_arguments_read(&parsed, false, error);
    if (records == NULL)
        return false;

    const GomokuRecord *record = records->pdata[0];
    gomoku_record_play_to_end(record, record->root, &input->game, NULL);
    input->ended = input->game;
    gomoku_record_declare_result(record, &input->ended);
    input->n_given = gomoku_review_terms_of_record(record).n_given;
    return true;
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
