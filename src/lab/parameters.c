#include "lab/parameters.h"

#include "gomoku.h"

#define FIELD(name) G_STRINGIFY(name), offsetof(GomokuTuning, name)

enum { MAX_VALUE = 10000 };

const GomokuParameter gomoku_parameters[] = {
    {FIELD(razor_base), 30, 0},
    {FIELD(razor_per_ply), 25, 0},
    {FIELD(rise_base), 50, 0},
    {FIELD(rise_per_ply), 30, 0},
    {FIELD(futility_base), 20, -100},
    {FIELD(futility_per_ply), 14, 0},
    {FIELD(fall_base), 50, 0},
    {FIELD(fall_per_ply), 25, 0},
    {FIELD(futility_facing_three), 45, 0},
    {FIELD(moves_base), 5, 8},
    {FIELD(moves_per_ply), 4, 0},
    {FIELD(gap_base), 28, 0},
    {FIELD(gap_per_ply), 10, 0},
    {FIELD(gap_behind), 25, 0},
    {FIELD(root_gap_base), 40, 0},
    {FIELD(reduce_late), 3, 0},
    {FIELD(reduce_gap), 4, 0},
    {FIELD(reduce_non_pv), 4, -32},
    {FIELD(reduce_four), 4, -32},
    {FIELD(reduce_cut_node), 4, -32},
    {FIELD(reduce_after_cutoffs), 4, -32},
    {FIELD(reduce_behind), 4, 0},
    {FIELD(extend_sharp), 2, 0},
    {FIELD(max_extension), 1, 0},
    {FIELD(four_cost), 3, 1},
    {FIELD(defence_cost), 3, 1},
    {FIELD(three_cost), 2, 1},
    {FIELD(defence_horizon), 4, 0},
    {FIELD(singular_margin), 14, 0},
    {FIELD(singular_extension), 3, 0},
    {FIELD(iir_reduction), 4, 0},
    {FIELD(history_per_ply), 8, 0},
    {FIELD(counter_bonus), 16, 0},
    {FIELD(correction), 10, 0},
    {FIELD(tempo), 12, -100},
    {FIELD(doubt), 8, 0},
};

static bool set_one(GomokuTuning *tuning, const char *item, GError **error)
{
    g_auto(GStrv) sides = g_strsplit(item, "=", 2);
    for (int i = 0; i < GOMOKU_N_PARAMETERS && g_strv_length(sides) == 2; i++) {
        const GomokuParameter *parameter = &gomoku_parameters[i];
        gint64 value = 0;
        if (!g_str_equal(sides[0], parameter->name))
            continue;
        if (!g_ascii_string_to_signed(sides[1], 10, parameter->least, MAX_VALUE, &value, error))
            return false;
        G_STRUCT_MEMBER(int, tuning, parameter->offset) = (int)value;
        return true;
    }
    g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                "“%s” is not NAME=VALUE, with a name from search/tuning.h", item);
    return false;
}

bool gomoku_parameters_set(GomokuTuning *tuning, const char *text, GError **error)
{
    g_auto(GStrv) items = g_strsplit(text != NULL ? text : "", ",", -1);
    for (int i = 0; items[i] != NULL; i++) {
        if (!set_one(tuning, items[i], error))
            return false;
    }
    return true;
}

char *gomoku_parameters_to_string(const GomokuTuning *tuning)
{
    GomokuTuning values = *tuning;
    GString *text = g_string_new(NULL);
    for (int i = 0; i < GOMOKU_N_PARAMETERS; i++)
        g_string_append_printf(text, "%s%s=%d", i > 0 ? "," : "", gomoku_parameters[i].name,
                               G_STRUCT_MEMBER(int, &values, gomoku_parameters[i].offset));
    return g_string_free(text, FALSE);
}
