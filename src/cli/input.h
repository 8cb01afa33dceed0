/* The arguments that the commands share: --rules and a game file. */
#pragma once

#include "rules/game.h"

typedef struct {
    GomokuGame game;
    GomokuResult result; /* the board's, or failing that the one the file states */
} GomokuInput;

/* Parses a command's arguments, with its own `options` if any, and loads the game they name. */
bool gomoku_input_load(GomokuInput *input, GStrv *arguments, const char *summary,
                       const GOptionEntry *options, GError **error);
bool gomoku_input_check_unfinished(const GomokuInput *input, GError **error);
/* Turns --time's seconds, or `default_ms` if `text` is NULL, into a deadline from now. */
bool gomoku_input_parse_time(const char *text, int default_ms, gint64 *deadline, GError **error);
