#include "record/formats/go.h"

#include "record/formats/sgf.h"
#include "record/tree.h"

enum { GO_SIZE = 19, LONGEST_GAME = 1000 };

static bool has_liberty(const GomokuBoard *board, GomokuPoint point, GomokuColor color, bool *seen)
{
    if (!gomoku_board_holds(board, point, color))
        return gomoku_board_holds(board, point, GOMOKU_EMPTY);
    if (seen[point])
        return false;
    seen[point] = true;
    return has_liberty(board, point - 1, color, seen) ||
           has_liberty(board, point + 1, color, seen) ||
           has_liberty(board, point - GOMOKU_STRIDE, color, seen) ||
           has_liberty(board, point + GOMOKU_STRIDE, color, seen);
}

static bool captures(const GomokuBoard *board, GomokuPoint point, GomokuColor prey)
{
    static const int steps[] = {-1, 1, -GOMOKU_STRIDE, GOMOKU_STRIDE};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        bool seen[GOMOKU_POINT_LIMIT] = {false};
        if (gomoku_board_holds(board, point + steps[i], prey) &&
            !has_liberty(board, point + steps[i], prey, seen))
            return true;
    }
    return false;
}

/* Stones get surrounded in five in a row too, but such a game ends with its first five. */
static bool plays_like_go(const GomokuRecord *record, bool size_is_stated)
{
    const GomokuRules rules = gomoku_rules_from_preset(GOMOKU_PRESET_LARGE);
    GomokuBoard board;
    gomoku_board_init(&board, &rules);
    bool is_large = size_is_stated;
    bool has_capture = false;
    int n_moves = 0;
    int first_five = 0;
    for (const GomokuNode *node = record->root; node != NULL && n_moves < LONGEST_GAME;
         node = node->first_child) {
        const GomokuColor color = gomoku_node_get_mover(node);
        if (color == GOMOKU_EMPTY)
            continue;
        const char *value = gomoku_node_get(node, color == GOMOKU_BLACK ? "B" : "W");
        const GomokuPoint point = gomoku_sgf_parse_point(value, GO_SIZE);
        if (point < 0)
            continue;

        n_moves++;
        is_large |= gomoku_sgf_parse_point(value, GOMOKU_STANDARD_SIZE) == GOMOKU_NO_POINT;
        board.stones[point] = (guint8)color;
        has_capture |= captures(&board, point, gomoku_color_other(color));
        if (first_five == 0 && gomoku_board_makes_five(&board, point, color))
            first_five = n_moves;
    }
    return is_large && has_capture && first_five != n_moves;
}

static double get_number(const GomokuRecord *record, const char *name)
{
    const char *value = gomoku_node_get(record->root, name);
    return value != NULL ? g_ascii_strtod(value, NULL) : 0;
}

bool gomoku_record_is_go(const GomokuRecord *record, int size)
{
    static const char *const go_rules[] = {"japanese", "chinese", "korean", "aga",
                                           "nz",       "goe",     NULL};
    const char *stated = gomoku_node_get(record->root, "RU");
    g_autofree char *rules = g_strstrip(g_ascii_strdown(stated != NULL ? stated : "", -1));
    if (g_strv_contains(go_rules, rules))
        return true;

    const bool size_is_stated = gomoku_node_get(record->root, "SZ") != NULL;
    if (size_is_stated && size != GO_SIZE)
        return false;
    return get_number(record, "KM") != 0 || get_number(record, "HA") >= 2 ||
           plays_like_go(record, size_is_stated);
}
