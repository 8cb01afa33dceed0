#include "cli/commands.h"
#include "cli/input.h"
#include "rules/named-openings.h"

static char get_symbol(const GomokuGame *game, GomokuPoint point)
{
    static const char stones[] = {[GOMOKU_BLACK] = 'X', [GOMOKU_WHITE] = 'O', [GOMOKU_EMPTY] = '.'};
    if (gomoku_game_get_ban(game, point) != GOMOKU_BAN_NONE)
        return '!';
    return stones[gomoku_game_get_stone(game, point)];
}

static void append_diagram(GString *text, const GomokuGame *game)
{
    const int size = game->board.rules.size;
    for (int row = size - 1; row >= 0; row--) {
        g_string_append_printf(text, "%2d", row + 1);
        for (int column = 0; column < size; column++)
            g_string_append_printf(text, " %c", get_symbol(game, gomoku_point_at(column, row)));
        g_string_append_c(text, '\n');
    }
    g_string_append(text, "  ");
    for (int column = 0; column < size; column++)
        g_string_append_printf(text, " %c", 'a' + column);
    g_string_append_c(text, '\n');
}

static void append_moves(GString *text, const GomokuGame *game)
{
    g_string_append(text, "moves:");
    for (int i = 0; i < game->n_moves; i++)
        g_string_append_printf(text, " %s", gomoku_point_name(game->moves[i]).text);
    g_string_append(text, game->n_moves > 0 ? "\n" : " -\n");
}

static void append_forbidden(GString *text, const GomokuGame *game)
{
    const int size = game->board.rules.size;
    bool any = false;
    g_string_append(text, "forbidden:");
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_at(i / size, i % size);
        const GomokuBan ban = gomoku_game_get_ban(game, point);
        if (ban == GOMOKU_BAN_NONE)
            continue;
        g_string_append_printf(text, " %s=%s", gomoku_point_name(point).text,
                               gomoku_ban_get_name(ban));
        any = true;
    }
    g_string_append(text, any ? "\n" : " -\n");
}

bool gomoku_command_show(GStrv *arguments, const char *summary, GError **error)
{
    static const char *const results[] = {
        [GOMOKU_RESULT_NONE] = "none",
        [GOMOKU_RESULT_BLACK] = "black",
        [GOMOKU_RESULT_WHITE] = "white",
        [GOMOKU_RESULT_DRAW] = "draw",
    };
    GomokuInput input;
    if (!gomoku_input_load(&input, arguments, summary, NULL, error))
        return false;

    const GomokuGame *game = &input.game;
    g_autofree char *rules = gomoku_rules_to_string(&game->board.rules);
    g_autoptr(GString) text = g_string_new(NULL);
    append_diagram(text, game);
    g_string_append_printf(text, "size: %d\nrules: %s\n", game->board.rules.size, rules);
    append_moves(text, game);
    g_string_append_printf(text, "result: %s\n", results[input.ended.result]);
    append_forbidden(text, game);
    const GomokuNamedOpening *opening = gomoku_named_opening_find(game);
    if (opening != NULL)
        g_string_append_printf(text, "opening: %s %s\n", opening->code, opening->name);
    g_print("%s", text->str);
    return true;
}
