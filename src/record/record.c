#include "record/record.h"

GomokuRecord *gomoku_record_new(void)
{
    GomokuRecord *record = g_new(GomokuRecord, 1);
    record->root = g_new0(GomokuNode, 1);
    record->strings = g_string_chunk_new(256);
    return record;
}

static void node_free(GomokuNode *node)
{
    while (node->first_property != NULL) {
        GomokuProperty *property = node->first_property;
        node->first_property = property->next;
        g_free(property);
    }
    g_free(node);
}

void gomoku_record_free(GomokuRecord *record)
{
    /* No recursion: a file decides how deep the tree is. */
    GomokuNode *node = record->root;
    while (node != NULL) {
        GomokuNode *next = node->first_child;
        if (next != NULL) {
            node->first_child = next->next_sibling;
        } else {
            next = node->parent;
            node_free(node);
        }
        node = next;
    }
    g_string_chunk_free(record->strings);
    g_free(record);
}

void gomoku_record_add_property(GomokuRecord *record, GomokuNode *node, const char *name,
                                const char *value)
{
    GomokuProperty *property = g_new0(GomokuProperty, 1);
    property->name = g_string_chunk_insert_const(record->strings, name);
    property->value = g_string_chunk_insert(record->strings, value);
    if (node->last_property != NULL)
        node->last_property->next = property;
    else
        node->first_property = property;
    node->last_property = property;
}

GomokuNode *gomoku_node_add_child(GomokuNode *parent)
{
    GomokuNode *child = g_new0(GomokuNode, 1);
    child->parent = parent;
    if (parent->last_child != NULL)
        parent->last_child->next_sibling = child;
    else
        parent->first_child = child;
    parent->last_child = child;
    return child;
}

const char *gomoku_node_get(const GomokuNode *node, const char *name)
{
    for (const GomokuProperty *property = node->first_property; property != NULL;
         property = property->next) {
        if (g_str_equal(property->name, name))
            return property->value;
    }
    return NULL;
}
