#include "rules/shapes.h"

enum { N_ENDS = 2, FIVE = 5 };

/* One line through a stone that is on the board. */
typedef struct {
    GomokuBoard *board;
    GomokuPoint point;
    GomokuColor color;
    int direction;
    bool checks_bans; /* without it, a three counts even if its owner may not straighten it */
} Line;

void gomoku_shapes_add(GomokuShapes *shapes, const GomokuShape *shape)
{
    for (int i = 0; i < shapes->count; i++) {
        if (memcmp(&shapes->items[i], shape, sizeof *shape) == 0)
            return;
    }
    if (shapes->count < GOMOKU_MAX_SHAPES)
        shapes->items[shapes->count++] = *shape;
}

int gomoku_shapes_add_kinds(GomokuShapes *shapes, const GomokuShapes *from, GomokuShapeKind least,
                            GomokuShapeKind most)
{
    for (int i = 0; i < from->count; i++) {
        if (from->items[i].kind >= least && from->items[i].kind <= most)
            gomoku_shapes_add(shapes, &from->items[i]);
    }
    return gomoku_shapes_count(from, least, most);
}

int gomoku_shapes_count(const GomokuShapes *shapes, GomokuShapeKind least, GomokuShapeKind most)
{
    int count = 0;
    for (int i = 0; i < shapes->count; i++)
        count += shapes->items[i].kind >= least && shapes->items[i].kind <= most;
    return count;
}

static GomokuRow get_row(const Line *line, GomokuPoint through)
{
    return gomoku_board_get_row(line->board, through, line->color, line->direction);
}

/* Only the points just past a row can lengthen it, so only they can complete or straighten it. */
static GomokuPoint get_end(const Line *line, GomokuRow row, int end)
{
    const int step = gomoku_direction_step(line->direction);
    return end == 0 ? row.first - step : row.last + step;
}

/* Adds the row, trimmed to its stones, and returns true. */
static bool add(GomokuShapes *shapes, const Line *line, GomokuShapeKind kind, GomokuRow row)
{
    const int step = gomoku_direction_step(line->direction);
    while (line->board->stones[row.first] != line->color)
        row.first += step;
    while (line->board->stones[row.last] != line->color)
        row.last -= step;
    gomoku_shapes_add(shapes,
                      &(GomokuShape){kind, line->color, row.first, row.last, line->direction});
    return true;
}

static bool completes(const Line *line, GomokuPoint point)
{
    return gomoku_board_holds(line->board, point, GOMOKU_EMPTY) &&
           gomoku_board_wins_along(line->board, point, line->color, line->direction);
}

static bool is_open_four(const Line *line)
{
    const GomokuRow row = get_row(line, line->point);
    return row.length == 4 && completes(line, get_end(line, row, 0)) &&
           completes(line, get_end(line, row, 1));
}

static bool add_fours(GomokuShapes *shapes, const Line *line)
{
    const GomokuRow row = get_row(line, line->point);
    if (is_open_four(line))
        return add(shapes, line, GOMOKU_SHAPE_OPEN_FOUR, row);
    bool found = false;
    for (int i = 0; i < N_ENDS; i++) {
        const GomokuPoint end = get_end(line, row, i);
        if (completes(line, end))
            found = add(shapes, line, GOMOKU_SHAPE_FOUR, get_row(line, end));
    }
    return found;
}

static bool straightens(const Line *line, GomokuPoint point)
{
    GomokuBoard *board = line->board;
    if (!gomoku_board_holds(board, point, GOMOKU_EMPTY))
        return false;
    board->stones[point] = (guint8)line->color;
    const bool opens = is_open_four(line);
    board->stones[point] = GOMOKU_EMPTY;
    return opens && !gomoku_board_makes_five(board, point, line->color) &&
           (!line->checks_bans ||
            gomoku_board_find_ban(board, point, line->color) == GOMOKU_BAN_NONE);
}

static bool add_three(GomokuShapes *shapes, const Line *line)
{
    const GomokuRow row = get_row(line, line->point);
    for (int i = 0; i < N_ENDS; i++) {
        const GomokuPoint end = get_end(line, row, i);
        if (straightens(line, end))
            return add(shapes, line,
                       row.length == 3 ? GOMOKU_SHAPE_OPEN_THREE : GOMOKU_SHAPE_SPLIT_THREE,
                       get_row(line, end));
    }
    return false;
}

static GomokuRow scan_window(const GomokuBoard *board, GomokuPoint start, GomokuColor color,
                             int step)
{
    GomokuRow stones = {0};
    if (gomoku_rules_need_exact_five(&board->rules, color) &&
        (gomoku_board_holds(board, start - step, color) ||
         gomoku_board_holds(board, start + FIVE * step, color)))
        return stones;
    for (int i = 0; i < FIVE; i++) {
        const GomokuPoint point = start + i * step;
        if (gomoku_board_holds(board, point, color))
            stones =
                (GomokuRow){stones.length == 0 ? point : stones.first, point, stones.length + 1};
        else if (!gomoku_board_holds(board, point, GOMOKU_EMPTY))
            return (GomokuRow){0};
    }
    return stones;
}

GomokuRow gomoku_board_find_fullest_window(const GomokuBoard *board, GomokuPoint point,
                                           GomokuColor color, int direction)
{
    const int step = gomoku_direction_step(direction);
    GomokuRow fullest = {0};
    for (int i = 0; i < FIVE; i++) {
        const GomokuRow stones = scan_window(board, point - i * step, color, step);
        fullest = stones.length > fullest.length ? stones : fullest;
    }
    return fullest;
}

/* A quick look leaves out mere lines, and takes whatever looks like a three for one. */
static GomokuShapes find_shapes(const GomokuBoard *board, GomokuPoint point, GomokuColor color,
                                bool is_quick)
{
    GomokuShapes shapes = {0};
    GomokuBoard scratch = *board;
    scratch.stones[point] = (guint8)color;
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
        const Line line = {&scratch, point, color, direction, !is_quick};
        const GomokuRow row = get_row(&line, point);
        if (row.length >= FIVE) {
            const bool wins = gomoku_board_wins_along(&scratch, point, color, direction);
            add(&shapes, &line, wins ? GOMOKU_SHAPE_FIVE : GOMOKU_SHAPE_OVERLINE, row);
        } else if (!add_fours(&shapes, &line) && !add_three(&shapes, &line) && !is_quick) {
            const GomokuRow stones =
                gomoku_board_find_fullest_window(&scratch, point, color, direction);
            if (stones.length > 0)
                add(&shapes, &line, GOMOKU_SHAPE_LINE, stones);
        }
    }
    return shapes;
}

GomokuShapes gomoku_shapes_through(const GomokuBoard *board, GomokuPoint point, GomokuColor color)
{
    return find_shapes(board, point, color, false);
}

/* In the order in which they are tested. */
static const struct {
    GomokuBan ban;
    GomokuShapeKind least;
    GomokuShapeKind most;
    int count;
} bans[] = {
    {GOMOKU_BAN_OVERLINE, GOMOKU_SHAPE_OVERLINE, GOMOKU_SHAPE_OVERLINE, 1},
    {GOMOKU_BAN_DOUBLE_FOUR, GOMOKU_SHAPE_FOUR, GOMOKU_SHAPE_OPEN_FOUR, 2},
    {GOMOKU_BAN_DOUBLE_THREE, GOMOKU_SHAPE_SPLIT_THREE, GOMOKU_SHAPE_OPEN_THREE, 2},
};

/* Adds the shapes that are to blame to `causes`, unless that is NULL. */
static GomokuBan find_ban(const GomokuBoard *board, GomokuPoint point, GomokuColor color,
                          bool is_quick, GomokuShapes *causes)
{
    const GomokuShapes shapes = find_shapes(board, point, color, is_quick);
    if (gomoku_shapes_count(&shapes, GOMOKU_SHAPE_FIVE, GOMOKU_SHAPE_FIVE) > 0)
        return GOMOKU_BAN_NONE;
    for (size_t i = 0; i < G_N_ELEMENTS(bans); i++) {
        if ((gomoku_rules_get_bans(&board->rules, color) & bans[i].ban) &&
            gomoku_shapes_count(&shapes, bans[i].least, bans[i].most) >= bans[i].count) {
            if (causes != NULL)
                gomoku_shapes_add_kinds(causes, &shapes, bans[i].least, bans[i].most);
            return bans[i].ban;
        }
    }
    return GOMOKU_BAN_NONE;
}

/* To be banned, a colour needs two stones within reach on each of two lines, or four on one. */
static bool has_stones_for_ban(const GomokuBoard *board, GomokuPoint point, GomokuColor color)
{
    int n_pairs = 0;
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
        int n_stones = 0;
        for (int side = -1; side <= 1; side += 2) {
            for (int distance = 1; distance < 5; distance++) {
                const GomokuPoint near = point + side * distance * gomoku_direction_step(direction);
                if (!gomoku_point_is_on_board(near, board->rules.size) ||
                    board->stones[near] == gomoku_color_other(color))
                    break;
                n_stones += board->stones[near] == color;
            }
        }
        n_pairs += n_stones / 2;
    }
    return n_pairs >= 2;
}

GomokuBan gomoku_board_find_ban(const GomokuBoard *board, GomokuPoint point, GomokuColor color)
{
    if (!gomoku_rules_bind(&board->rules, color) ||
        !gomoku_board_holds(board, point, GOMOKU_EMPTY) || !has_stones_for_ban(board, point, color))
        return GOMOKU_BAN_NONE;
    /* Testing a three recurses, so it waits until there seem to be two. */
    const GomokuBan ban = find_ban(board, point, color, true, NULL);
    return ban == GOMOKU_BAN_DOUBLE_THREE ? find_ban(board, point, color, false, NULL) : ban;
}

GomokuShapes gomoku_shapes_of_ban(const GomokuBoard *board, GomokuPoint point, GomokuColor color)
{
    GomokuShapes causes = {0};
    if (gomoku_board_holds(board, point, GOMOKU_EMPTY))
        find_ban(board, point, color, false, &causes);
    return causes;
}
