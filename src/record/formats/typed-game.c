#include "record/formats/typed-game.h"

#include "record/details.h"
#include "record/formats/reading.h"
#include "record/formats/sgf.h"
#include "record/formats/words.h"

#include <glib/gi18n-lib.h>

GomokuTypedGame *gomoku_typed_game_new(void)
{
    GomokuTypedGame *game = g_new(GomokuTypedGame, 1);
    game->record = gomoku_record_new();
    game->record->format = GOMOKU_FORMAT_MOVES;
    game->moves = g_array_new(FALSE, FALSE, sizeof(GomokuPoint));
    game->last = game->record->root;
    game->comment = g_string_new(NULL);
    gomoku_record_add_property(game->record, game->last, "GM", "4");
    return game;
}

void gomoku_typed_game_free(GomokuTypedGame *game)
{
    g_clear_pointer(&game->record, gomoku_record_free);
    g_array_unref(game->moves);
    g_string_free(game->comment, TRUE);
    g_free(game);
}

static void apply_tag(GomokuTypedGame *game, const char *tag, char *value, const char *line)
{
    static const char *const properties[][2] = {
        {"black", "PB"}, {"white", "PW"}, {"date", "DT"},  {"event", "EV"}, {"site", "PC"},
        {"round", "RO"}, {"rule", "RU"},  {"rules", "RU"}, {"size", "SZ"},  {"boardsize", "SZ"},
    };
    GomokuRecord *record = game->record;
    if (value[strspn(value, "?.- ")] == '\0')
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(properties); i++) {
        if (g_str_equal(tag, properties[i][0])) {
            gomoku_record_set_property(record, record->root, properties[i][1],
                                       g_str_equal(tag, "date") ? g_strdelimit(value, ".", '-')
                                                                : value);
            return;
        }
    }

    GomokuWords words = gomoku_words_start(value);
    const GomokuWord word = gomoku_words_next(&words);
    if (g_str_equal(tag, "result") && word.kind == GOMOKU_WORD_RESULT)
        gomoku_record_set_result(record, word.value);
    else if (g_str_equal(tag, "gametype") && g_str_has_prefix(value, "61,")) /* PlayOK's gomoku */
        gomoku_record_set_property(record, record->root, "SZ",
                                   g_strdelimit(value + strlen("61,"), ",", '\0'));
    else
        g_string_append_printf(game->comment, "%s\n", line);
}

bool gomoku_typed_game_read_tag(GomokuTypedGame *game, const char *line)
{
    if (line[0] != '[' || !g_ascii_isalpha(line[1]) || !g_str_has_suffix(line, "\"]"))
        return false;
    const char *name_end = line + 1;
    while (g_ascii_isalnum(*name_end))
        name_end++;
    const char *open = name_end + strspn(name_end, " \t");
    const char *close = strrchr(line, '"');
    if (*open != '"' || open == close)
        return false;

    if (game != NULL) {
        g_autofree char *tag = g_ascii_strdown(line + 1, name_end - line - 1);
        g_autofree char *value = g_strndup(open + 1, close - open - 1);
        apply_tag(game, tag, value, line);
    }
    return true;
}

static void flush_comment(GomokuTypedGame *game)
{
    if (game->comment->len > 0 && g_strstrip(game->comment->str)[0] != '\0')
        gomoku_record_add_property(game->record, game->last, "C", game->comment->str);
    g_string_truncate(game->comment, 0);
}

void gomoku_typed_game_add_move(GomokuTypedGame *game, GomokuPoint point)
{
    flush_comment(game);
    g_array_append_val(game->moves, point);
    game->last = gomoku_reading_add_move(game->record, game->last, (int)game->moves->len, "");
}

void gomoku_typed_game_add_text(GomokuTypedGame *game, const char *start, const char *end)
{
    if (game->moves->len == 0 && gomoku_node_get(game->last, "GN") == NULL) {
        g_autofree char *title = g_strndup(start, end - start);
        gomoku_record_add_property(game->record, game->last, "GN", g_strstrip(title));
    } else {
        g_string_append_len(game->comment, start, end - start);
        g_string_append_c(game->comment, '\n');
    }
}

/* The smallest usual board that holds every point that any board could. */
static int guess_size(const GomokuTypedGame *game)
{
    static const int sizes[] = {GOMOKU_STANDARD_SIZE, GOMOKU_LARGE_SIZE, 20, GOMOKU_MAX_SIZE};
    size_t fit = 0;
    int first_beyond = -1;
    for (int i = 0; i < (int)game->moves->len; i++) {
        const GomokuPoint point = g_array_index(game->moves, GomokuPoint, i);
        if (point == GOMOKU_PASS)
            continue;
        if (!gomoku_point_is_on_board(point, GOMOKU_MAX_SIZE))
            break;
        while (!gomoku_point_is_on_board(point, sizes[fit]))
            fit++;
        if (fit > 0 && first_beyond < 0)
            first_beyond = i;
    }
    if (fit > 0)
        gomoku_record_warn(
            game->record, _("Move %d: %s is off the 15×15 board, so a %d×%d board is assumed"),
            first_beyond + 1,
            gomoku_point_label(g_array_index(game->moves, GomokuPoint, first_beyond)).text,
            sizes[fit], sizes[fit]);
    return sizes[fit];
}

GomokuRecord *gomoku_typed_game_finish(GomokuTypedGame *game)
{
    GomokuRecord *record = game->record;
    flush_comment(game);
    if (gomoku_node_get(record->root, "SZ") == NULL)
        gomoku_record_set_header(record, guess_size(game));

    const int size = gomoku_record_get_rules(record).size;
    GomokuNode *node = record->root;
    for (guint i = 0; i < game->moves->len; i++) {
        const GomokuPoint point = g_array_index(game->moves, GomokuPoint, i);
        const bool fits = point == GOMOKU_PASS || gomoku_point_is_on_board(point, size);
        const GomokuPointName name =
            fits ? gomoku_sgf_format_point(point, size) : gomoku_point_label(point);
        node = node->first_child;
        gomoku_record_set_property(record, node, i % 2 == 0 ? "B" : "W", name.text);
    }
    game->record = NULL;
    gomoku_typed_game_free(game);
    return record;
}
