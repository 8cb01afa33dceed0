#include "rules/rule-set.h"

#include <glib/gi18n-lib.h>

static const struct {
    const char *name;
    GomokuRules rules;
} presets[GOMOKU_PRESET_CUSTOM] = {
    [GOMOKU_PRESET_FREESTYLE] = {"freestyle", {GOMOKU_STANDARD_SIZE, true, GOMOKU_BAN_NONE}},
    [GOMOKU_PRESET_EXACT] = {"exact", {GOMOKU_STANDARD_SIZE, false, GOMOKU_BAN_NONE}},
    [GOMOKU_PRESET_RENJU] = {"renju", {GOMOKU_STANDARD_SIZE, true, GOMOKU_ALL_BANS}},
    [GOMOKU_PRESET_LARGE] = {"large", {GOMOKU_LARGE_SIZE, true, GOMOKU_BAN_NONE}},
};

static const GomokuBan each_ban[] = {GOMOKU_BAN_DOUBLE_THREE, GOMOKU_BAN_DOUBLE_FOUR,
                                     GOMOKU_BAN_OVERLINE};

GomokuRules gomoku_rules_from_preset(GomokuPreset preset)
{
    g_assert(preset < GOMOKU_PRESET_CUSTOM);
    return presets[preset].rules;
}

GomokuPreset gomoku_rules_get_preset(const GomokuRules *rules)
{
    GomokuPreset preset = GOMOKU_PRESET_FREESTYLE;
    while (preset < GOMOKU_PRESET_CUSTOM && !gomoku_rules_equal(rules, &presets[preset].rules))
        preset++;
    return preset;
}

bool gomoku_rules_equal(const GomokuRules *a, const GomokuRules *b)
{
    return a->size == b->size && a->overline_wins == b->overline_wins &&
           gomoku_rules_get_bans(a, GOMOKU_BLACK) == gomoku_rules_get_bans(b, GOMOKU_BLACK) &&
           gomoku_rules_get_bans(a, GOMOKU_WHITE) == gomoku_rules_get_bans(b, GOMOKU_WHITE);
}

bool gomoku_rules_need_exact_five(const GomokuRules *rules, GomokuColor color)
{
    return !rules->overline_wins || (gomoku_rules_get_bans(rules, color) & GOMOKU_BAN_OVERLINE);
}

bool gomoku_rules_allow_passing(const GomokuRules *rules)
{
    return rules->overline_wins && rules->bans == GOMOKU_ALL_BANS;
}

const char *gomoku_ban_get_name(GomokuBan ban)
{
    g_assert(ban != GOMOKU_BAN_NONE);
    if (ban == GOMOKU_BAN_OVERLINE)
        return N_("overline");
    return ban == GOMOKU_BAN_DOUBLE_FOUR ? N_("double-four") : N_("double-three");
}

static bool parse_preset(const char *word, GomokuRules *rules)
{
    for (size_t i = 0; i < G_N_ELEMENTS(presets); i++) {
        if (g_str_equal(word, presets[i].name)) {
            *rules = presets[i].rules;
            return true;
        }
    }
    return false;
}

static bool add_ban(const char *word, GomokuRules *rules)
{
    if (!g_str_has_prefix(word, "no-"))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(each_ban); i++) {
        if (g_str_equal(word + strlen("no-"), gomoku_ban_get_name(each_ban[i]))) {
            rules->bans |= each_ban[i];
            return true;
        }
    }
    return false;
}

bool gomoku_rules_parse(const char *text, GomokuRules *rules, GError **error)
{
    g_return_val_if_fail(text != NULL && rules != NULL, false);

    g_autofree char *lower = g_ascii_strdown(text, -1);
    g_auto(GStrv) words = g_strsplit(lower, "+", -1);
    GomokuRules parsed = {0};
    bool known = words[0] != NULL && parse_preset(g_strstrip(words[0]), &parsed);
    for (int i = 1; known && words[i] != NULL; i++) {
        if (g_str_equal(g_strstrip(words[i]), "both") && words[i + 1] == NULL)
            parsed.bans |= GOMOKU_BANS_BIND_BOTH;
        else
            known = add_ban(words[i], &parsed);
    }

    if (!known) {
        g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                    /* Translators: leave the names of the rules in English. */
                    _("Unknown rules “%s”: use freestyle, exact, renju or large, followed by any "
                      "of +no-double-three, +no-double-four and +no-overline, and last by +both if "
                      "they bind White too"),
                    text);
        return false;
    }
    if (parsed.bans == GOMOKU_BANS_BIND_BOTH) {
        g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                    /* Translators: leave the names of the rules in English. */
                    _("The rules “%s” have no ban for +both to apply: put one before it, as in "
                      "exact+no-double-three+both"),
                    text);
        return false;
    }
    *rules = parsed;
    return true;
}

char *gomoku_rules_to_string(const GomokuRules *rules)
{
    g_return_val_if_fail(rules != NULL, NULL);

    /* Files and programs state the size apart, so only "large" speaks of it. */
    GomokuRules named = *rules;
    if (gomoku_rules_get_preset(rules) != GOMOKU_PRESET_LARGE)
        named.size = GOMOKU_STANDARD_SIZE;
    const GomokuPreset preset = gomoku_rules_get_preset(&named);
    if (preset != GOMOKU_PRESET_CUSTOM)
        return g_strdup(presets[preset].name);

    const GomokuPreset base = rules->overline_wins ? GOMOKU_PRESET_FREESTYLE : GOMOKU_PRESET_EXACT;
    GString *text = g_string_new(presets[base].name);
    for (size_t i = 0; i < G_N_ELEMENTS(each_ban); i++) {
        if (rules->bans & each_ban[i])
            g_string_append_printf(text, "+no-%s", gomoku_ban_get_name(each_ban[i]));
    }
    if (gomoku_rules_bind(rules, GOMOKU_WHITE))
        g_string_append(text, "+both");
    return g_string_free(text, FALSE);
}
