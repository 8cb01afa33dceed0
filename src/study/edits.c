#include "study/edits.h"

#include "play/save.h"
#include "record/details.h"
#include "record/formats/sgf.h"
#include "record/main-line.h"
#include "record/tree.h"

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

GomokuNode *gomoku_record_find_counterpart(const GomokuRecord *record, const GomokuNode *model)
{
    const int size = gomoku_record_get_rules(record).size;
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(GomokuPoint));
    for (; model->parent != NULL; model = model->parent) {
        const GomokuPoint move = gomoku_node_get_move(model, size);
        g_array_append_val(path, move);
    }

    GomokuNode *node = record->root;
    for (guint i = path->len; i-- > 0 && node != NULL;) {
        const GomokuPoint move = g_array_index(path, GomokuPoint, i);
        node = node->first_child;
        while (node != NULL && gomoku_node_get_move(node, size) != move)
            node = node->next_sibling;
    }
    return node;
}

static const char *get_text(const GomokuRecord *record, const char *name)
{
    const char *text = gomoku_node_get(record->root, name);
    return text != NULL ? text : "";
}

GomokuGameInfo gomoku_record_get_info(const GomokuRecord *record)
{
    return (GomokuGameInfo){
        .names = {get_text(record, "PB"), get_text(record, "PW")},
        .event = get_text(record, "EV"),
        .date = get_text(record, "DT"),
        .result = gomoku_record_read_result(record),
    };
}

static bool set_text(GomokuRecord *record, const char *name, const char *text)
{
    const bool differs = !g_str_equal(text, get_text(record, name));
    if (differs)
        gomoku_record_set_property(record, record->root, name, text[0] != '\0' ? text : NULL);
    return differs;
}

void gomoku_record_set_info(GomokuRecord *record, const GomokuGameInfo *info)
{
    for (GomokuColor color = GOMOKU_BLACK; color <= GOMOKU_WHITE; color++) {
        if (set_text(record, color == GOMOKU_BLACK ? "PB" : "PW", info->names[color]))
            gomoku_save_rename_seat(record, color, info->names[color]);
    }
    set_text(record, "EV", info->event);
    set_text(record, "DT", info->date);
    if (info->result != gomoku_record_read_result(record)) {
        gomoku_record_set_result(record, info->result);
        gomoku_record_set_property(record, record->root, "XE", NULL); /* how the old one came */
    }
}

bool gomoku_game_info_equal(const GomokuGameInfo *a, const GomokuGameInfo *b)
{
    return g_str_equal(a->names[GOMOKU_BLACK], b->names[GOMOKU_BLACK]) &&
           g_str_equal(a->names[GOMOKU_WHITE], b->names[GOMOKU_WHITE]) &&
           g_str_equal(a->event, b->event) && g_str_equal(a->date, b->date) &&
           a->result == b->result;
}
