#include "engine/board/patterns.h"

static GomokuThreat classify_threat(const int count[GOMOKU_N_LINES], int fours, int threes)
{
    if (count[GOMOKU_LINE_FIVE] > 0)
        return GOMOKU_THREAT_FIVE;
    if (count[GOMOKU_LINE_OPEN_FOUR] > 0 || fours >= 2)
        return GOMOKU_THREAT_OPEN_FOUR;
    if (fours == 1)
        return threes > 0 ? GOMOKU_THREAT_FOUR_THREE : GOMOKU_THREAT_FOUR;
    if (threes > 0)
        return threes > 1 ? GOMOKU_THREAT_DOUBLE_THREE : GOMOKU_THREAT_OPEN_THREE;
    for (GomokuLineClass line = GOMOKU_LINE_TWO; line <= GOMOKU_LINE_THREE_RICH; line++) {
        if (count[line] > 0)
            return GOMOKU_THREAT_BUILD;
    }
    return GOMOKU_THREAT_NONE;
}

/* The rank of the sorted lines in the combinatorial number system. */
static int rank_lines(const int count[GOMOKU_N_LINES])
{
    int rank = 0;
    int taken = 0;
    for (int line = 0; line < GOMOKU_N_LINES; line++) {
        for (int i = 0; i < count[line]; i++, taken++) {
            int binomial = 1;
            for (int k = 0; k <= taken; k++)
                binomial = binomial * (line + taken - k) / (k + 1);
            rank += binomial;
        }
    }
    return rank;
}

static GomokuPattern classify_cross(GomokuCross cross, unsigned bans)
{
    int count[GOMOKU_N_LINES] = {0};
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++)
        count[gomoku_cross_line(cross, direction)]++;
    const int fours =
        count[GOMOKU_LINE_FOUR] + count[GOMOKU_LINE_OPEN_FOUR] + 2 * count[GOMOKU_LINE_TWO_FOURS];
    const int threes = count[GOMOKU_LINE_OPEN_THREE] + count[GOMOKU_LINE_OPEN_THREE_WIDE];

    GomokuThreat threat = classify_threat(count, fours, threes);
    bool maybe_forbidden = false;
    if (threat != GOMOKU_THREAT_FIVE) {
        if (((bans & GOMOKU_BAN_OVERLINE) && count[GOMOKU_LINE_OVERLINE] > 0) ||
            ((bans & GOMOKU_BAN_DOUBLE_FOUR) && fours >= 2)) {
            maybe_forbidden = true;
            threat = GOMOKU_THREAT_NONE;
        } else {
            maybe_forbidden = (bans & GOMOKU_BAN_DOUBLE_THREE) && threes >= 2;
        }
    }
    return (GomokuPattern)(threat << GOMOKU_PATTERN_THREAT_SHIFT |
                           (maybe_forbidden ? GOMOKU_PATTERN_MAYBE_FORBIDDEN : 0) |
                           rank_lines(count));
}

const GomokuPattern *gomoku_pattern_table_get(unsigned bans)
{
    static GomokuPattern *tables[GOMOKU_ALL_BANS + 1];

    if (g_once_init_enter(&tables[bans])) {
        GomokuPattern *table = g_new(GomokuPattern, GOMOKU_N_CROSSES);
        for (int cross = 0; cross < GOMOKU_N_CROSSES; cross++)
            table[cross] = classify_cross((GomokuCross)cross, bans);
        g_once_init_leave(&tables[bans], table);
    }
    return tables[bans];
}
