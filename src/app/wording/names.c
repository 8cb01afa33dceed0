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
    [GOMOKU_PRESET_EXACT] = {N_("Exactly five"), N_("Six or more in a row does not win")},
    [GOMOKU_PRESET_RENJU] = {N_("Forbidden moves for Black"),
                             N_("Renju: no double-three, double-four or overline")},
    [GOMOKU_PRESET_LARGE] = {N_("Large 19×19 board"), N_("Freestyle with more room")},
    [GOMOKU_PRESET_CUSTOM] = {N_("Custom"), N_("Your own mix of the rules below")},
};

static const char *const openings[GOMOKU_N_PLAYABLE_OPENINGS][2] = {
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
};

void gomoku_message_clear(GomokuMessage *message)
{
    g_clear_pointer(&message->title, g_free);
    g_clear_pointer(&message->detail, g_free);
}

const char *gomoku_get_level_title(GomokuLevel level)
{
    return _(levels[level].title);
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

const char *gomoku_get_rules_title(const GomokuRules *rules)
{
    const GomokuPreset preset = gomoku_rules_get_preset(rules);
    if (preset == GOMOKU_PRESET_RENJU)
        return _("Renju");
    return preset == GOMOKU_PRESET_CUSTOM ? _("Custom rules") : gomoku_get_preset_title(preset);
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
        return gomoku_get_level_title(setup->seats[seat].level);
    if (setup->seats[seat].name.text[0] != '\0')
        return setup->seats[seat].name.text;
    return seat == 0 ? _("Player 1") : _("Player 2");
}

char *gomoku_describe_move(GomokuPoint move)
{
    return g_strdup(move == GOMOKU_PASS ? C_("a move", "Pass") : gomoku_point_label(move).text);
}
