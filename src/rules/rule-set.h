/* The named rule sets, and what follows from a mix of rules. */
#pragma once

#include "rules/point.h"

enum {
    GOMOKU_STANDARD_SIZE = 15,
    GOMOKU_LARGE_SIZE = 19,
    GOMOKU_ALL_BANS = GOMOKU_BAN_DOUBLE_THREE | GOMOKU_BAN_DOUBLE_FOUR | GOMOKU_BAN_OVERLINE,
};

typedef enum {
    GOMOKU_PRESET_FREESTYLE,
    GOMOKU_PRESET_EXACT,
    GOMOKU_PRESET_RENJU,
    GOMOKU_PRESET_LARGE,
    GOMOKU_PRESET_CUSTOM,
} GomokuPreset;

GomokuRules gomoku_rules_from_preset(GomokuPreset preset);
GomokuPreset gomoku_rules_get_preset(const GomokuRules *rules);
bool gomoku_rules_equal(const GomokuRules *a, const GomokuRules *b);
bool gomoku_rules_need_exact_five(const GomokuRules *rules, GomokuColor color);

/* "double-three", "double-four" or "overline". */
const char *gomoku_ban_get_name(GomokuBan ban);
