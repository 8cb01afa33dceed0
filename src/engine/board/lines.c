#include "engine/board/lines.h"

/* One colour's view of a window is two masks, with the new stone at bit CENTRE. */
enum {
    CENTRE = GOMOKU_FAR_REACH,
    WIDTH = 2 * CENTRE + 1,
    N_VIEWS = 177147, /* 3 to the power of WIDTH */
    UNKNOWN = 0xff,
};

typedef struct {
    bool exact;
    int ternary[1 << WIDTH]; /* a mask's bits read as digits in base three */
    guint8 known[N_VIEWS];
} Classifier;

static Classifier *classifier_new(bool exact)
{
    Classifier *classifier = g_new(Classifier, 1);
    classifier->exact = exact;
    classifier->ternary[0] = 0;
    for (int mask = 1; mask < 1 << WIDTH; mask++)
        classifier->ternary[mask] = 3 * classifier->ternary[mask >> 1] + (mask & 1);
    memset(classifier->known, UNKNOWN, sizeof classifier->known);
    return classifier;
}

static int run_through_centre(unsigned own)
{
    int run = 1;
    for (int i = CENTRE + 1; i < WIDTH && (own >> i & 1); i++)
        run++;
    for (int i = CENTRE - 1; i >= 0 && (own >> i & 1); i--)
        run++;
    return run;
}

/* A line is named for the best that one more stone makes of it. */
static GomokuLineClass name_by_successors(const int next[GOMOKU_N_LINES], int run)
{
    if (next[GOMOKU_LINE_FIVE] >= 2)
        return run == 4 ? GOMOKU_LINE_OPEN_FOUR : GOMOKU_LINE_TWO_FOURS;
    if (next[GOMOKU_LINE_FIVE] == 1)
        return GOMOKU_LINE_FOUR;
    if (next[GOMOKU_LINE_OPEN_FOUR] > 0)
        return next[GOMOKU_LINE_OPEN_FOUR] > 1 ? GOMOKU_LINE_OPEN_THREE_WIDE
                                               : GOMOKU_LINE_OPEN_THREE;
    if (next[GOMOKU_LINE_TWO_FOURS] > 0 || next[GOMOKU_LINE_FOUR] > 2)
        return GOMOKU_LINE_THREE_RICH;
    if (next[GOMOKU_LINE_FOUR] > 0)
        return GOMOKU_LINE_THREE;

    const int open_threes = next[GOMOKU_LINE_OPEN_THREE] + next[GOMOKU_LINE_OPEN_THREE_WIDE];
    if (open_threes > 3)
        return GOMOKU_LINE_OPEN_TWO_WIDE;
    if (open_threes > 0)
        return open_threes == 3 ? GOMOKU_LINE_OPEN_TWO : GOMOKU_LINE_OPEN_TWO_NARROW;
    if (next[GOMOKU_LINE_THREE] || next[GOMOKU_LINE_THREE_RICH])
        return GOMOKU_LINE_TWO;
    if (next[GOMOKU_LINE_OPEN_TWO_NARROW] || next[GOMOKU_LINE_OPEN_TWO] ||
        next[GOMOKU_LINE_OPEN_TWO_WIDE])
        return GOMOKU_LINE_OPEN_ONE;
    return next[GOMOKU_LINE_TWO] ? GOMOKU_LINE_ONE : GOMOKU_LINE_DEAD;
}

static GomokuLineClass classify(Classifier *classifier, unsigned own, unsigned blocked)
{
    guint8 *known = &classifier->known[classifier->ternary[own] + 2 * classifier->ternary[blocked]];
    if (*known != UNKNOWN)
        return *known;

    const int run = run_through_centre(own);
    if (run >= 5) {
        *known = run > 5 && classifier->exact ? GOMOKU_LINE_OVERLINE : GOMOKU_LINE_FIVE;
        return *known;
    }

    int next[GOMOKU_N_LINES] = {0};
    for (int i = CENTRE - GOMOKU_NEAR_REACH; i <= CENTRE + GOMOKU_NEAR_REACH; i++) {
        if (!((own | blocked) >> i & 1))
            next[classify(classifier, own | 1U << i, blocked)]++;
    }
    *known = (guint8)name_by_successors(next, run);
    return *known;
}

/* One side of a window, as a mask of the points with each of a slot's two bits set. */
typedef struct {
    unsigned black_or_edge;
    unsigned white_or_edge;
} Side;

static Side unpack_side(unsigned slots, int reach)
{
    Side side = {0};
    for (int i = 0; i < reach; i++) {
        side.black_or_edge |= (slots >> (2 * i) & 1) << i;
        side.white_or_edge |= (slots >> (2 * i + 1) & 1) << i;
    }
    return side;
}

static void build_table(GomokuLineTable *table, bool black_exact, bool white_exact)
{
    const int reach = black_exact ? GOMOKU_FAR_REACH : GOMOKU_NEAR_REACH;
    const unsigned n_sides = 1U << (2 * reach);
    g_autofree Classifier *black = classifier_new(black_exact);
    g_autofree Classifier *white = classifier_new(white_exact);
    g_autofree Side *sides = g_new(Side, n_sides);
    for (unsigned slots = 0; slots < n_sides; slots++)
        sides[slots] = unpack_side(slots, reach);

    guint8 *lines = g_malloc(GOMOKU_N_LINE_WINDOWS(reach));
    for (unsigned high = 0; high < n_sides; high++) {
        for (unsigned low = 0; low < n_sides; low++) {
            const unsigned stops_white = sides[low].black_or_edge << (CENTRE - reach) |
                                         sides[high].black_or_edge << (CENTRE + 1);
            const unsigned stops_black = sides[low].white_or_edge << (CENTRE - reach) |
                                         sides[high].white_or_edge << (CENTRE + 1);
            const unsigned for_black =
                classify(black, (stops_white & ~stops_black) | 1U << CENTRE, stops_black);
            const unsigned for_white =
                classify(white, (stops_black & ~stops_white) | 1U << CENTRE, stops_white);
            lines[high * n_sides + low] = (guint8)(for_black | for_white << 4);
        }
    }
    *table = (GomokuLineTable){reach, lines};
}

const GomokuLineTable *gomoku_line_table_get(const GomokuRules *rules)
{
    /* Nobody needs exactly five, Black does, or both do. */
    static GomokuLineTable tables[3];
    static gsize built[3];

    const bool black_exact = gomoku_rules_need_exact_five(rules, GOMOKU_BLACK);
    const bool white_exact = gomoku_rules_need_exact_five(rules, GOMOKU_WHITE);
    const int index = black_exact + white_exact;
    if (g_once_init_enter(&built[index])) {
        build_table(&tables[index], black_exact, white_exact);
        g_once_init_leave(&built[index], 1);
    }
    return &tables[index];
}
