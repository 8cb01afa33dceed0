#include "record/formats/sgf.h"

#include "record/encoding.h"
#include "record/formats/reading.h"
#include "record/tree.h"

#include <glib/gi18n-lib.h>

enum { MAX_NAME_LENGTH = 64, LARGEST_SIZE_WITH_TT_PASS = 19 };

typedef struct {
    const char *text;
    const char *at;
    GString *name;
    GString *value;
    GomokuReadCounts counts;
    const char *property_start;

    GPtrArray *games;
    GomokuRecord *record;
    GomokuNode *node; /* NULL before a game's first node */
    bool node_has_move;
} Parser;

static bool fail(const Parser *parser, const char *cause, GError **error)
{
    int line = 1;
    for (const char *c = parser->text; c < parser->at; c++)
        line += *c == '\n' || (*c == '\r' && c[1] != '\n');
    g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID, _("Line %d: %s"), line, cause);
    return false;
}

/* Mail and web pages put no-break and zero-width spaces between properties. */
static const char *skip_space(const char *at)
{
    for (;; at = g_utf8_next_char(at)) {
        if (g_ascii_isgraph(*at))
            return at;
        const gunichar c = g_utf8_get_char(at);
        if (!g_unichar_isspace(c) && g_unichar_type(c) != G_UNICODE_FORMAT)
            return at;
    }
}

static bool start_node(Parser *parser, GError **error)
{
    parser->counts.n_nodes++;
    if (!gomoku_reading_check_limits(&parser->counts, error))
        return false;
    parser->node =
        parser->node != NULL ? gomoku_node_add_child(parser->node) : parser->record->root;
    parser->node_has_move = false;
    return true;
}

/* Old files spell "AB" as "AddBlack", and typed ones may use no capitals at all. */
static void read_name(Parser *parser)
{
    const char *start = parser->at;
    bool has_capital = false;
    for (; g_ascii_isalnum(*parser->at); parser->at++)
        has_capital |= g_ascii_isupper(*parser->at);

    g_string_truncate(parser->name, 0);
    for (const char *c = start; c < parser->at; c++) {
        if (!has_capital || !g_ascii_islower(*c))
            g_string_append_c(parser->name, g_ascii_toupper(*c));
    }
}

static bool read_value(Parser *parser, GError **error)
{
    g_string_truncate(parser->value, 0);
    const char *at = parser->at + 1;
    for (; *at != ']'; at++) {
        const bool escaped = *at == '\\';
        at += escaped;
        if (*at == '\0')
            return fail(parser, _("a “[” is never closed, so the file may be cut short"), error);
        if (*at == '\r' || *at == '\n') {
            at += at[0] == '\r' && at[1] == '\n';
            if (!escaped)
                g_string_append_c(parser->value, '\n');
        } else {
            g_string_append_c(parser->value, *at);
        }
    }
    parser->at = skip_space(at + 1);
    return true;
}

static bool read_property(Parser *parser, GError **error)
{
    parser->property_start = parser->at;
    read_name(parser);
    parser->at = skip_space(parser->at);
    if (parser->name->len == 0 || parser->name->len > MAX_NAME_LENGTH || *parser->at != '[')
        return fail(parser,
                    *parser->at == '\0' ? _("the file is cut short")
                                        : _("expected a property such as B[hh]"),
                    error);

    const char *name = parser->name->str;
    const bool is_move = g_str_equal(name, "B") || g_str_equal(name, "W");
    while (*parser->at == '[') {
        parser->counts.n_values++;
        if (!gomoku_reading_check_limits(&parser->counts, error) || !read_value(parser, error))
            return false;
        /* Some programs leave out the ";" between moves. */
        if (is_move && parser->node_has_move && !start_node(parser, error))
            return false;
        gomoku_record_add_property(parser->record, parser->node, name, parser->value->str);
        parser->node_has_move |= is_move;
        parser->property_start = parser->at;
    }
    return true;
}

static bool read_game(Parser *parser, GError **error)
{
    g_autoptr(GPtrArray) branch_points = g_ptr_array_new();
    bool in_node = false;
    parser->node = NULL;
    do {
        parser->at = skip_space(parser->at);
        const char c = *parser->at;
        if (c == '(') {
            if (branch_points->len > GOMOKU_MAX_NODES) {
                parser->counts.n_nodes = branch_points->len;
                return gomoku_reading_check_limits(&parser->counts, error);
            }
            g_ptr_array_add(branch_points, parser->node);
        } else if (c == ')') {
            parser->node = g_ptr_array_steal_index(branch_points, branch_points->len - 1);
        } else if ((c == ';' || !in_node) && !start_node(parser, error)) {
            return false;
        }
        in_node = c != '(' && c != ')';

        if (c == '(' || c == ')' || c == ';')
            parser->at++;
        else if (!read_property(parser, error))
            return false;
    } while (branch_points->len > 0);
    return true;
}

/* Text around and between games, such as a mail's, is not ours. */
const char *gomoku_sgf_find_game(const char *text)
{
    const char *at = text;
    while ((at = strchr(at, '(')) != NULL) {
        const char *next = skip_space(at + 1);
        if (*next == ';') {
            /* A wink, "(;", in the text starts no game. */
            next = skip_space(next + 1);
            while (g_ascii_isalnum(*next))
                next++;
            if (strchr("[;()", *skip_space(next)) != NULL)
                return at;
        }
        at++;
    }
    return NULL;
}

static bool read_games(Parser *parser, const char *text, GError **error)
{
    g_autoptr(GString) name = g_string_new(NULL);
    g_autoptr(GString) value = g_string_new(NULL);
    parser->text = parser->at = text;
    parser->name = name;
    parser->value = value;
    bool whole = true;
    while (whole && (parser->at = gomoku_sgf_find_game(parser->at)) != NULL) {
        parser->counts.n_games++;
        parser->record = gomoku_record_new();
        g_ptr_array_add(parser->games, parser->record);
        whole = read_game(parser, error);
    }
    parser->name = parser->value = NULL;

    if (parser->counts.n_games == 0) {
        g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                            *skip_space(text) == '\0'
                                ? _("The file is empty")
                                : _("The file holds no SGF game, which would start with “(;”"));
        return false;
    }
    return whole;
}

GPtrArray *gomoku_sgf_read(const char *bytes, gsize length, GError **error)
{
    g_autofree char *text = gomoku_text_decode(bytes, length, error);
    g_autoptr(GPtrArray) games = gomoku_reading_new_list();
    Parser parser = {.games = games};
    return text != NULL && read_games(&parser, text, error) ? g_steal_pointer(&games) : NULL;
}

GPtrArray *gomoku_sgf_salvage(const char *text, GError **error)
{
    g_autoptr(GPtrArray) games = gomoku_reading_new_list();
    g_autoptr(GError) fault = NULL;
    Parser parser = {.games = games};
    if (read_games(&parser, text, &fault))
        return g_steal_pointer(&games);
    if (!gomoku_reading_check_limits(&parser.counts, NULL) || parser.record == NULL ||
        (games->len == 1 && parser.record->root->first_property == NULL &&
         parser.record->root->first_child == NULL)) {
        g_propagate_error(error, g_steal_pointer(&fault));
        return NULL;
    }

    GomokuNode *last = parser.node != NULL ? parser.node : parser.record->root;
    int n_moves = 0;
    for (const GomokuNode *node = last; node != NULL; node = node->parent)
        n_moves += gomoku_node_get_mover(node) != GOMOKU_EMPTY;
    gomoku_reading_give_up(parser.record, n_moves + 1, fault->message, parser.property_start);
    if (games->len > 1)
        gomoku_record_warn(games->pdata[0], _("The file cannot be read beyond game %u"),
                           games->len);
    return g_steal_pointer(&games);
}

GomokuPoint gomoku_sgf_parse_point(const char *value, int size)
{
    g_autofree char *letters = g_strstrip(g_ascii_strdown(value, -1));
    if (letters[0] == '\0' || (size <= LARGEST_SIZE_WITH_TT_PASS && g_str_equal(letters, "tt")))
        return GOMOKU_PASS;
    if (strlen(letters) != 2)
        return GOMOKU_NO_POINT;

    const int column = letters[0] - 'a';
    const int from_top = letters[1] - 'a';
    if (column < 0 || column >= size || from_top < 0 || from_top >= size)
        return GOMOKU_NO_POINT;
    return gomoku_point_at(column, size - 1 - from_top);
}
