#include "record/formats/sgf.h"

GomokuPointName gomoku_sgf_format_point(GomokuPoint point, int size)
{
    if (point == GOMOKU_PASS)
        return (GomokuPointName){""};
    return (GomokuPointName){{(char)('a' + gomoku_point_column(point)),
                              (char)('a' + size - 1 - gomoku_point_row(point))}};
}

GomokuPointName gomoku_sgf_format_act(GomokuAct act, int size)
{
    static const GomokuPointName decisions[] = {{"black"}, {"white"}, {"two"}, {"ten"}};
    if (!gomoku_act_is_decision(act))
        return gomoku_sgf_format_point(act, size);
    if (gomoku_act_get_declared(act) < 1)
        return decisions[GOMOKU_TAKE_BLACK - act];
    GomokuPointName number;
    g_snprintf(number.text, sizeof number.text, "%d", gomoku_act_get_declared(act));
    return number;
}

GomokuAct gomoku_sgf_parse_act(const char *value, int size)
{
    for (GomokuAct act = gomoku_act_declare(GOMOKU_MAX_OFFERS); gomoku_act_is_decision(act);
         act++) {
        if (g_str_equal(value, gomoku_sgf_format_act(act, size).text))
            return act;
    }
    return gomoku_sgf_parse_point(value, size);
}

static void write_value(GString *text, const GomokuProperty *property)
{
    if (property->spelling != NULL) {
        g_string_append(text, property->spelling);
        return;
    }
    /* A label's first colon parts its point from its text. */
    const char *separator = g_str_equal(property->name, "LB") ? strchr(property->value, ':') : NULL;
    for (const char *c = property->value; *c != '\0'; c++) {
        if (*c == ']' || *c == '\\' || (*c == ':' && separator != NULL && c != separator))
            g_string_append_c(text, '\\');
        if (*c != '\r' || c[1] != '\n')
            g_string_append_c(text, *c == '\r' ? '\n' : *c);
    }
}

static void write_node(GString *text, const GomokuNode *node)
{
    g_string_append_c(text, ';');
    const char *previous_name = "";
    for (const GomokuProperty *property = node->first_property; property != NULL;
         property = property->next) {
        if (!g_str_equal(property->name, previous_name))
            g_string_append(text, property->name);
        previous_name = property->name;

        g_string_append_c(text, '[');
        write_value(text, property);
        g_string_append_c(text, ']');
    }
}

static bool starts_variation(const GomokuNode *node)
{
    return node->parent == NULL || node->parent->first_child != node->parent->last_child;
}

char *gomoku_sgf_write(const GomokuRecord *record)
{
    GString *text = g_string_new(NULL);
    const GomokuNode *node = record->root;
    while (node != NULL) {
        if (node->parent == record->root)
            g_string_append_c(text, '\n');
        if (starts_variation(node))
            g_string_append_c(text, '(');
        write_node(text, node);

        const GomokuNode *next = node->first_child;
        for (; next == NULL && node != NULL; node = node->parent) {
            if (starts_variation(node))
                g_string_append_c(text, ')');
            next = node->next_sibling;
        }
        node = next;
    }
    g_string_append_c(text, '\n');
    return g_string_free(text, FALSE);
}
