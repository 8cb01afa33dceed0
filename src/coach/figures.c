#include "coach/figures.h"

#include "rules/forbidden.h"

enum { N_ENDS = 2, FIVE = 5 };

/* One line through a stone that is on the board. */
typedef struct {
    GomokuBoard *board;
    GomokuPoint point;
    GomokuColor color;
    int direction;
} Line;

void gomoku_figures_add(GomokuFigures *figures, const GomokuFigure *figure)
{
    for (int i = 0; i < figures->count; i++) {
        if (memcmp(&figures->items[i], figure, sizeof *figure) == 0)
            return;
    }
    if (figures->count < GOMOKU_MAX_FIGURES)
        figures->items[figures->count++] = *figure;
}

int gomoku_figures_add_some(GomokuFigures *figures, const GomokuFigures *from,
                            GomokuFigureKind least, GomokuFigureKind most)
{
    for (int i = 0; i < from->count; i++) {
        if (from->items[i].kind >= least && from->items[i].kind <= most)
            gomoku_figures_add(figures, &from->items[i]);
    }
    return gomoku_figures_count(from, least, most);
}

int gomoku_figures_count(const GomokuFigures *figures, GomokuFigureKind least,
                         GomokuFigureKind most)
{
    int count = 0;
    for (int i = 0; i < figures->count; i++)
        count += figures->items[i].kind >= least && figures->items[i].kind <= most;
    return count;
}

static GomokuRow get_row(const Line *line, GomokuPoint through)
{
    return gomoku_board_get_row(line->board, through, line->color, line->direction);
}

static GomokuPoint get_end(const Line *line, GomokuRow row, int end)
{
    const int step = gomoku_direction_step(line->direction);
    return end == 0 ? row.first - step : row.last + step;
}

/* Trims the row to its stones. */
static GomokuFigure make_figure(const Line *line, GomokuFigureKind kind, GomokuRow row)
{
    const int step = gomoku_direction_step(line->direction);
    while (line->board->stones[row.first] != line->color)
        row.first += step;
    while (line->board->stones[row.last] != line->color)
        row.last -= step;
    return (GomokuFigure){kind, line->color, row.first, row.last, line->direction};
}

static bool add(GomokuFigures *figures, const Line *line, GomokuFigureKind kind, GomokuRow row)
{
    const GomokuFigure figure = make_figure(line, kind, row);
    gomoku_figures_add(figures, &figure);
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

static bool add_fours(GomokuFigures *figures, const Line *line)
{
    const GomokuRow row = get_row(line, line->point);
    if (is_open_four(line))
        return add(figures, line, GOMOKU_FIGURE_OPEN_FOUR, row);
    bool found = false;
    for (int i = 0; i < N_ENDS; i++) {
        const GomokuPoint end = get_end(line, row, i);
        if (completes(line, end))
            found = add(figures, line, GOMOKU_FIGURE_FOUR, get_row(line, end));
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
    return opens && gomoku_board_find_winning_row(board, point, line->color).length == 0 &&
           (line->color == GOMOKU_WHITE || gomoku_board_find_ban(board, point) == GOMOKU_BAN_NONE);
}

static bool add_three(GomokuFigures *figures, const Line *line)
{
    const GomokuRow row = get_row(line, line->point);
    for (int i = 0; i < N_ENDS; i++) {
        const GomokuPoint end = get_end(line, row, i);
        if (straightens(line, end))
            return add(figures, line,
                       row.length == 3 ? GOMOKU_FIGURE_OPEN_THREE : GOMOKU_FIGURE_SPLIT_THREE,
                       get_row(line, end));
    }
    return false;
}

/* How many stones five points hold, or 0 if they can never make a winning row. */
static int count_window(const Line *line, GomokuRow window)
{
    const GomokuBoard *board = line->board;
    if (gomoku_rules_need_exact_five(&board->rules, line->color) &&
        (gomoku_board_holds(board, get_end(line, window, 0), line->color) ||
         gomoku_board_holds(board, get_end(line, window, 1), line->color)))
        return 0;
    int count = 0;
    for (int i = 0; i < FIVE; i++) {
        const GomokuPoint point = window.first + i * gomoku_direction_step(line->direction);
        if (gomoku_board_holds(board, point, line->color))
            count++;
        else if (!gomoku_board_holds(board, point, GOMOKU_EMPTY))
            return 0;
    }
    return count;
}

static void add_fullest_window(GomokuFigures *figures, const Line *line)
{
    const int step = gomoku_direction_step(line->direction);
    GomokuRow fullest = {0};
    int most = 0;
    for (int i = 0; i < FIVE; i++) {
        const GomokuRow window = {line->point - i * step, line->point + (FIVE - 1 - i) * step,
                                  FIVE};
        const int count = count_window(line, window);
        fullest = count > most ? window : fullest;
        most = MAX(most, count);
    }
    if (most > 0)
        add(figures, line, GOMOKU_FIGURE_LINE, fullest);
}

GomokuFigures gomoku_figures_through(const GomokuBoard *board, GomokuPoint point, GomokuColor color)
{
    GomokuFigures figures = {0};
    GomokuBoard scratch = *board;
    scratch.stones[point] = (guint8)color;
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
        const Line line = {&scratch, point, color, direction};
        const GomokuRow row = get_row(&line, point);
        if (gomoku_board_wins_along(&scratch, point, color, direction))
            add(&figures, &line, GOMOKU_FIGURE_FIVE, row);
        else if (row.length > FIVE)
            add(&figures, &line, GOMOKU_FIGURE_OVERLINE, row);
        else if (!add_fours(&figures, &line) && !add_three(&figures, &line))
            add_fullest_window(&figures, &line);
    }
    return figures;
}

GomokuFigures gomoku_figures_behind_ban(const GomokuGame *game, GomokuPoint point)
{
    GomokuFigures rows = {0};
    const GomokuBan ban = gomoku_game_get_ban(game, point);
    if (ban == GOMOKU_BAN_NONE)
        return rows;

    const GomokuFigures all = gomoku_figures_through(&game->board, point, GOMOKU_BLACK);
    if (ban == GOMOKU_BAN_OVERLINE)
        gomoku_figures_add_some(&rows, &all, GOMOKU_FIGURE_OVERLINE, GOMOKU_FIGURE_OVERLINE);
    else if (ban == GOMOKU_BAN_DOUBLE_FOUR)
        gomoku_figures_add_some(&rows, &all, GOMOKU_FIGURE_FOUR, GOMOKU_FIGURE_OPEN_FOUR);
    else
        gomoku_figures_add_some(&rows, &all, GOMOKU_FIGURE_SPLIT_THREE, GOMOKU_FIGURE_OPEN_THREE);
    return rows;
}
