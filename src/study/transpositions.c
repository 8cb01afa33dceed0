#include "study/transpositions.h"

#include "record/main-line.h"
#include "record/tree.h"
#include "study/edits.h"

/* Each costs a replay, and a file decides how many there are. */
enum { MAX_OCCURRENCES = 64 };

/* An edit, or a set-up that looks like its neighbour, may have put another position there. */
static bool has_position(const GomokuRecord *record, GomokuTransposition found,
                         const GomokuGame *game)
{
    GomokuGame other;
    if (!gomoku_record_get_game(record, found.node, &other, NULL))
        return false;
    gomoku_game_transform(&other, found.symmetry);
    return gomoku_game_has_same_position(&other, game);
}

GArray *gomoku_transpositions_find(const GomokuPositionIndex *index, const GomokuRecord *record,
                                   const GomokuGame *game, GomokuNode *own)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(GomokuTransposition));
    if (own != NULL)
        g_array_append_val(all, ((GomokuTransposition){own, 0}));
    g_autoptr(GArray) nodes = index != NULL ? gomoku_position_index_list_nodes(index, game) : NULL;
    for (guint i = 0; nodes != NULL && i < MIN(nodes->len, MAX_OCCURRENCES); i++) {
        const GomokuOccurrence *seen = &g_array_index(nodes, GomokuOccurrence, i);
        const GomokuTransposition found = {gomoku_record_find_counterpart(record, seen->node),
                                           seen->symmetry};
        /* A node without a move beside `own` is no other way to the position. */
        const bool is_beside = own != NULL && found.node != NULL &&
                               (found.node == own->parent || found.node->parent == own);
        if (found.node != NULL && found.node != own && !is_beside &&
            has_position(record, found, game))
            g_array_append_val(all, found);
    }
    return all;
}

GomokuNode *gomoku_transpositions_get_commented(const GArray *transpositions)
{
    for (guint i = 0; i < transpositions->len; i++) {
        GomokuNode *node = g_array_index(transpositions, GomokuTransposition, i).node;
        if (gomoku_node_get_comment(node)[0] != '\0')
            return node;
    }
    return transpositions->len > 0 ? g_array_index(transpositions, GomokuTransposition, 0).node
                                   : NULL;
}

void gomoku_transpositions_read_markup(const GArray *transpositions, int size, int symmetry,
                                       GomokuMarkup *markup)
{
    memset(markup, 0, sizeof *markup);
    for (guint i = transpositions->len; i-- > 0;) {
        const GomokuTransposition *each = &g_array_index(transpositions, GomokuTransposition, i);
        const int both = gomoku_symmetry_compose(each->symmetry, symmetry);
        GomokuMarkup own;
        gomoku_node_read_markup(each->node, size, &own);
        for (int k = 0; k < size * size; k++) {
            const GomokuPoint from = gomoku_point_nth(k, size);
            const GomokuPoint to = gomoku_point_transform(from, both, size);
            if (own.symbols[from] != GOMOKU_SYMBOL_NONE)
                markup->symbols[to] = own.symbols[from];
            if (own.labels[from][0] != '\0')
                g_strlcpy(markup->labels[to], own.labels[from], GOMOKU_LABEL_BYTES);
        }
    }
}

GArray *gomoku_transpositions_list_moves(const GArray *transpositions, const GomokuGame *game)
{
    const int size = game->board.rules.size;
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(GomokuPoint));
    bool is_listed[GOMOKU_POINT_LIMIT - GOMOKU_PASS] = {false};
    for (guint i = 0; i < transpositions->len && game->result == GOMOKU_RESULT_NONE; i++) {
        const GomokuTransposition *each = &g_array_index(transpositions, GomokuTransposition, i);
        for (const GomokuNode *child = each->node->first_child; child != NULL;
             child = child->next_sibling) {
            const GomokuPoint move =
                gomoku_point_transform(gomoku_node_get_move(child, size), each->symmetry, size);
            if (gomoku_node_get_mover(child) == game->turn &&
                (move == GOMOKU_PASS || gomoku_board_holds(&game->board, move, GOMOKU_EMPTY)) &&
                !is_listed[move - GOMOKU_PASS]) {
                is_listed[move - GOMOKU_PASS] = true;
                g_array_append_val(moves, move);
            }
        }
    }
    return moves;
}
