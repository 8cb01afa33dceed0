/* The arguments that the commands share: --rules, --game and a game file. */
#pragma once

#include "record/record.h"

typedef struct {
    GomokuGame game;  /* as the board has it */
    GomokuGame ended; /* with the result that the file states, if the board has none */
    int n_given;      /* the first moves, which a review does not judge */
} GomokuInput;

/* Parses a command's arguments, with its own `options` if any, and loads the game they name. */
bool gomoku_input_load(GomokuInput *input, GStrv *arguments, const char *summary,
                       const GOptionEntry *options, GError **error);
bool gomoku_input_check_unfinished(const GomokuInput *input, GError **error);
/* Turns --time's seconds, or `default_ms` if `text` is NULL, into a deadline from now. */
bool gomoku_input_parse_time(const char *text, int default_ms, gint64 *deadline, GError **error);

/* The steps of gomoku_input_load(), for a command that needs more than one position. */
typedef struct {
    GStrv files;
    bool has_rules;
    GomokuRules rules;
    guint game_number; /* from 1, or 0 if none was named */
} GomokuArguments;

void gomoku_arguments_clear(GomokuArguments *parsed);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GomokuArguments, gomoku_arguments_clear)

/* As g_option_context_parse_strv(), for arguments that start with the command's name. */
bool gomoku_options_parse(GOptionContext *context, GStrv *arguments, GError **error);
/* `files_hint` stands for the files in --help. */
bool gomoku_arguments_parse(GomokuArguments *parsed, GStrv *arguments, const char *summary,
                            const GOptionEntry *options, const char *files_hint, GError **error);
bool gomoku_arguments_check_one_file(const GomokuArguments *parsed, GError **error);
/* The GomokuRecords of the first file, under --rules, with their warnings printed: the one that
 * --game names, or else the first, or all if `want_all`. */
GPtrArray *gomoku_arguments_read(const GomokuArguments *parsed, bool want_all, GError **error);
