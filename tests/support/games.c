#include "support/support.h"

GomokuRules rules_mix(int index, int size)
{
    if (index < FIRST_MIX_FOR_BOTH)
        return (GomokuRules){size, index <= GOMOKU_ALL_BANS, index & GOMOKU_ALL_BANS};
    const int rank = index - FIRST_MIX_FOR_BOTH;
    return (GomokuRules){size, rank % 2, (1 + rank / 2) | GOMOKU_BANS_BIND_BOTH};
}

GomokuRules rules_named(const char *name)
{
    GomokuRules rules = {0};
    ck_assert(gomoku_rules_parse(g_str_equal(name, "standard") ? "exact" : name, &rules, NULL));
    return rules;
}

GArray *parse_points(const char *text)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(GomokuPoint));
    while (*(text += strspn(text, " ")) != '\0') {
        const size_t length =
            g_str_has_prefix(text, "pass") ? 4 : 1 + strspn(text + 1, "0123456789");
        g_autofree char *name = g_strndup(text, length);
        const GomokuPoint point = gomoku_point_parse(name);
        ck_assert_msg(point != GOMOKU_NO_POINT, "%s is no point", name);
        g_array_append_val(points, point);
        text += length;
    }
    return points;
}

GomokuGame game_from_moves(const char *rules, const char *moves)
{
    const GomokuRules parsed = rules_named(rules);
    GomokuGame game;
    gomoku_game_init(&game, &parsed);
    ck_assert_msg(gomoku_game_play_text(&game, moves, NULL), "move %d is refused",
                  game.n_moves + 1);
    return game;
}

GomokuGame game_from_stones(const GomokuRules *rules, const char *black, const char *white,
                            GomokuColor turn)
{
    GomokuBoard board;
    gomoku_board_init(&board, rules);
    for (GomokuColor color = GOMOKU_BLACK; color <= GOMOKU_WHITE; color++) {
        g_autoptr(GArray) points = parse_points(color == GOMOKU_BLACK ? black : white);
        for (guint i = 0; i < points->len; i++)
            board.stones[g_array_index(points, GomokuPoint, i)] = (guint8)color;
    }
    GomokuGame game;
    gomoku_game_init_from_board(&game, &board, turn);
    return game;
}

char *format_moves(const GomokuGame *game)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < game->n_moves; i++)
        g_string_append_printf(text, i > 0 ? " %s" : "%s", gomoku_point_name(game->moves[i]).text);
    return g_string_free(text, FALSE);
}

char *edge_case_moves(const char *words)
{
    g_autofree char *path = data_path("edge-cases.tsv");
    g_autoptr(GPtrArray) rows = read_table(path);
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        if (strstr(row[2], words) != NULL)
            return g_strdup(row[1]);
    }
    ck_abort_msg("no edge case says “%s”", words);
    return NULL;
}
