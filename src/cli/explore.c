#include "cli/commands.h"
#include "cli/input.h"
#include "record/details.h"
#include "study/position-index.h"

#include <glib/gi18n.h>

/* Any order of the stones will do, so a move is not refused for being forbidden on the way. */
static bool play_moves(GomokuGame *game, const char *text, GError **error)
{
    g_autofree char *words = g_strdelimit(g_ascii_strdown(text, -1), ",\t\r\n", ' ');
    if (!g_regex_match_simple("^(?: *+(?:pass|[a-z][1-9][0-9]?))*+ *$", words, 0, 0)) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    _("The moves “%s” are not a list of points, such as “h8 i9”"), text);
        return false;
    }
    game->board.rules.bans = GOMOKU_BAN_NONE;
    if (gomoku_game_play_text(game, words, error))
        return true;
    g_prefix_error(error, _("Move %d: "), game->n_moves + 1);
    return false;
}

bool gomoku_command_explore(GStrv *arguments, const char *summary, GError **error)
{
    g_autofree char *moves_text = NULL;
    const GOptionEntry options[] = {
        {"moves", 0, 0, G_OPTION_ARG_STRING, &moves_text,
         N_("The moves that lead to the position, such as “h8 i9”"), N_("MOVES")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GomokuArguments) parsed = {0};
    if (!gomoku_arguments_parse(&parsed, arguments, summary, options, N_("FILE"), error) ||
        !gomoku_arguments_check_one_file(&parsed, error))
        return false;
    g_autoptr(GPtrArray) records = gomoku_arguments_read(&parsed, true, error);
    if (records == NULL)
        return false;

    const GomokuRules rules = gomoku_record_get_rules(records->pdata[0]);
    GomokuGame game;
    gomoku_game_init(&game, &rules);
    if (moves_text != NULL && !play_moves(&game, moves_text, error))
        return false;

    g_autoptr(GomokuPositionIndex) index = gomoku_position_index_new(records, NULL, NULL, NULL);
    g_autoptr(GArray) moves = gomoku_position_index_list_moves(index, NULL, &game);
    for (guint i = 0; i < moves->len; i++) {
        const GomokuContinuation *next = &g_array_index(moves, GomokuContinuation, i);
        g_print("%s %u %u %u %u\n", gomoku_point_name(next->move).text, next->n_games,
                next->n_black_wins, next->n_draws, next->n_white_wins);
    }
    return true;
}
