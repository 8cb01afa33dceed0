#include "app/wording/names.h"

#include <glib/gi18n.h>

typedef struct {
    const char *title;
    const char *summary;
} Entry;

static const Entry levels[GOMOKU_N_LEVELS] = {
    [GOMOKU_LEVEL_EASY] = {N_("Easy"), N_("Busy with its own lines")},
    [GOMOKU_LEVEL_NORMAL] = {N_("Normal"), N_("Watches your lines a little")},
    [GOMOKU_LEVEL_HARD] = {N_("Hard"), N_("Builds, watches and sets traps")},
    [GOMOKU_LEVEL_EXPERT] = {N_("Expert"), N_("Thinks a few moves ahead")},
    [GOMOKU_LEVEL_MASTER] = {N_("Master"), N_("The engine at full strength")},
};

static const Entry presets[] = {
    [GOMOKU_PRESET_FREESTYLE] = {N_("Freestyle"), N_("Five or more in a row wins")},
    [GOMOKU_PRESET_EXACT] = {N_("Exactly Five"), N_("Six or more in a row does not win")},
    [GOMOKU_PRESET_RENJU] = {N_("Renju"), N_("Some moves are forbidden for Black")},
    [GOMOKU_PRESET_LARGE] = {N_("Large Board"), N_("Freestyle with more room: 19×19")},
    [GOMOKU_PRESET_CUSTOM] = {N_("Custom"), N_("Your own mix of the rules")},
};

static const char *const openings[GOMOKU_N_OPENINGS][2] = {
    [GOMOKU_OPENING_NONE] = {NC_("opening", "None"), N_("Black starts anywhere")},
    [GOMOKU_OPENING_SWAP2] = {NC_("opening", "Swap2"),
                              N_("One places three stones; the other picks a colour, or adds two "
                                 "stones and hands the choice back")},
    [GOMOKU_OPENING_SWAP] = {NC_("opening", "Swap"),
                             N_("One places three stones; the other picks a colour")},
    [GOMOKU_OPENING_PRO] = {NC_("opening", "Pro"),
                            N_("Black starts in the centre, then plays outside the central 5×5")},
    [GOMOKU_OPENING_LONG_PRO] =
        {NC_("opening", "Long Pro"),
         N_("Black starts in the centre, then plays outside the central 7×7")},
    [GOMOKU_OPENING_RIF] = {NC_("opening", "RIF"),
                            N_("Three stones and a swap; Black offers two fifth moves")},
    [GOMOKU_OPENING_YAMAGUCHI] = {NC_("opening", "Yamaguchi"),
                                  N_("The opener places three stones and declares how many fifth "
                                     "moves Black offers; then a swap")},
    [GOMOKU_OPENING_SOOSORV_8] = {NC_("opening", "Soosõrv-8"),
                                  N_("A swap after stones 3 and 4; White declares how many fifth "
                                     "moves Black offers, up to eight")},
    [GOMOKU_OPENING_TARAGUCHI_10] =
        {NC_("opening", "Taraguchi-10"),
         N_("A swap after each of five stones, unless Black offers ten fifth moves")},
};

void gomoku_message_clear(GomokuMessage *message)
{
    g_clear_pointer(&message->title, g_free);
    g_clear_pointer(&message->detail, g_free);
}

const char *gomoku_get_rung_title(GomokuRung rung)
{
    if (gomoku_rung_is_named(rung))
        return _(levels[gomoku_rung_get_level(rung)].title);
    /* Translators: a computer opponent, by its place on the ladder from Easy to Master. */
    g_autofree char *title = g_strdup_printf(_("Rung %d"), rung);
    return g_intern_string(title);
}

const char *gomoku_get_level_summary(GomokuLevel level)
{
    return _(levels[level].summary);
}

const char *gomoku_get_preset_title(GomokuPreset preset)
{
    return _(presets[preset].title);
}

const char *gomoku_get_preset_summary(GomokuPreset preset)
{
    return _(presets[preset].summary);
}

static const char *describe_bans(unsigned bans)
{
    static const char *const names[] = {
        /* Translators: this and the next ones are what may not be made. They follow the name of
         * a rule set: "Freestyle, no double-three". */
        [GOMOKU_BAN_DOUBLE_THREE] = N_("no double-three"),
        [GOMOKU_BAN_DOUBLE_FOUR] = N_("no double-four"),
        [GOMOKU_BAN_OVERLINE] = N_("no overline"),
        [GOMOKU_BAN_DOUBLE_THREE | GOMOKU_BAN_DOUBLE_FOUR] = N_("no double-three or double-four"),
        [GOMOKU_BAN_DOUBLE_THREE | GOMOKU_BAN_OVERLINE] = N_("no double-three or overline"),
        [GOMOKU_BAN_DOUBLE_FOUR | GOMOKU_BAN_OVERLINE] = N_("no double-four or overline"),
        [GOMOKU_ALL_BANS] = N_("with Renju’s bans"),
    };
    return _(names[bans]);
}

static char *describe_mix(const GomokuRules *rules)
{
    const GomokuPreset preset = gomoku_rules_get_preset(rules);
    if (preset != GOMOKU_PRESET_CUSTOM)
        return g_strdup(gomoku_get_preset_title(preset));
    const GomokuPreset plain = rules->overline_wins ? GOMOKU_PRESET_FREESTYLE : GOMOKU_PRESET_EXACT;
    return g_strdup_printf(
        gomoku_rules_bind(rules, GOMOKU_WHITE)
            /* Translators: the bans bind both players: "Exactly Five, no double-three for both". */
            ? C_("rules and their bans", "%s, %s for both")
            : C_("rules and their bans", "%s, %s"),
        gomoku_get_preset_title(plain), describe_bans(gomoku_rules_get_bans(rules, GOMOKU_BLACK)));
}

char *gomoku_describe_rules(const GomokuRules *rules)
{
    if (rules->size == GOMOKU_STANDARD_SIZE ||
        gomoku_rules_get_preset(rules) != GOMOKU_PRESET_CUSTOM)
        return describe_mix(rules);
    GomokuRules standard = *rules;
    standard.size = GOMOKU_STANDARD_SIZE;
    g_autofree char *name = describe_mix(&standard);
    /* Translators: the rules and the board's size, as in "Freestyle, 20×20". */
    return g_strdup_printf(_("%s, %d×%d"), name, rules->size, rules->size);
}

const char *gomoku_get_opening_title(GomokuOpening opening)
{
    return g_dpgettext2(NULL, "opening", openings[opening][0]);
}

const char *gomoku_get_opening_summary(GomokuOpening opening)
{
    return _(openings[opening][1]);
}

const char *gomoku_get_seat_title(const GomokuSetup *setup, int seat)
{
    if (gomoku_setup_is_you(setup, seat))
        return _("You");
    if (!gomoku_seat_is_person(&setup->seats[seat]))
        return gomoku_get_rung_title(setup->seats[seat].rung);
    if (setup->seats[seat].name.text[0] != '\0')
        return setup->seats[seat].name.text;
    return seat == 0 ? _("Player 1") : _("Player 2");
}

char *gomoku_say_of_seat(const GomokuSetup *setup, int seat, const char *to_you,
                         const char *of_another)
{
    if (gomoku_setup_is_you(setup, seat))
        return g_strdup(to_you);
    GString *text = g_string_new(of_another);
    g_string_replace(text, "%s", gomoku_get_seat_title(setup, seat), 1);
    return g_string_free(text, FALSE);
}

char *gomoku_describe_move(GomokuPoint move)
{
    return g_strdup(move == GOMOKU_PASS ? C_("a move", "Pass") : gomoku_point_label(move).text);
}
