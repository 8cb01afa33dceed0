#include "engine/casual.h"

#include <math.h>

typedef struct {
    /* The chance, on each move, of noticing that the opponent is about to make... */
    double sees_five;
    double sees_open_four;
    double sees_fork; /* ...two threes at once */
    /* The chance of noticing that its own three can become an open four. */
    double sees_own_open_four;
    double watchfulness; /* what spoiling the opponent's lines is worth, beside building its own */
    double whim;         /* how far its opinion of a move strays, as a fraction */
    bool plans_forks;
} Character;

static const Character characters[] = {
    [GOMOKU_LEVEL_EASY] = {0.47, 0.08, 0.0, 0.50, 0.03, 0.55, false},
    [GOMOKU_LEVEL_NORMAL] = {0.88, 0.54, 0.0, 1.00, 0.42, 0.32, false},
    [GOMOKU_LEVEL_HARD] = {1.00, 0.945, 0.75, 1.00, 0.85, 0.10, true},
};

/* A lone four is worth less than an open three: it is blocked, and spent. */
static const double line_worth[GOMOKU_N_LINES] = {
    [GOMOKU_LINE_ONE] = 1,         [GOMOKU_LINE_OPEN_ONE] = 3,
    [GOMOKU_LINE_TWO] = 7,         [GOMOKU_LINE_OPEN_TWO_NARROW] = 16,
    [GOMOKU_LINE_OPEN_TWO] = 22,   [GOMOKU_LINE_OPEN_TWO_WIDE] = 25,
    [GOMOKU_LINE_THREE] = 22,      [GOMOKU_LINE_THREE_RICH] = 28,
    [GOMOKU_LINE_OPEN_THREE] = 40, [GOMOKU_LINE_OPEN_THREE_WIDE] = 50,
    [GOMOKU_LINE_FOUR] = 32,       [GOMOKU_LINE_TWO_FOURS] = 60,
    [GOMOKU_LINE_OPEN_FOUR] = 60,  [GOMOKU_LINE_FIVE] = 60,
};

/* What a move achieves. A more urgent move is always preferred, whatever its lines are worth. */
typedef enum {
    URGENCY_NONE,
    URGENCY_PREVENTS_DOUBLE_THREE,
    URGENCY_PREVENTS_FOUR_THREE,
    URGENCY_MAKES_DOUBLE_THREE,
    URGENCY_BLOCKS_ONE_OF_TWO_THREES,
    URGENCY_STOPS_OPEN_FOUR,
    URGENCY_MAKES_WINNING_FOUR,
    URGENCY_MAKES_OPEN_FOUR,
    URGENCY_BLOCKS_FIVE,
    URGENCY_MAKES_FIVE,
} Urgency;

/* What the player has noticed on this move. */
typedef struct {
    GomokuPatterns *board;
    const Character *character;
    GomokuColor me;
    GomokuColor opponent;
    bool sees_five;
    bool sees_open_four;
    bool sees_fork;
    bool sees_own_open_four;
} View;

static GomokuThreat legal_threat(GomokuPatterns *board, GomokuCell cell, GomokuColor color)
{
    return gomoku_patterns_is_forbidden(board, cell, color)
               ? GOMOKU_THREAT_NONE
               : gomoku_patterns_threat(board, cell, color);
}

static bool can_make(GomokuPatterns *board, GomokuColor color, GomokuThreat least)
{
    return gomoku_patterns_find(board, color, least) != GOMOKU_NO_CELL;
}

/* Whether the block of this four is forbidden, or leaves an open four to make. */
static bool four_wins(const View *view, GomokuCell cell)
{
    GomokuPatterns *board = view->board;
    gomoku_patterns_play(board, cell);
    const GomokuCell block = gomoku_patterns_find(board, view->me, GOMOKU_THREAT_FIVE);
    bool wins = gomoku_patterns_is_forbidden(board, block, view->opponent);
    if (!wins) {
        gomoku_patterns_play(board, block);
        wins = !can_make(board, view->opponent, GOMOKU_THREAT_FIVE) &&
               can_make(board, view->me, GOMOKU_THREAT_OPEN_FOUR);
        gomoku_patterns_undo(board);
    }
    gomoku_patterns_undo(board);
    return wins;
}

static bool stops_open_four(const View *view, GomokuCell cell)
{
    gomoku_patterns_play(view->board, cell);
    const bool stopped = !can_make(view->board, view->opponent, GOMOKU_THREAT_OPEN_FOUR);
    gomoku_patterns_undo(view->board);
    return stopped;
}

static Urgency judge_urgency(const View *view, GomokuCell cell)
{
    const GomokuThreat mine = gomoku_patterns_threat(view->board, cell, view->me);
    const GomokuThreat theirs = legal_threat(view->board, cell, view->opponent);
    const bool plans_forks = view->character->plans_forks;

    if (mine == GOMOKU_THREAT_FIVE)
        return URGENCY_MAKES_FIVE;
    if (theirs == GOMOKU_THREAT_FIVE && view->sees_five)
        return URGENCY_BLOCKS_FIVE;
    if (mine == GOMOKU_THREAT_OPEN_FOUR && view->sees_own_open_four)
        return URGENCY_MAKES_OPEN_FOUR;
    if (mine >= GOMOKU_THREAT_FOUR && plans_forks && four_wins(view, cell))
        return URGENCY_MAKES_WINNING_FOUR;
    if (view->sees_open_four && stops_open_four(view, cell))
        return URGENCY_STOPS_OPEN_FOUR;
    if (view->sees_open_four && theirs == GOMOKU_THREAT_OPEN_FOUR)
        return URGENCY_BLOCKS_ONE_OF_TWO_THREES;
    if (!plans_forks)
        return URGENCY_NONE;

    /* Two threes are too slow against a four-three, and a legal one under the ban is false. */
    if (mine == GOMOKU_THREAT_DOUBLE_THREE &&
        !(view->board->shapes[view->me][cell] & GOMOKU_SHAPE_SUSPECT) &&
        !can_make(view->board, view->opponent, GOMOKU_THREAT_FOUR_THREE))
        return URGENCY_MAKES_DOUBLE_THREE;
    if (theirs == GOMOKU_THREAT_FOUR_THREE)
        return URGENCY_PREVENTS_FOUR_THREE;
    if (theirs == GOMOKU_THREAT_DOUBLE_THREE && view->sees_fork)
        return URGENCY_PREVENTS_DOUBLE_THREE;
    return URGENCY_NONE;
}

static bool overlooks(const View *view, GomokuLine line)
{
    if (line == GOMOKU_LINE_FIVE)
        return !view->sees_five;
    return line >= GOMOKU_LINE_TWO_FOURS && !view->sees_open_four;
}

/* Lines that cross are worth more together than apart. */
static double judge_lines(const View *view, GomokuCell cell, GomokuColor color)
{
    const GomokuCross cross = gomoku_patterns_cross(view->board, cell, color);
    double sum = 0;
    double best = 0;
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
        const GomokuLine line = gomoku_cross_line(cross, direction);
        if (color == view->opponent && overlooks(view, line))
            continue;
        sum += line_worth[line];
        best = MAX(best, line_worth[line]);
    }
    return sum + (sum - best) / 2;
}

/* People play near the stones, and near the centre. */
static double judge_place(const GomokuPatterns *board, GomokuCell cell)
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

static double judge_worth(const View *view, GomokuCell cell, GRand *dice)
{
    const Character *character = view->character;
    double lines = judge_lines(view, cell, view->me);
    if (!gomoku_patterns_is_forbidden(view->board, cell, view->opponent))
        lines += character->watchfulness * judge_lines(view, cell, view->opponent);
    const double worth = lines + judge_place(view->board, cell);
    if (dice == NULL)
        return worth;

    /* With nothing to react to, a full whim would open anywhere on the board. */
    const bool opens = view->board->n_empty == view->board->rules.size * view->board->rules.size;
    const double whim = opens ? 0.04 : character->whim;
    return worth * (1 + g_rand_double_range(dice, -whim, whim));
}

static bool notices(GRand *dice, double chance)
{
    return dice == NULL || g_rand_double(dice) < chance;
}

typedef struct {
    GomokuCell cell;
    Urgency urgency;
    double worth;
} RankedMove;

static int compare_moves(gconstpointer a, gconstpointer b, G_GNUC_UNUSED gpointer data)
{
    const RankedMove *first = a;
    const RankedMove *second = b;
    if (first->urgency != second->urgency)
        return first->urgency > second->urgency ? -1 : 1;
    return (first->worth < second->worth) - (first->worth > second->worth);
}

/* The legal moves, best first. Without dice, the player overlooks nothing and has no whims. */
static int rank(GomokuPatterns *board, const Character *character, GRand *dice,
                GomokuCell cells[GOMOKU_MAX_STONES])
{
    View view = {.board = board, .character = character, .me = gomoku_patterns_turn(board)};
    view.opponent = gomoku_color_other(view.me);
    view.sees_five = notices(dice, character->sees_five);
    view.sees_open_four = notices(dice, character->sees_open_four) &&
                          !can_make(board, view.opponent, GOMOKU_THREAT_FIVE) &&
                          can_make(board, view.opponent, GOMOKU_THREAT_OPEN_FOUR);
    view.sees_fork = notices(dice, character->sees_fork);
    view.sees_own_open_four = notices(dice, character->sees_own_open_four);

    RankedMove moves[GOMOKU_MAX_STONES];
    const int n_empty = gomoku_patterns_collect(board, view.me, GOMOKU_THREAT_NONE, cells);
    int count = 0;
    for (int i = 0; i < n_empty; i++) {
        if (!gomoku_patterns_is_forbidden(board, cells[i], view.me))
            moves[count++] = (RankedMove){cells[i], judge_urgency(&view, cells[i]),
                                          judge_worth(&view, cells[i], dice)};
    }
    /* This sort is stable, so ties fall the same way everywhere. */
    g_qsort_with_data(moves, count, sizeof *moves, compare_moves, NULL);
    for (int i = 0; i < count; i++)
        cells[i] = moves[i].cell;
    return count;
}

GomokuCell gomoku_casual_choose(GomokuPatterns *board, GomokuLevel level, guint32 seed)
{
    /* With the position mixed in, one seed does not overlook the same thing on every move. */
    const guint64 hash = gomoku_patterns_frame(board)->hash;
    const guint32 seeds[] = {seed, (guint32)hash, (guint32)(hash >> 32)};
    g_autoptr(GRand) dice = g_rand_new_with_seed_array(seeds, G_N_ELEMENTS(seeds));
    GomokuCell cells[GOMOKU_MAX_STONES];
    return rank(board, &characters[level], dice, cells) > 0 ? cells[0] : GOMOKU_NO_CELL;
}

int gomoku_casual_rank(GomokuPatterns *board, GomokuCell cells[GOMOKU_MAX_STONES])
{
    return rank(board, &characters[GOMOKU_LEVEL_HARD], NULL, cells);
}
