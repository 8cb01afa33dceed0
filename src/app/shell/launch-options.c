#include "app/shell/launch-options.h"

#include <glib/gi18n.h>

typedef bool Applier(const char *text, GomokuChoices *choices, GError **error);

static bool apply_opponent(const char *text, GomokuChoices *choices, GError **error)
{
    choices->against_friend = g_ascii_strcasecmp(text, "friend") == 0;
    if (choices->against_friend || g_ascii_strcasecmp(text, "computer") == 0 ||
        gomoku_choices_parse_level(choices, text))
        return true;
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                /* Translators: leave the values in English. */
                _("Unknown opponent “%s”: use friend, computer, my-level, easy, normal, hard, "
                  "expert, master or a rung from 1 to %d"),
                text, GOMOKU_RUNG_MASTER);
    return false;
}

static bool apply_color(const char *text, GomokuChoices *choices, GError **error)
{
    if (gomoku_side_parse(text, &choices->side))
        return true;
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                /* Translators: leave the values in English. */
                _("Unknown colour “%s”: use black, white or random"), text);
    return false;
}

static bool apply_opening(const char *text, GomokuChoices *choices, GError **error)
{
    g_autofree char *name = g_ascii_strdown(text, -1);
    if (!gomoku_opening_parse(name, &choices->opening)) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    /* Translators: leave the values in English. */
                    _("Unknown opening “%s”: use none, swap2, swap, pro, long-pro, soosorv-8, "
                      "taraguchi-10, yamaguchi or rif"),
                    text);
        return false;
    }
    if (gomoku_opening_is_renjus(choices->opening))
        choices->rules = gomoku_rules_from_preset(GOMOKU_PRESET_RENJU);
    return true;
}

static bool apply_rules(const char *text, GomokuChoices *choices, GError **error)
{
    return gomoku_rules_parse(text, &choices->rules, error);
}

static bool apply_size(const char *text, GomokuChoices *choices, GError **error)
{
    if (g_str_equal(text, "15") || g_str_equal(text, "19")) {
        choices->rules.size = g_str_equal(text, "15") ? GOMOKU_STANDARD_SIZE : GOMOKU_LARGE_SIZE;
        return true;
    }
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                _("Unknown board size “%s”: use 15 or 19"), text);
    return false;
}

/* Applied in this order: an opening may bring rules with it, and rules bring a size. */
static const struct {
    const char *name;
    Applier *apply;
    const char *description;
    const char *value;
} flags[] = {
    {"opponent", apply_opponent,
     N_("Start a game against friend, computer, my-level, easy, normal, hard, expert, master or a "
        "rung’s number"),
     N_("WHO")},
    {"color", apply_color, N_("Start a game as black, white or random"), N_("COLOUR")},
    {"opening", apply_opening,
     N_("Start a game with an opening procedure, such as swap2 or soosorv-8"), N_("NAME")},
    {"rules", apply_rules, N_("Start a game of freestyle, exact, renju, large or a mix"),
     N_("RULES")},
    {"size", apply_size, N_("Start a game on a board of 15 or 19 lines"), N_("LINES")},
};

void gomoku_launch_options_add(GApplication *application)
{
    for (size_t i = 0; i < G_N_ELEMENTS(flags); i++)
        g_application_add_main_option(application, flags[i].name, 0, G_OPTION_FLAG_NONE,
                                      G_OPTION_ARG_STRING, _(flags[i].description),
                                      _(flags[i].value));
}

bool gomoku_launch_options_ask_for_game(GVariantDict *options)
{
    for (size_t i = 0; i < G_N_ELEMENTS(flags); i++) {
        if (g_variant_dict_contains(options, flags[i].name))
            return true;
    }
    return false;
}

bool gomoku_launch_options_apply(GVariantDict *options, GomokuChoices *choices, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(flags); i++) {
        const char *text = NULL;
        if (g_variant_dict_lookup(options, flags[i].name, "&s", &text) &&
            !flags[i].apply(text, choices, error))
            return false;
    }
    if (g_variant_dict_contains(options, "opening") && gomoku_opening_is_renjus(choices->opening) &&
        !gomoku_opening_fits(choices->opening, &choices->rules)) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    _("The opening “%s” is only for renju on 15 lines"),
                    gomoku_opening_get_name(choices->opening));
        return false;
    }
    return true;
}
