#include "lab/network/factors.h"

enum {
    REACH = GOMOKU_NEAR_REACH,
    /* A span is five points in a row that include the centre. */
    FIRST_SPAN = GOMOKU_N_ROWS,
    FIRST_LINE_PAIR = FIRST_SPAN + (REACH + 1) * GOMOKU_N_SIDE_CODES,
    FIRST_TERM = FIRST_LINE_PAIR + GOMOKU_N_LINES * GOMOKU_N_LINES,
    FIRST_BANNED_TERM = FIRST_TERM + 2 * GOMOKU_N_TERMS,
};

const int gomoku_n_factors = FIRST_BANNED_TERM + 2 * GOMOKU_N_TERMS;

static void add(GomokuRowFactors *factors, int factor)
{
    factors->items[factors->count++] = factor;
}

/* A side lists its slots from the nearest. Beyond an edge there can be only edge. */
static bool is_possible(unsigned side)
{
    for (int i = 1; i < REACH; i++) {
        if ((side >> (2 * i - 2) & 3) == GOMOKU_SLOT_EDGE &&
            (side >> (2 * i) & 3) != GOMOKU_SLOT_EDGE)
            return false;
    }
    return true;
}

static int code_span(unsigned first, unsigned second, int n_first)
{
    const int n_second = REACH - n_first;
    return n_first * GOMOKU_N_SIDE_CODES +
           (int)((first & ((1U << (2 * n_first)) - 1)) << (2 * n_second) |
                 (second & ((1U << (2 * n_second)) - 1)));
}

static int find_row(unsigned below, unsigned above)
{
    return gomoku_side_index(below, GOMOKU_BLACK) * GOMOKU_N_SIDES +
           gomoku_side_index(above, GOMOKU_BLACK);
}

static void list_window(GomokuRowFactors *all, const guint8 *lines, unsigned below, unsigned above)
{
    GomokuRowFactors *factors = &all[find_row(below, above)];
    add(factors, MIN(find_row(below, above), find_row(above, below)));
    for (int n_below = 0; n_below <= REACH; n_below++)
        add(factors, FIRST_SPAN + MIN(code_span(below, above, n_below),
                                      code_span(above, below, REACH - n_below)));
    add(factors, FIRST_LINE_PAIR + lines[gomoku_side_reverse(below) | above << (2 * REACH)]);
}

static void add_terms(GomokuRowFactors *factors, int first, GomokuCross cross, unsigned bans)
{
    int terms[GOMOKU_MAX_TERMS];
    const int count = gomoku_list_terms(cross, gomoku_pattern_table_get(bans)[cross], terms);
    for (int i = 0; i < count; i++)
        add(factors, first + terms[i]);
}

static void list_pattern(GomokuRowFactors *all, GomokuCross cross, bool is_banned, int view)
{
    const GomokuPattern pattern = gomoku_pattern_table_get(GOMOKU_BAN_NONE)[cross];
    GomokuRowFactors *factors = &all[gomoku_pattern_row(pattern, is_banned) + view];
    if (factors->count > 0)
        return;
    add(factors, gomoku_pattern_row(pattern, false) + view);
    add_terms(factors, FIRST_TERM + view * GOMOKU_N_TERMS, cross, GOMOKU_BAN_NONE);
    if (is_banned) {
        add(factors, gomoku_pattern_row(pattern, true) + view);
        add_terms(factors, FIRST_BANNED_TERM + view * GOMOKU_N_TERMS, cross, GOMOKU_ALL_BANS);
    }
}

GomokuRowFactors *gomoku_factors_list(void)
{
    GomokuRowFactors *all = g_new0(GomokuRowFactors, GOMOKU_N_ROWS);
    const GomokuRules freestyle = gomoku_rules_from_preset(GOMOKU_PRESET_FREESTYLE);
    const guint8 *lines = gomoku_line_table_get(&freestyle)->lines;
    for (unsigned below = 0; below < GOMOKU_N_SIDE_CODES; below++) {
        for (unsigned above = 0; above < GOMOKU_N_SIDE_CODES; above++) {
            if (is_possible(below) && is_possible(above))
                list_window(all, lines, below, above);
        }
    }
    for (int cross = 0; cross < GOMOKU_N_CROSSES; cross++) {
        for (int view = 0; view < 2; view++) {
            list_pattern(all, (GomokuCross)cross, false, view);
            list_pattern(all, (GomokuCross)cross, true, view);
        }
    }
    return all;
}
