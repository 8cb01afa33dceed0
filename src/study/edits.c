#include "study/edits.h"

#include "record/formats/sgf.h"
#include "record/main-line.h"

void gomoku_record_set_position(GomokuRecord *record, GomokuNode *node, const GomokuBoard *board,
                                GomokuColor turn)
{
    static const char *const names[] = {
        [GOMOKU_BLACK] = "AB", [GOMOKU_WHITE] = "AW", [GOMOKU_EMPTY] = "AE"};
    const int size = board->rules.size;
    GomokuGame before;
    gomoku_game_init(&before, &board->rules);
    if (node->parent != NULL)
        gomoku_record_get_game(record, node->parent, &before, NULL);

    for (size_t color = 0; color < G_N_ELEMENTS(names); color++) {
        gomoku_record_set_property(record, node, names[color], NULL);
        for (int i = 0; i < size * size; i++) {
            const GomokuPoint point = gomoku_point_nth(i, size);
            if (board->stones[point] == color && before.board.stones[point] != color)
                gomoku_record_add_property(record, node, names[color],
                                           gomoku_sgf_format_point(point, size).text);
        }
    }
    gomoku_record_set_property(record, node, "PL", turn == GOMOKU_BLACK ? "B" : "W");
}

static GomokuNode **get_link(const GomokuDetachedBranch *detached)
{
    return detached->previous_sibling != NULL ? &detached->previous_sibling->next_sibling
                                              : &detached->parent->first_child;
}

GomokuDetachedBranch gomoku_node_cut(GomokuNode *node)
{
    GomokuDetachedBranch detached = {.branch = node, .parent = node->parent};
    while (*get_link(&detached) != node)
        detached.previous_sibling = *get_link(&detached);
    *get_link(&detached) = node->next_sibling;
    if (node->next_sibling == NULL)
        detached.parent->last_child = detached.previous_sibling;
    node->parent = node->next_sibling = NULL;
    return detached;
}

GomokuNode *gomoku_detached_branch_attach(GomokuDetachedBranch *detached)
{
    GomokuNode *node = g_steal_pointer(&detached->branch);
    node->parent = detached->parent;
    node->next_sibling = *get_link(detached);
    *get_link(detached) = node;
    if (node->next_sibling == NULL)
        detached->parent->last_child = node;
    return node;
}

void gomoku_detached_branch_clear(GomokuDetachedBranch *detached)
{
    g_clear_pointer(&detached->branch, gomoku_node_free_branch);
}
