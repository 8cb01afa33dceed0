#include "engine/eval/tables.h"

#include "engine/request.h"

static int rescale(int weight, int unit)
{
    const int divisor = GOMOKU_WEIGHT_UNIT / unit;
    return (weight + (weight < 0 ? -divisor : divisor) / 2) / divisor;
}

static bool makes_four(GomokuCross cross)
{
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
        if (gomoku_cross_line(cross, direction) >= GOMOKU_LINE_FOUR)
            return true;
    }
    return false;
}

static GomokuTotals count_threat(GomokuCross cross, GomokuPattern pattern)
{
    const GomokuThreat threat = gomoku_pattern_threat(pattern);
    const bool double_three =
        threat == GOMOKU_THREAT_DOUBLE_THREE && !(pattern & GOMOKU_PATTERN_MAYBE_FORBIDDEN);
    GomokuTotals totals = {0};
    totals[GOMOKU_LANE_FIVES] = threat == GOMOKU_THREAT_FIVE;
    totals[GOMOKU_LANE_OPEN_FOURS] = threat == GOMOKU_THREAT_OPEN_FOUR;
    totals[GOMOKU_LANE_FORKS] = (guint16)((threat == GOMOKU_THREAT_FOUR_THREE) | double_three << 8);
    /* A forbidden double-four counts: an enemy stone on one of its lines makes it a legal four. */
    totals[GOMOKU_LANE_FOURS] = makes_four(cross) && threat < GOMOKU_THREAT_FIVE;
    return totals;
}

static void score_pattern(GomokuEvalTables *scores, unsigned bans, GomokuColor color,
                          GomokuCross cross, GomokuPattern pattern)
{
    const int index = gomoku_pattern_index(pattern);
    int terms[GOMOKU_MAX_TERMS];
    const int n_terms = gomoku_list_terms(cross, pattern, terms);
    scores->totals[color][index] = count_threat(cross, pattern);

    for (int role = 0; role < GOMOKU_N_ROLES; role++) {
        const bool moves = role == GOMOKU_ROLE_MOVER || role == GOMOKU_ROLE_DEFENDER;
        const gint16 *weights =
            gomoku_weights[gomoku_weight_set_for(bans, moves ? color : gomoku_color_other(color))];
        int value = 0;
        int policy = 0;
        for (int i = 0; i < n_terms; i++) {
            value += weights[GOMOKU_WEIGHTS_VALUE + role * GOMOKU_N_TERMS + terms[i]];
            policy += weights[GOMOKU_WEIGHTS_POLICY + role * GOMOKU_N_TERMS + terms[i]];
        }
        scores->totals[color][index][role] = (guint16)rescale(value, GOMOKU_TOTALS_UNIT);
        scores->policy[color][role][index] = (gint16)rescale(policy, GOMOKU_POLICY_UNIT);
    }
}

static bool is_sorted(GomokuCross cross)
{
    for (int i = 1; i < GOMOKU_N_DIRECTIONS; i++) {
        if (gomoku_cross_line(cross, i) < gomoku_cross_line(cross, i - 1))
            return false;
    }
    return true;
}

static void score_color(GomokuEvalTables *scores, unsigned bans, GomokuColor color)
{
    const GomokuRules rules = {.bans = bans};
    const GomokuPattern *patterns = gomoku_pattern_table_get(gomoku_rules_get_bans(&rules, color));
    for (int cross = 0; cross < GOMOKU_N_CROSSES; cross++) {
        if (is_sorted((GomokuCross)cross))
            score_pattern(scores, bans, color, (GomokuCross)cross, patterns[cross]);
    }

    const gint16 *weights = gomoku_weights[gomoku_weight_set_for(bans, color)];
    for (int i = 0; i < GOMOKU_N_CONTEXTS; i++)
        scores->contexts[color][i] =
            (gint16)rescale(weights[GOMOKU_WEIGHTS_CONTEXT + i], GOMOKU_SCORE_PER_LOG_ODD);

    const int width = 2 * GOMOKU_PROXIMITY_REACH + 1;
    for (int i = 0; i < 2 * width * width; i++) {
        const int age = i / (width * width);
        const int columns = i % width - GOMOKU_PROXIMITY_REACH;
        const int rows = i / width % width - GOMOKU_PROXIMITY_REACH;
        const int index = age * GOMOKU_N_PROXIMITIES + gomoku_proximity_index(columns, rows);
        scores->proximity[color][age][GOMOKU_N_CELLS + gomoku_point_at(columns, rows)] =
            (gint16)rescale(weights[GOMOKU_WEIGHTS_PROXIMITY + index], GOMOKU_POLICY_UNIT);
    }
}

const GomokuEvalTables *gomoku_eval_tables_get(unsigned bans)
{
    static GomokuEvalTables *tables[(GOMOKU_ALL_BANS | GOMOKU_BANS_BIND_BOTH) + 1];

    if (g_once_init_enter(&tables[bans])) {
        GomokuEvalTables *scores = g_new0(GomokuEvalTables, 1);
        score_color(scores, bans, GOMOKU_BLACK);
        score_color(scores, bans, GOMOKU_WHITE);
        g_once_init_leave(&tables[bans], scores);
    }
    return tables[bans];
}
