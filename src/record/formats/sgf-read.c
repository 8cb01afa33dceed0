#include "record/encoding.h"
#include "record/formats/readers.h"
#include "record/tree.h"

#include <glib/gi18n-lib.h>

enum {
    MAX_NAME_LENGTH = 64,
    LARGEST_SIZE_WITH_TT_PASS = 19,
    BRACKET_REACH =
        200, /* how far a value may go on after a bracket that should have been escaped */
};

typedef struct {
    GomokuReading *reading;
    bool is_lenient;
    bool splits_at_roots; /* once a game has turned out never to close */
    const char *at;
    const char *counted; /* up to here, there are `n_line_ends` */
    int n_line_ends;
    GString *name;
    GString *value;
    GString *spelling;
    const char *property_start;

    GPtrArray *branch_points;
    GomokuNode *node; /* NULL before a game's first node */
    bool node_has_move;
} Parser;

static bool fail(Parser *parser, const char *cause, GError **error)
{
    for (const char *c = parser->counted; c < parser->at; c++)
        parser->n_line_ends += *c == '\n' || (*c == '\r' && c[1] != '\n');
    parser->counted = parser->at;
    g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID, _("Line %d: %s"),
                parser->n_line_ends + 1, cause);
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

static bool start_node(Parser *parser)
{
    GomokuReading *reading = parser->reading;
    reading->n_nodes++;
    parser->node = parser->node != NULL ? gomoku_record_add_node(reading->record, parser->node)
                                        : reading->record->root;
    parser->node_has_move = false;
    return gomoku_reading_goes_on(reading);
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

/* The next bracket of either kind that is not escaped, or else the end of the text. */
static const char *find_bracket(const char *at)
{
    while (*(at += strcspn(at, "[]\\")) == '\\')
        at += 1 + (at[1] != '\0');
    return at;
}

/* Whether what follows a "]" is SGF again. */
static bool can_end_value(const char *bracket)
{
    const char *at = skip_space(bracket + 1);
    bool closes = false;
    for (int i = 0; i < BRACKET_REACH && *at != '\0' && strchr(";()", *at) != NULL; i++) {
        closes |= *at == ')';
        at = skip_space(at + 1);
    }
    if (closes)
        return *at != ']';
    while (g_ascii_isalnum(*at))
        at++;
    at = skip_space(at);
    return *at == '[' || *at == '\0';
}

/* A value ends at its first "]". But a name such as "Ann [2d]" is often written with no escape, so
 * a later one ends it if the brackets then pair off, or if the first is not followed by SGF.
 * Neither can happen in a sound file. */
static const char *find_value_end(const char *start, bool is_lenient)
{
    int depth = 1;
    const char *first = find_bracket(start);
    for (; *first == '['; first = find_bracket(first + 1))
        depth++;
    if (!is_lenient || *first == '\0' || (depth == 1 && can_end_value(first)))
        return first;

    const bool is_paired = depth > 1;
    depth--;
    for (const char *at = first + 1; at - first < BRACKET_REACH && *at != '\0'; at++) {
        if (*at == '\\' && at[1] != '\0') {
            at++;
            continue;
        }
        /* A move must never be swallowed. */
        if (*at == '[' && (!is_paired || at[-2] == ';'))
            break;
        depth += (*at == '[') - (*at == ']');
        if (*at == ']' && depth <= 0 && can_end_value(at))
            return at;
    }
    return first;
}

static bool read_value(Parser *parser, bool is_move, GError **error)
{
    const char *end = find_value_end(parser->at + 1, parser->is_lenient && !is_move);
    if (*end == '\0')
        return fail(parser, _("a “[” is never closed, so the file may be cut short"), error);

    g_string_truncate(parser->value, 0);
    g_string_truncate(parser->spelling, 0);
    bool escapes_colon = false;
    for (const char *at = parser->at + 1; at < end; at++) {
        const bool escaped = *at == '\\';
        at += escaped;
        const bool is_line_end = *at == '\r' || *at == '\n';
        at += at[0] == '\r' && at[1] == '\n';
        if (escaped && is_line_end)
            continue;
        const char c = is_line_end ? '\n' : *at;
        escapes_colon |= escaped && c == ':';
        if ((escaped && c == ':') || c == ']' || c == '\\')
            g_string_append_c(parser->spelling, '\\');
        g_string_append_c(parser->spelling, c);
        g_string_append_c(parser->value, c);
    }
    if (!escapes_colon)
        g_string_truncate(parser->spelling, 0);
    parser->at = skip_space(end + 1);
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
    GomokuReading *reading = parser->reading;
    while (*parser->at == '[') {
        reading->n_values++;
        if (!gomoku_reading_goes_on(reading) || !read_value(parser, is_move, error))
            return false;
        /* Some programs leave out the ";" between moves. */
        if (is_move && parser->node_has_move && !start_node(parser))
            return false;
        gomoku_record_add_property(reading->record, parser->node, name, parser->value->str);
        if (parser->spelling->len > 0)
            parser->node->last_property->spelling =
                gomoku_pool_copy_text(reading->pool, parser->spelling->str);
        parser->node_has_move |= is_move;
        parser->property_start = parser->at;
    }
    return true;
}

static bool starts_root(const char *at)
{
    return strncmp(at, "(;GM[", strlen("(;GM[")) == 0 || strncmp(at, "(;FF[", strlen("(;FF[")) == 0;
}

static bool read_game(Parser *parser, GError **error)
{
    GPtrArray *branch_points = parser->branch_points;
    g_ptr_array_set_size(branch_points, 0);
    bool in_node = false;
    parser->node = NULL;
    do {
        parser->at = skip_space(parser->at);
        const char c = *parser->at;
        if (parser->splits_at_roots && branch_points->len > 0 && starts_root(parser->at)) {
            parser->property_start = parser->at;
            return fail(parser, _("the file is cut short"), error);
        }
        if (c == '(') {
            if (branch_points->len > GOMOKU_MAX_NODES) {
                parser->reading->n_nodes = branch_points->len;
                return gomoku_reading_goes_on(parser->reading);
            }
            g_ptr_array_add(branch_points, parser->node);
        } else if (c == ')') {
            parser->node = g_ptr_array_steal_index(branch_points, branch_points->len - 1);
        } else if ((c == ';' || !in_node) && !start_node(parser)) {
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

/* After a fault: where the game's brackets close, or a root node starts another. */
static const char *skip_game(const char *at, guint depth)
{
    for (; *at != '\0' && depth > 0; at++) {
        if (*at == '[' && *(at = find_value_end(at + 1, false)) == '\0')
            break;
        if (starts_root(at))
            break;
        depth += (*at == '(') - (*at == ')');
    }
    return at;
}

static void give_up(Parser *parser, const GError *fault)
{
    GomokuReading *reading = parser->reading;
    const GomokuNode *root = reading->record->root;
    int n_moves = 0;
    for (const GomokuNode *node = parser->node; node != NULL; node = node->parent)
        n_moves += gomoku_node_get_mover(node) != GOMOKU_EMPTY;
    parser->at = skip_game(parser->at, parser->branch_points->len);
    const bool has_nothing = reading->games->len == 1 && root->first_property == NULL &&
                             root->first_child == NULL && gomoku_sgf_find_game(parser->at) == NULL;
    if (!parser->is_lenient || has_nothing)
        gomoku_reading_fail(reading, fault->message);
    gomoku_reading_give_up(reading, n_moves + 1, fault->message);
    gomoku_reading_keep_unread(reading, parser->property_start, parser->at);
}

static void read_games(GomokuReading *reading, const char *text, bool is_lenient)
{
    g_autoptr(GString) name = g_string_new(NULL);
    g_autoptr(GString) value = g_string_new(NULL);
    g_autoptr(GString) spelling = g_string_new(NULL);
    g_autoptr(GPtrArray) branch_points = g_ptr_array_new();
    Parser parser = {.reading = reading,
                     .is_lenient = is_lenient,
                     .at = text,
                     .counted = text,
                     .name = name,
                     .value = value,
                     .spelling = spelling,
                     .branch_points = branch_points};
    while (gomoku_reading_reach(reading, parser.at - text) &&
           (parser.at = gomoku_sgf_find_game(parser.at)) != NULL) {
        g_autoptr(GError) fault = NULL;
        const Parser start = parser;
        gomoku_reading_start_game(reading, GOMOKU_UNKNOWN_SIZE);
        if (read_game(&parser, &fault) || fault == NULL)
            continue;
        if (is_lenient && *parser.at == '\0' && !parser.splits_at_roots) {
            /* It may have taken the later games for its variations, so it is read again. */
            gomoku_reading_end_game(reading);
            g_ptr_array_set_size(reading->games, (int)reading->games->len - 1);
            parser = start;
            parser.splits_at_roots = true;
        } else {
            give_up(&parser, fault);
        }
    }
    if (reading->games->len == 0)
        gomoku_reading_fail(reading,
                            *skip_space(text) == '\0'
                                ? _("The file is empty")
                                : _("The file holds no SGF game, which would start with “(;”"));
}

GPtrArray *gomoku_sgf_read(const char *bytes, gsize length, GError **error)
{
    GomokuReadJob job = {0};
    g_auto(GomokuReading) reading = gomoku_reading_start(&job);
    g_autofree char *text = gomoku_text_decode(bytes, length, &reading.error);
    if (text != NULL)
        read_games(&reading, text, false);
    if (reading.error == NULL)
        return g_steal_pointer(&reading.games);
    g_propagate_error(error, g_steal_pointer(&reading.error));
    return NULL;
}

/* Moves copied from the middle of an SGF file come without its brackets. */
static bool is_bare(const char *text)
{
    return g_str_has_prefix(skip_space(text), ";B[") || g_str_has_prefix(skip_space(text), ";W[");
}

/* It is this reader that tells of an empty file. */
bool gomoku_sgf_recognise(const char *text)
{
    return is_bare(text) || *skip_space(text) == '\0' || gomoku_sgf_find_game(text) != NULL;
}

void gomoku_sgf_salvage(GomokuReading *reading)
{
    g_autofree char *whole =
        is_bare(reading->input) ? g_strconcat("(", reading->input, ")", NULL) : NULL;
    read_games(reading, whole != NULL ? whole : reading->input, true);
}

GomokuPoint gomoku_sgf_parse_point(const char *value, int size)
{
    while (g_ascii_isspace(*value))
        value++;
    if (value[0] == '\0')
        return GOMOKU_PASS;
    if (value[1] == '\0' || value[2 + strspn(value + 2, " \t\r\n")] != '\0')
        return GOMOKU_NO_POINT;

    const int column = g_ascii_tolower(value[0]) - 'a';
    const int from_top = g_ascii_tolower(value[1]) - 'a';
    if (size <= LARGEST_SIZE_WITH_TT_PASS && column == 't' - 'a' && from_top == column)
        return GOMOKU_PASS;
    if (column < 0 || column >= size || from_top < 0 || from_top >= size)
        return GOMOKU_NO_POINT;
    return gomoku_point_at(column, size - 1 - from_top);
}
