#include "engine/levels.h"

#include "engine/search/root.h"
#include "rules/point-list.h"

#include <math.h>

typedef struct {
    /* The chance, on each move, of noticing that the opponent is about to make... */
    double sees_five;
    double sees_open_four;
    double sees_fork; /* ...two threes at once */
    /* The chance of noticing that its own three can become an open four. */
    double sees_own_open_four;
    double
        defence_weight; /* the weight of blocking the opponent's lines, against building its own */
    double noise;       /* the most that a move's score varies, as a fraction */
    bool plans_forks;
} Attention;

/* On each move a rung either reads ahead, or plays what it sees at a glance. */
typedef struct {
    Attention attention;
    double reads; /* the chance that it reads ahead */
    int nodes;
    bool plays_best; /* otherwise it picks at random among moves that score nearly as well */
    bool uses_network;
} Style;

static const Style styles[GOMOKU_RUNG_MASTER] = {
    [GOMOKU_RUNG_EASY] = {.attention = {0.47, 0.08, 0.0, 0.50, 0.03, 0.55, false}},
    {.attention = {0.67, 0.28, 0.0, 0.74, 0.20, 0.45, false}},
    [GOMOKU_RUNG_NORMAL] = {.attention = {0.88, 0.54, 0.0, 1.00, 0.42, 0.32, false}},
    {.attention = {0.98, 0.78, 0.20, 1.00, 0.64, 0.22, true}},
    [GOMOKU_RUNG_HARD] = {.attention = {1.00, 0.945, 0.75, 1.00, 0.85, 0.10, true}},
    {.attention = {1.00, 0.97, 0.85, 1.00, 0.85, 0.10, true}, .reads = 0.30, .nodes = 100},
    {.attention = {1.00, 0.99, 0.95, 1.00, 0.85, 0.10, true}, .reads = 0.65, .nodes = 100},
    [GOMOKU_RUNG_EXPERT] = {.reads = 1, .nodes = 100, .plays_best = true},
    {.reads = 1, .nodes = 200},
    {.reads = 1, .nodes = 430},
    {.reads = 1, .nodes = 880},
    {.reads = 1, .nodes = 1750},
    {.reads = 1, .nodes = 3600},
    {.reads = 1, .nodes = 8000},
    {.reads = 1, .nodes = 20000},
    {.reads = 1, .nodes = 56000},
    {.reads = 1, .nodes = 6000, .uses_network = true},
    {.reads = 1, .nodes = 26000, .uses_network = true},
    {.reads = 1, .nodes = 130000, .uses_network = true},
};

enum { MIN_TABLE_BYTES = 64 << 10, TABLE_BYTES_PER_NODE = 32, VARIED_STONES = 4, VARIETY = 40 };

/* A lone four scores less than an open three, since it is blocked at once. */
static const double line_scores[GOMOKU_N_LINES] = {
    [GOMOKU_LINE_ONE] = 1,         [GOMOKU_LINE_OPEN_ONE] = 3,
    [GOMOKU_LINE_TWO] = 7,         [GOMOKU_LINE_OPEN_TWO_NARROW] = 16,
    [GOMOKU_LINE_OPEN_TWO] = 22,   [GOMOKU_LINE_OPEN_TWO_WIDE] = 25,
    [GOMOKU_LINE_THREE] = 22,      [GOMOKU_LINE_THREE_RICH] = 28,
    [GOMOKU_LINE_OPEN_THREE] = 40, [GOMOKU_LINE_OPEN_THREE_WIDE] = 50,
    [GOMOKU_LINE_FOUR] = 32,       [GOMOKU_LINE_TWO_FOURS] = 60,
    [GOMOKU_LINE_OPEN_FOUR] = 60,  [GOMOKU_LINE_FIVE] = 60,
};

/* What a move achieves. A higher priority always wins, whatever the score. */
typedef enum {
    PRIORITY_NONE,
    PRIORITY_PREVENTS_DOUBLE_THREE,
    PRIORITY_PREVENTS_FOUR_THREE,
    PRIORITY_MAKES_DOUBLE_THREE,
    PRIORITY_BLOCKS_ONE_OF_TWO_THREES,
    PRIORITY_STOPS_OPEN_FOUR,
    PRIORITY_MAKES_WINNING_FOUR,
    PRIORITY_MAKES_OPEN_FOUR,
    PRIORITY_BLOCKS_FIVE,
    PRIORITY_MAKES_FIVE,
} Priority;

/* What the player has noticed on this move. */
typedef struct {
    GomokuPosition *board;
    const Attention *attention;
    GomokuColor me;
    GomokuColor opponent;
    bool sees_five;
    bool sees_open_four;
    bool sees_fork;
    bool sees_own_open_four;
} View;

static GomokuThreat legal_threat(GomokuPosition *board, GomokuCell cell, GomokuColor color)
{
    return gomoku_position_is_forbidden(board, cell, color)
               ? GOMOKU_THREAT_NONE
               : gomoku_position_threat(board, cell, color);
}

static bool can_make(GomokuPosition *board, GomokuColor color, GomokuThreat least)
{
    return gomoku_position_find(board, color, least) != GOMOKU_NO_CELL;
}

/* Whether the block of this four is forbidden, or leaves an open four to make. */
static bool four_wins(const View *view, GomokuCell cell)
{
    GomokuPosition *board = view->board;
    gomoku_position_play(board, cell);
    const GomokuCell block = gomoku_position_find(board, view->me, GOMOKU_THREAT_FIVE);
    bool wins = gomoku_position_is_forbidden(board, block, view->opponent);
    if (!wins) {
        gomoku_position_play(board, block);
        wins = !can_make(board, view->opponent, GOMOKU_THREAT_FIVE) &&
               can_make(board, view->me, GOMOKU_THREAT_OPEN_FOUR);
        gomoku_position_undo(board);
    }
    gomoku_position_undo(board);
    return wins;
}

static bool stops_open_four(const View *view, GomokuCell cell)
{
    gomoku_position_play(view->board, cell);
    const bool stopped = !can_make(view->board, view->opponent, GOMOKU_THREAT_OPEN_FOUR);
    gomoku_position_undo(view->board);
    return stopped;
}

static Priority get_priority(const View *view, GomokuCell cell)
{
    const GomokuThreat mine = gomoku_position_threat(view->board, cell, view->me);
    const GomokuThreat theirs = legal_threat(view->board, cell, view->opponent);
    const bool plans_forks = view->attention->plans_forks;

    if (mine == GOMOKU_THREAT_FIVE)
        return PRIORITY_MAKES_FIVE;
    if (theirs == GOMOKU_THREAT_FIVE && view->sees_five)
        return PRIORITY_BLOCKS_FIVE;
    if (mine == GOMOKU_THREAT_OPEN_FOUR && view->sees_own_open_four)
        return PRIORITY_MAKES_OPEN_FOUR;
    if (mine >= GOMOKU_THREAT_FOUR && plans_forks && four_wins(view, cell))
        return PRIORITY_MAKES_WINNING_FOUR;
    if (view->sees_open_four && stops_open_four(view, cell))
        return PRIORITY_STOPS_OPEN_FOUR;
    if (view->sees_open_four && theirs == GOMOKU_THREAT_OPEN_FOUR)
        return PRIORITY_BLOCKS_ONE_OF_TWO_THREES;
    if (!plans_forks)
        return PRIORITY_NONE;

    /* Two threes are too slow against a four-three. Under the ban, a legal double-three has a false
     * three. */
    if (mine == GOMOKU_THREAT_DOUBLE_THREE &&
        !(view->board->patterns[view->me][cell] & GOMOKU_PATTERN_MAYBE_FORBIDDEN) &&
        !can_make(view->board, view->opponent, GOMOKU_THREAT_FOUR_THREE))
        return PRIORITY_MAKES_DOUBLE_THREE;
    if (theirs == GOMOKU_THREAT_FOUR_THREE)
        return PRIORITY_PREVENTS_FOUR_THREE;
    if (theirs == GOMOKU_THREAT_DOUBLE_THREE && view->sees_fork)
        return PRIORITY_PREVENTS_DOUBLE_THREE;
    return PRIORITY_NONE;
}

static bool overlooks(const View *view, GomokuLineClass line)
{
    if (line == GOMOKU_LINE_FIVE)
        return !view->sees_five;
    return line >= GOMOKU_LINE_TWO_FOURS && !view->sees_open_four;
}

/* Lines that cross are worth more together than apart. */
static double score_lines(const View *view, GomokuCell cell, GomokuColor color)
{
    const GomokuCross cross = gomoku_position_cross(view->board, cell, color);
    double sum = 0;
    double best = 0;
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
        const GomokuLineClass line = gomoku_cross_line(cross, direction);
        if (color == view->opponent && overlooks(view, line))
            continue;
        sum += line_scores[line];
        best = MAX(best, line_scores[line]);
    }
    return sum + (sum - best) / 2;
}

/* People play near the stones, and near the centre. */
static double score_place(const GomokuPosition *board, GomokuCell cell)
{
    int neighbours = 0;
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
        for (int sign = -1; sign <= 1; sign += 2) {
            const GomokuSlot slot = board->slots[cell + sign * gomoku_direction_step(direction)];
            neighbours += slot == GOMOKU_SLOT_BLACK || slot == GOMOKU_SLOT_WHITE;
        }
    }
    const GomokuPoint point = gomoku_cell_to_point(cell);
    const double middle = (board->rules.size - 1) / 2.0;
    const double distance =
        hypot(gomoku_point_column(point) - middle, gomoku_point_row(point) - middle);
    return (neighbours > 0 ? 10 + neighbours : 0) + 12 / (3 + distance);
}

static double score_move(const View *view, GomokuCell cell, GRand *rng)
{
    const Attention *attention = view->attention;
    double lines = score_lines(view, cell, view->me);
    if (!gomoku_position_is_forbidden(view->board, cell, view->opponent))
        lines += attention->defence_weight * score_lines(view, cell, view->opponent);
    const double score = lines + score_place(view->board, cell);
    if (rng == NULL)
        return score;

    /* On an empty board, full noise would put the first stone anywhere. */
    const bool opens = view->board->n_empty == view->board->rules.size * view->board->rules.size;
    const double noise = opens ? 0.04 : attention->noise;
    return score * (1 + g_rand_double_range(rng, -noise, noise));
}

static bool notices(GRand *rng, double chance)
{
    return rng == NULL || g_rand_double(rng) < chance;
}

typedef struct {
    GomokuCell cell;
    Priority priority;
    double score;
} RankedMove;

static int compare_moves(gconstpointer a, gconstpointer b, G_GNUC_UNUSED gpointer data)
{
    const RankedMove *first = a;
    const RankedMove *second = b;
    if (first->priority != second->priority)
        return first->priority > second->priority ? -1 : 1;
    return (first->score < second->score) - (first->score > second->score);
}

/* The legal moves, best first. With no `rng`, the player overlooks nothing and adds no noise. */
static int rank(GomokuPosition *board, const Attention *attention, GRand *rng,
                GomokuCell cells[GOMOKU_MAX_STONES])
{
    View view = {.board = board, .attention = attention, .me = gomoku_position_turn(board)};
    view.opponent = gomoku_color_other(view.me);
    view.sees_five = notices(rng, attention->sees_five);
    view.sees_open_four = notices(rng, attention->sees_open_four) &&
                          !can_make(board, view.opponent, GOMOKU_THREAT_FIVE) &&
                          can_make(board, view.opponent, GOMOKU_THREAT_OPEN_FOUR);
    view.sees_fork = notices(rng, attention->sees_fork);
    view.sees_own_open_four = notices(rng, attention->sees_own_open_four);

    RankedMove moves[GOMOKU_MAX_STONES];
    const int n_empty = gomoku_position_collect(board, view.me, GOMOKU_THREAT_NONE, cells);
    int count = 0;
    for (int i = 0; i < n_empty; i++) {
        if (!gomoku_position_is_forbidden(board, cells[i], view.me))
            moves[count++] = (RankedMove){cells[i], get_priority(&view, cells[i]),
                                          score_move(&view, cells[i], rng)};
    }
    /* This sort is stable, so ties fall the same way everywhere. */
    g_qsort_with_data(moves, count, sizeof *moves, compare_moves, NULL);
    for (int i = 0; i < count; i++)
        cells[i] = moves[i].cell;
    return count;
}

/* With one thread and a fresh table, it plays the same on every machine. */
static GomokuPoint read_ahead(GomokuThreadPool *pool, GomokuWorker *worker, const GomokuGame *game,
                              const Style *style, GomokuRequest request)
{
    g_autoptr(GomokuTranspositionTable) table =
        gomoku_tt_new(MAX(MIN_TABLE_BYTES, (gsize)style->nodes * TABLE_BYTES_PER_NODE));
    const GomokuNetwork *network = style->uses_network ? gomoku_network_get() : NULL;
    request.limits.max_nodes = style->nodes;
    /* The pool's search varies the first moves itself. */
    if (style->plays_best || gomoku_board_count_stones(&game->board) < VARIED_STONES)
        return gomoku_thread_pool_search(pool, worker, game, table, network, &request).move;
    gomoku_worker_start(worker, game, table, network, &request.limits);
    const GomokuRootOptions options = {.variety = VARIETY,
                                       .seed = request.seed + game->n_moves,
                                       .left_out = request.left_out,
                                       .n_left_out = request.n_left_out};
    return gomoku_root_search(worker, &options).move;
}

GomokuPoint gomoku_levels_choose(GomokuThreadPool *pool, GomokuWorker *worker,
                                 const GomokuGame *game, GomokuRung rung,
                                 const GomokuRequest *request)
{
    const Style *style = &styles[rung];
    if (style->reads == 1)
        return read_ahead(pool, worker, game, style, *request);

    /* With the position mixed in, one seed does not overlook the same thing on every move. */
    gomoku_position_load(&worker->board, game);
    const guint64 hash = gomoku_position_frame(&worker->board)->hash;
    const guint32 seeds[] = {request->seed, (guint32)hash, (guint32)(hash >> 32)};
    g_autoptr(GRand) rng = g_rand_new_with_seed_array(seeds, G_N_ELEMENTS(seeds));
    if (style->reads > 0 && notices(rng, style->reads))
        return read_ahead(pool, worker, game, style, *request);
    GomokuCell cells[GOMOKU_MAX_STONES];
    const int count = rank(&worker->board, &style->attention, rng, cells);
    for (int i = 0; i < count; i++) {
        if (!gomoku_point_is_among(gomoku_cell_to_point(cells[i]), request->left_out,
                                   request->n_left_out))
            return gomoku_cell_to_point(cells[i]);
    }
    return GOMOKU_PASS;
}

int gomoku_levels_rank(GomokuPosition *board, GomokuCell cells[GOMOKU_MAX_STONES])
{
    return rank(board, &styles[GOMOKU_RUNG_HARD].attention, NULL, cells);
}
