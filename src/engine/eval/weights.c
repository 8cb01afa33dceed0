#include "engine/eval/weights.h"

const gint16 gomoku_weights[GOMOKU_N_WEIGHT_SETS][GOMOKU_N_WEIGHTS] = {
#include "engine/eval/weights.inc"
};

GomokuWeightSet gomoku_weight_set_for(unsigned bans, GomokuColor turn)
{
    if (!gomoku_bans_are_like_renju(bans))
        return GOMOKU_WEIGHT_SET_FREE;
    return turn == GOMOKU_BLACK ? GOMOKU_WEIGHT_SET_RENJU_BLACK : GOMOKU_WEIGHT_SET_RENJU_WHITE;
}

static int pair_index(int a, int b)
{
    return MAX(a, b) * (MAX(a, b) + 1) / 2 + MIN(a, b);
}

/* Lines with no second stone count only beside a better one. Otherwise the empty part of the board
 * would have a value, and the weights would suit one size only. */
int gomoku_list_terms(GomokuCross cross, GomokuPattern pattern, int terms[GOMOKU_MAX_TERMS])
{
    if (pattern & GOMOKU_PATTERN_MAYBE_FORBIDDEN) {
        terms[0] = GOMOKU_TERM_FORBIDDEN;
        return 1;
    }

    int count = 0;
    for (int i = 0; i < GOMOKU_N_DIRECTIONS; i++) {
        const GomokuLineClass line = gomoku_cross_line(cross, i);
        if (line >= GOMOKU_LINE_TWO)
            terms[count++] = GOMOKU_TERM_LINES + (int)line;
        for (int k = 0; k < i; k++) {
            const GomokuLineClass other = gomoku_cross_line(cross, k);
            if (MAX(line, other) >= GOMOKU_LINE_TWO)
                terms[count++] = GOMOKU_TERM_PAIRS + pair_index((int)line, (int)other);
        }
    }
    if (count > 0)
        terms[count++] = GOMOKU_TERM_THREATS + (int)gomoku_pattern_threat(pattern);
    return count;
}

int gomoku_proximity_index(int columns, int rows)
{
    if (MAX(ABS(columns), ABS(rows)) > GOMOKU_PROXIMITY_REACH)
        return -1;
    return pair_index(ABS(columns), ABS(rows));
}
