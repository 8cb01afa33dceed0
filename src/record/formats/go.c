#include "record/formats/go.h"

#include "record/tree.h"

enum { GO_SIZE = 19, LONGEST_GAME = 1000, OPENING_LENGTH = 6, CORNER_LINES = 5 };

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

/* What the main line shows. */
typedef struct {
    int n_moves;
    int first_five;      /* that move's number, or 0 */
    bool has_capture;    /* stones get surrounded in five in a row too */
    bool reuses_a_point; /* after a capture */
    bool leaves_15x15;
    bool opens_near_edge;
} Play;

static Play watch_play(const GomokuRecord *record, int size)
{
    GomokuRules rules = gomoku_rules_from_preset(GOMOKU_PRESET_FREESTYLE);
    rules.size = size;
    GomokuBoard board;
    gomoku_board_init(&board, &rules);
    Play play = {0};
    for (const GomokuNode *node = record->root; node != NULL && play.n_moves < LONGEST_GAME;
         node = node->first_child) {
        const GomokuPoint point = gomoku_node_get_move(node, size);
        if (point < 0)
            continue;
        const GomokuColor color = gomoku_node_get_mover(node);
        const int column = gomoku_point_column(point);
        const int from_top = size - 1 - gomoku_point_row(point);
        const int margin = MIN(MIN(column, from_top), size - 1 - MAX(column, from_top));
        play.opens_near_edge |= play.n_moves++ < OPENING_LENGTH && margin < CORNER_LINES;
        play.leaves_15x15 |= MAX(column, from_top) >= GOMOKU_STANDARD_SIZE;
        play.reuses_a_point |= play.has_capture && board.stones[point] != GOMOKU_EMPTY;
        board.stones[point] = (guint8)color;
        play.has_capture = play.has_capture || captures(&board, point, gomoku_color_other(color));
        if (play.first_five == 0 && gomoku_board_makes_five(&board, point, color))
            play.first_five = play.n_moves;
    }
    return play;
}

static double get_number(const GomokuRecord *record, const char *name)
{
    const char *value = gomoku_node_get(record->root, name);
    return value != NULL ? g_ascii_strtod(value, NULL) : 0;
}

bool gomoku_record_has_go_rules(const GomokuRecord *record)
{
    static const char *const go_rules[] = {"japanese",     "chinese", "korean",      "aga",
                                           "nz",           "goe",     "new zealand", "ing",
                                           "tromp-taylor", NULL};
    const char *stated = gomoku_node_get(record->root, "RU");
    g_autofree char *rules = g_strstrip(g_ascii_strdown(stated != NULL ? stated : "", -1));
    return g_strv_contains(go_rules, rules);
}

/* Some five-in-a-row programs write a win as "B+1". */
static bool was_counted(const GomokuRecord *record)
{
    const char *result = gomoku_node_get(record->root, "RE");
    const char *plus = result != NULL ? strchr(result, '+') : NULL;
    const double points = plus != NULL ? g_ascii_strtod(plus + 1, NULL) : 0;
    return points != 0 && points != 1;
}

bool gomoku_record_is_go(const GomokuRecord *record, int size)
{
    const bool has_go_rules = gomoku_record_has_go_rules(record);
    const bool size_is_stated = gomoku_node_get(record->root, "SZ") != NULL;
    if (!has_go_rules && size_is_stated && size != GO_SIZE)
        return false;
    if (get_number(record, "HA") >= 2)
        return true;
    const Play play = watch_play(record, size_is_stated ? size : GO_SIZE);
    const bool is_suspect = has_go_rules || get_number(record, "KM") != 0 ||
                            (play.has_capture && (size_is_stated || play.leaves_15x15));
    if (!is_suspect || was_counted(record) || play.reuses_a_point)
        return is_suspect;

    /* Go editors write their komi and rules for any game, so the moves decide. Five in a row ends
     * with its first five. Without one, it is on 15×15 or opens in the middle, unlike Go. */
    if (play.first_five > 0)
        return play.first_five != play.n_moves;
    return !(size_is_stated && size == GOMOKU_STANDARD_SIZE) &&
           (play.n_moves == 0 || play.opens_near_edge);
}
