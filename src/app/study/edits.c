#include "app/study/edits.h"

#include "record/main-line.h"
#include "record/sgf.h"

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

static GomokuNode **get_link(const GomokuCutting *cutting)
{
    return cutting->previous_sibling != NULL ? &cutting->previous_sibling->next_sibling
                                             : &cutting->parent->first_child;
}

GomokuCutting gomoku_node_cut(GomokuNode *node)
{
    GomokuCutting cutting = {.branch = node, .parent = node->parent};
    while (*get_link(&cutting) != node)
        cutting.previous_sibling = *get_link(&cutting);
    *get_link(&cutting) = node->next_sibling;
    if (node->next_sibling == NULL)
        cutting.parent->last_child = cutting.previous_sibling;
    node->parent = node->next_sibling = NULL;
    return cutting;
}

GomokuNode *gomoku_cutting_graft(GomokuCutting *cutting)
{
    GomokuNode *node = g_steal_pointer(&cutting->branch);
    node->parent = cutting->parent;
    node->next_sibling = *get_link(cutting);
    *get_link(cutting) = node;
    if (node->next_sibling == NULL)
        cutting->parent->last_child = node;
    return node;
}

void gomoku_cutting_clear(GomokuCutting *cutting)
{
    g_clear_pointer(&cutting->branch, gomoku_node_free_branch);
}
