#include "record/tree.h"

#include "record/details.h"
#include "record/formats/sgf.h"

GomokuColor gomoku_node_get_mover(const GomokuNode *node)
{
    if (gomoku_node_get(node, "B") != NULL)
        return GOMOKU_BLACK;
    return gomoku_node_get(node, "W") != NULL ? GOMOKU_WHITE : GOMOKU_EMPTY;
}

GomokuPoint gomoku_node_get_move(const GomokuNode *node, int size)
{
    const char *value = gomoku_node_get(node, gomoku_node_get(node, "B") != NULL ? "B" : "W");
    return value != NULL ? gomoku_sgf_parse_point(value, size) : GOMOKU_NO_POINT;
}

bool gomoku_node_sets_up(const GomokuNode *node)
{
    return gomoku_node_get(node, "AB") != NULL || gomoku_node_get(node, "AW") != NULL ||
           gomoku_node_get(node, "AE") != NULL;
}

bool gomoku_node_is_on_main_line(const GomokuNode *node)
{
    while (node->parent != NULL && node->parent->first_child == node)
        node = node->parent;
    return node->parent == NULL;
}

const char *gomoku_node_get_comment(const GomokuNode *node)
{
    const char *comment = gomoku_node_get(node, "C");
    return comment != NULL ? comment : "";
}

void gomoku_record_set_comment(GomokuRecord *record, GomokuNode *node, const char *comment)
{
    gomoku_record_set_property(record, node, "C",
                               comment != NULL && comment[0] != '\0' ? comment : NULL);
}

GomokuNode *gomoku_record_find_move(const GomokuRecord *record, const GomokuNode *parent,
                                    GomokuColor color, GomokuPoint point)
{
    const int size = gomoku_record_get_rules(record).size;
    for (GomokuNode *child = parent->first_child; child != NULL; child = child->next_sibling) {
        if (gomoku_node_get_mover(child) == color && gomoku_node_get_move(child, size) == point)
            return child;
    }
    return NULL;
}

GomokuNode *gomoku_record_add_move(GomokuRecord *record, GomokuNode *parent, GomokuColor color,
                                   GomokuPoint point)
{
    GomokuNode *child = gomoku_record_find_move(record, parent, color, point);
    if (child == NULL) {
        const int size = gomoku_record_get_rules(record).size;
        child = gomoku_record_add_node(record, parent);
        gomoku_record_add_property(record, child, color == GOMOKU_BLACK ? "B" : "W",
                                   gomoku_sgf_format_point(point, size).text);
    }
    return child;
}

static void unlink_from_siblings(GomokuNode *node)
{
    GomokuNode *previous = NULL;
    GomokuNode **link = &node->parent->first_child;
    for (; *link != node; link = &previous->next_sibling)
        previous = *link;
    *link = node->next_sibling;
    if (node->parent->last_child == node)
        node->parent->last_child = previous;
}

void gomoku_node_remove(GomokuNode *node)
{
    g_return_if_fail(node->parent != NULL);
    unlink_from_siblings(node);
}

void gomoku_node_promote(GomokuNode *node)
{
    for (; node->parent != NULL; node = node->parent) {
        if (node->parent->first_child == node)
            continue;
        unlink_from_siblings(node);
        node->next_sibling = node->parent->first_child;
        node->parent->first_child = node;
    }
}
