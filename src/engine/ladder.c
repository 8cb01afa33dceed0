#include "engine/ladder.h"

#include <glib/gi18n-lib.h>

static const struct {
    GomokuRung rung;
    const char *name;
} levels[GOMOKU_N_LEVELS] = {
    {GOMOKU_RUNG_EASY, "easy"},     {GOMOKU_RUNG_NORMAL, "normal"}, {GOMOKU_RUNG_HARD, "hard"},
    {GOMOKU_RUNG_EXPERT, "expert"}, {GOMOKU_RUNG_MASTER, "master"},
};

static const int ratings[] = {400,  510,  660,  790,  990,  1120, 1240, 1360, 1450, 1640,
                              1830, 2030, 2190, 2380, 2560, 2780, 2990, 3180, 3410, 3600};
G_STATIC_ASSERT(G_N_ELEMENTS(ratings) == GOMOKU_RUNG_MASTER);

GomokuRung gomoku_level_get_rung(GomokuLevel level)
{
    return levels[level].rung;
}

GomokuLevel gomoku_rung_get_level(GomokuRung rung)
{
    GomokuLevel level = GOMOKU_LEVEL_MASTER;
    while (level > GOMOKU_LEVEL_EASY && levels[level].rung > rung)
        level--;
    return level;
}

bool gomoku_rung_is_named(GomokuRung rung)
{
    return levels[gomoku_rung_get_level(rung)].rung == rung;
}

GomokuRungName gomoku_rung_name(GomokuRung rung)
{
    GomokuRungName name;
    if (gomoku_rung_is_named(rung))
        g_strlcpy(name.text, levels[gomoku_rung_get_level(rung)].name, sizeof name.text);
    else
        g_snprintf(name.text, sizeof name.text, "%d", rung);
    return name;
}

bool gomoku_rung_parse(const char *text, GomokuRung *rung, GError **error)
{
    guint64 number = 0;
    for (int i = 0; i < GOMOKU_N_LEVELS; i++) {
        if (g_ascii_strcasecmp(text, levels[i].name) == 0)
            number = levels[i].rung;
    }
    if (number > 0 ||
        g_ascii_string_to_unsigned(text, 10, GOMOKU_RUNG_EASY, GOMOKU_RUNG_MASTER, &number, NULL)) {
        *rung = (GomokuRung)number;
        return true;
    }
    g_set_error(
        error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
        /* Translators: leave the names of the levels in English. */
        _("Unknown level “%s”: use easy, normal, hard, expert, master or a rung from 1 to %d"),
        text, GOMOKU_RUNG_MASTER);
    return false;
}

int gomoku_rung_get_rating(GomokuRung rung)
{
    return ratings[rung - GOMOKU_RUNG_EASY];
}

GomokuRung gomoku_rung_find_nearest(double rating)
{
    GomokuRung rung = GOMOKU_RUNG_EASY;
    while (rung < GOMOKU_RUNG_MASTER &&
           2 * rating > gomoku_rung_get_rating(rung) + gomoku_rung_get_rating(rung + 1))
        rung++;
    return rung;
}
