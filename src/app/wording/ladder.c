#include "app/wording/ladder.h"

#include "app/wording/names.h"

#include <glib/gi18n.h>

char *gomoku_describe_rung(GomokuRung rung)
{
    const GomokuLevel level = gomoku_rung_get_level(rung);
    if (gomoku_rung_is_named(rung))
        return g_strdup(gomoku_get_level_summary(level));
    /* Translators: two levels, such as "Hard" and "Expert". */
    return g_strdup_printf(_("Between %s and %s"),
                           gomoku_get_rung_title(gomoku_level_get_rung(level)),
                           gomoku_get_rung_title(gomoku_level_get_rung(level + 1)));
}

/* NULL if there are no games. */
static char *describe_counts(const int counts[GOMOKU_N_OUTCOMES])
{
    const int won = counts[GOMOKU_WON];
    const int lost = counts[GOMOKU_LOST];
    const int drawn = counts[GOMOKU_DRAWN];
    if (drawn > 0)
        /* Translators: numbers of games. */
        return g_strdup_printf(_("%d won, %d lost, %d drawn"), won, lost, drawn);
    /* Translators: numbers of games. */
    return won + lost > 0 ? g_strdup_printf(_("%d won, %d lost"), won, lost) : NULL;
}

char *gomoku_describe_rung_record(const GomokuRungRecord *record)
{
    g_autofree char *alone = describe_counts(record->alone);
    g_autofree char *counts = describe_counts(record->with_help);
    if (counts == NULL)
        return g_steal_pointer(&alone);
    /* Translators: %s is as "3 won, 1 lost". */
    g_autofree char *helped = g_strdup_printf(_("With hints or undo: %s"), counts);
    return alone != NULL ? g_strjoin("\n", alone, helped, NULL) : g_steal_pointer(&helped);
}

char *gomoku_format_rating_change(int change)
{
    const char *sign = change > 0 ? "+" : "−";
    return g_strdup_printf("%s%d", change == 0 ? "±" : sign, ABS(change));
}
