#include "record/markup.h"

#include "record/details.h"
#include "record/formats/sgf.h"
#include "record/text.h"

static const char *const symbol_names[] = {
    [GOMOKU_SYMBOL_TRIANGLE] = "TR",
    [GOMOKU_SYMBOL_SQUARE] = "SQ",
    [GOMOKU_SYMBOL_CIRCLE] = "CR",
    [GOMOKU_SYMBOL_CROSS] = "MA",
};

static GomokuSymbol find_symbol(const char *name)
{
    for (GomokuSymbol symbol = GOMOKU_SYMBOL_TRIANGLE; symbol <= GOMOKU_SYMBOL_CROSS; symbol++) {
        if (g_str_equal(name, symbol_names[symbol]))
            return symbol;
    }
    return GOMOKU_SYMBOL_NONE;
}

/* The point before the value's colon, if any. `rest` is what follows the colon. */
static GomokuPoint split_value(const char *value, int size, const char **rest)
{
    const char *colon = strchr(value, ':');
    g_autofree char *first = colon != NULL ? g_strndup(value, colon - value) : g_strdup(value);
    *rest = colon != NULL ? colon + 1 : NULL;
    return gomoku_sgf_parse_point(first, size);
}

/* The value is one point, or two corners of a rectangle. */
static void read_symbols(guint8 *symbols, const char *value, int size, GomokuSymbol symbol)
{
    const char *corner = NULL;
    const GomokuPoint a = split_value(value, size, &corner);
    const GomokuPoint b = corner != NULL ? gomoku_sgf_parse_point(corner, size) : a;
    if (a < 0 || b < 0)
        return;
    const int left = MIN(gomoku_point_column(a), gomoku_point_column(b));
    const int right = MAX(gomoku_point_column(a), gomoku_point_column(b));
    for (int row = gomoku_point_row(MIN(a, b)); row <= gomoku_point_row(MAX(a, b)); row++)
        memset(&symbols[gomoku_point_at(left, row)], (int)symbol, right - left + 1);
}

static void read_label(GomokuMarkup *markup, const char *value, int size)
{
    const char *text = NULL;
    const GomokuPoint point = split_value(value, size, &text);
    if (point < 0 || text == NULL)
        return;
    g_autofree char *line = gomoku_text_dup_line(text, GOMOKU_MAX_LABEL_LENGTH);
    g_strlcpy(markup->labels[point], line, GOMOKU_LABEL_BYTES);
}

void gomoku_node_read_markup(const GomokuNode *node, int size, GomokuMarkup *markup)
{
    memset(markup, 0, sizeof *markup);
    for (const GomokuProperty *property = node->first_property; property != NULL;
         property = property->next) {
        const GomokuSymbol symbol = find_symbol(property->name);
        if (symbol != GOMOKU_SYMBOL_NONE)
            read_symbols(markup->symbols, property->value, size, symbol);
        else if (g_str_equal(property->name, "LB"))
            read_label(markup, property->value, size);
    }
}

static void remove_symbols(GomokuRecord *record, GomokuNode *node)
{
    for (GomokuSymbol symbol = GOMOKU_SYMBOL_TRIANGLE; symbol <= GOMOKU_SYMBOL_CROSS; symbol++)
        gomoku_record_set_property(record, node, symbol_names[symbol], NULL);
}

/* All are written anew, since the point may lie inside a rectangle. */
void gomoku_record_set_symbol(GomokuRecord *record, GomokuNode *node, GomokuPoint point,
                              GomokuSymbol symbol)
{
    const int size = gomoku_record_get_rules(record).size;
    g_return_if_fail(gomoku_point_is_on_board(point, size));

    GomokuMarkup markup;
    gomoku_node_read_markup(node, size, &markup);
    markup.symbols[point] = (guint8)symbol;
    remove_symbols(record, node);
    for (GomokuSymbol each = GOMOKU_SYMBOL_TRIANGLE; each <= GOMOKU_SYMBOL_CROSS; each++) {
        for (GomokuPoint at = 0; at < GOMOKU_POINT_LIMIT; at++) {
            if (markup.symbols[at] == each)
                gomoku_record_add_property(record, node, symbol_names[each],
                                           gomoku_sgf_format_point(at, size).text);
        }
    }
}

void gomoku_record_set_label(GomokuRecord *record, GomokuNode *node, GomokuPoint point,
                             const char *text)
{
    const int size = gomoku_record_get_rules(record).size;
    g_return_if_fail(gomoku_point_is_on_board(point, size));

    /* SGF wants a property's values together, so the others are taken out and put back. */
    g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func(g_free);
    for (const GomokuProperty *property = node->first_property; property != NULL;
         property = property->next) {
        const char *rest = NULL;
        if (g_str_equal(property->name, "LB") && split_value(property->value, size, &rest) != point)
            g_ptr_array_add(others, g_strdup(property->value));
    }
    gomoku_record_set_property(record, node, "LB", NULL);
    for (guint i = 0; i < others->len; i++)
        gomoku_record_add_property(record, node, "LB", others->pdata[i]);

    g_autofree char *line = gomoku_text_dup_line(text != NULL ? text : "", G_MAXINT);
    if (line[0] != '\0') {
        g_autofree char *value =
            g_strconcat(gomoku_sgf_format_point(point, size).text, ":", line, NULL);
        gomoku_record_add_property(record, node, "LB", value);
    }
}

void gomoku_record_clear_markup(GomokuRecord *record, GomokuNode *node)
{
    remove_symbols(record, node);
    gomoku_record_set_property(record, node, "LB", NULL);
}
