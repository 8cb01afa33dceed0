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
/* Whether a player who has a legal point may pass all the same, as Renju allows. */
bool gomoku_rules_allow_passing(const GomokuRules *rules);

/* "double-three", "double-four" or "overline". */
const char *gomoku_ban_get_name(GomokuBan ban);

/* The GomokuBan flags that bind `color`. */
static inline unsigned gomoku_rules_get_bans(const GomokuRules *rules, GomokuColor color)
{
    return color == GOMOKU_BLACK || (rules->bans & GOMOKU_BANS_BIND_BOTH)
               ? rules->bans & GOMOKU_ALL_BANS
               : GOMOKU_BAN_NONE;
}

static inline bool gomoku_rules_bind(const GomokuRules *rules, GomokuColor color)
{
    return gomoku_rules_get_bans(rules, color) != GOMOKU_BAN_NONE;
}
