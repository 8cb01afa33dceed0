#include "record/record.h"

GomokuRecord *gomoku_record_new(void)
{
    GomokuPool *pool = gomoku_pool_new();
    GomokuRecord *record = gomoku_record_new_in_pool(pool);
    gomoku_pool_unref(pool);
    return record;
}

GomokuRecord *gomoku_record_new_in_pool(GomokuPool *pool)
{
    GomokuRecord *record = g_new0(GomokuRecord, 1);
    record->pool = gomoku_pool_ref(pool);
    record->root = gomoku_pool_alloc(pool, sizeof(GomokuNode));
    return record;
}

void gomoku_record_free(GomokuRecord *record)
{
    gomoku_pool_unref(record->pool);
    g_clear_pointer(&record->warnings, g_ptr_array_unref);
    g_clear_pointer(&record->file_warnings, g_ptr_array_unref);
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
             property = property->next) {
            gomoku_record_add_property(copy, twin, property->name, property->value);
            if (property->spelling != NULL)
                twin->last_property->spelling =
                    gomoku_pool_copy_text(copy->pool, property->spelling);
        }

        const GomokuNode *next = gomoku_node_walk(node);
        if (next == NULL)
            return copy;
        for (; twin->parent != NULL && node != next->parent; node = node->parent)
            twin = twin->parent;
        twin = gomoku_record_add_node(copy, twin);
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

/* The one property for all nodes that hold just this move, or NULL if it is no move. */
static GomokuProperty *find_shared_move(const char *name, const char *value)
{
    enum { N = GOMOKU_MAX_SIZE };
    static GomokuProperty moves[2][N * N];
    static char points[N * N][3];
    static gsize is_filled;
    if (g_once_init_enter(&is_filled)) {
        for (int i = 0; i < N * N; i++) {
            points[i][0] = (char)('a' + i / N);
            points[i][1] = (char)('a' + i % N);
            moves[GOMOKU_BLACK][i] = (GomokuProperty){.name = "B", .value = points[i]};
            moves[GOMOKU_WHITE][i] = (GomokuProperty){.name = "W", .value = points[i]};
        }
        g_once_init_leave(&is_filled, 1);
    }
    if ((name[0] != 'B' && name[0] != 'W') || name[1] != '\0' || value[0] < 'a' ||
        value[0] >= 'a' + N || value[1] < 'a' || value[1] >= 'a' + N || value[2] != '\0')
        return NULL;
    return &moves[name[0] == 'W'][(value[0] - 'a') * N + value[1] - 'a'];
}

static GomokuProperty *create_property(GomokuRecord *record, const char *name, const char *value)
{
    const size_t name_size = strlen(name) + 1;
    const size_t value_size = strlen(value) + 1;
    GomokuProperty *property =
        gomoku_pool_alloc(record->pool, sizeof *property + name_size + value_size);
    char *texts = (char *)(property + 1);
    property->name = memcpy(texts, name, name_size);
    property->value = memcpy(texts + name_size, value, value_size);
    return property;
}

/* Comes before any change to a node's properties. */
static void unshare(GomokuRecord *record, GomokuNode *node)
{
    const GomokuProperty *first = node->first_property;
    if (first != NULL && first == find_shared_move(first->name, first->value))
        node->first_property = node->last_property =
            create_property(record, first->name, first->value);
}

void gomoku_record_add_property(GomokuRecord *record, GomokuNode *node, const char *name,
                                const char *value)
{
    if (node->first_property == NULL) {
        GomokuProperty *shared = find_shared_move(name, value);
        node->first_property = node->last_property =
            shared != NULL ? shared : create_property(record, name, value);
        return;
    }
    unshare(record, node);
    node->last_property->next = create_property(record, name, value);
    node->last_property = node->last_property->next;
}

void gomoku_record_set_property(GomokuRecord *record, GomokuNode *node, const char *name,
                                const char *value)
{
    unshare(record, node);
    node->last_property = NULL;
    for (GomokuProperty **link = &node->first_property; *link != NULL;) {
        GomokuProperty *property = *link;
        if (g_str_equal(property->name, name)) {
            if (value == NULL) {
                *link = property->next;
                continue;
            }
            property->value = gomoku_pool_copy_text(record->pool, value);
            property->spelling = NULL;
            value = NULL;
        }
        node->last_property = property;
        link = &property->next;
    }
    if (value != NULL)
        gomoku_record_add_property(record, node, name, value);
}

GomokuNode *gomoku_record_add_node(GomokuRecord *record, GomokuNode *parent)
{
    GomokuNode *child = gomoku_pool_alloc(record->pool, sizeof(GomokuNode));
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
