#include "record/record.h"

GomokuRecord *gomoku_record_new(void)
{
    GomokuRecord *record = g_new0(GomokuRecord, 1);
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

void gomoku_node_free_branch(GomokuNode *branch)
{
    /* No recursion: a file decides how deep the tree is. */
    branch->parent = NULL;
    GomokuNode *node = branch;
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
}

void gomoku_record_free(GomokuRecord *record)
{
    gomoku_node_free_branch(record->root);
    g_string_chunk_free(record->strings);
    g_clear_pointer(&record->warnings, g_ptr_array_unref);
    g_free(record);
}

GomokuRecord *gomoku_record_copy(const GomokuRecord *record)
{
    GomokuRecord *copy = gomoku_record_new();
    copy->format = record->format;
    copy->rules_are_assumed = record->rules_are_assumed;
    for (guint i = 0; record->warnings != NULL && i < record->warnings->len; i++)
        gomoku_record_warn(copy, "%s", (const char *)record->warnings->pdata[i]);

    GomokuNode *twin = copy->root;
    for (const GomokuNode *node = record->root;;) {
        for (const GomokuProperty *property = node->first_property; property != NULL;
             property = property->next)
            gomoku_record_add_property(copy, twin, property->name, property->value);

        const GomokuNode *next = gomoku_node_walk(node);
        if (next == NULL)
            return copy;
        for (; twin->parent != NULL && node != next->parent; node = node->parent)
            twin = twin->parent;
        twin = gomoku_node_add_child(twin);
        node = next;
    }
}

void gomoku_record_warn(GomokuRecord *record, const char *format, ...)
{
    if (record->warnings == NULL)
        record->warnings = g_ptr_array_new_with_free_func(g_free);
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(record->warnings, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void gomoku_record_add_property(GomokuRecord *record, GomokuNode *node, const char *name,
                                const char *value)
{
    const GomokuProperty *last = node->last_property;
    GomokuProperty *property = g_new0(GomokuProperty, 1);
    property->name = last != NULL && g_str_equal(last->name, name)
                         ? last->name
                         : g_string_chunk_insert(record->strings, name);
    property->value = g_string_chunk_insert(record->strings, value);
    if (node->last_property != NULL)
        node->last_property->next = property;
    else
        node->first_property = property;
    node->last_property = property;
}

void gomoku_record_set_property(GomokuRecord *record, GomokuNode *node, const char *name,
                                const char *value)
{
    node->last_property = NULL;
    for (GomokuProperty **link = &node->first_property; *link != NULL;) {
        GomokuProperty *property = *link;
        if (g_str_equal(property->name, name)) {
            if (value == NULL) {
                *link = property->next;
                g_free(property);
                continue;
            }
            property->value = g_string_chunk_insert(record->strings, value);
            value = NULL;
        }
        node->last_property = property;
        link = &property->next;
    }
    if (value != NULL)
        gomoku_record_add_property(record, node, name, value);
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

GomokuNode *gomoku_node_walk(const GomokuNode *node)
{
    if (node->first_child != NULL)
        return node->first_child;
    while (node != NULL && node->next_sibling == NULL)
        node = node->parent;
    return node != NULL ? node->next_sibling : NULL;
}
