#include "app/wording/named-openings.h"

#include "coach/opening-figures.h"
#include "play/assess.h"

#include <glib/gi18n.h>

char *gomoku_describe_named_opening(const GomokuNamedOpening *opening)
{
    return g_strjoin(" ", opening->code, g_dpgettext2(NULL, "opening", opening->name), NULL);
}

char *gomoku_describe_rules_and_opening(const char *rules, const GomokuNamedOpening *opening)
{
    if (opening == NULL)
        return g_strdup(rules);
    g_autofree char *name = gomoku_describe_named_opening(opening);
    return g_strjoin(" · ", name, rules, NULL);
}

const char *gomoku_get_named_opening_verdict(const GomokuNamedOpening *opening)
{
    static const char *const verdicts[GOMOKU_N_ADVANTAGES][2] = {
        /* Translators: this and the next ones are the engine's verdicts on an opening. */
        {N_("About level"), N_("About level")},
        {N_("Black a little ahead"), N_("White a little ahead")},
        {N_("Black well ahead"), N_("White well ahead")},
        {N_("Black all but wins"), N_("White all but wins")},
    };
    const GomokuVerdict verdict =
        gomoku_verdict_of_score(gomoku_opening_figure_get(opening, 1).score);
    return _(verdicts[verdict.advantage][verdict.favoured == GOMOKU_WHITE]);
}

GomokuMessage gomoku_describe_fifth_moves(const GomokuRanking *ranking)
{
    const int fairest = gomoku_ranking_find_fairest(ranking);
    return (GomokuMessage){
        g_strdup(_("The best fifth moves")),
        g_strdup_printf(ngettext("Black’s chances after each. Offering %d is nearest to even.",
                                 "Black’s chances after each. Offering %d is nearest to even.",
                                 fairest),
                        fairest)};
}

GomokuMessage gomoku_describe_level_moves(const GomokuRanking *ranking, GomokuColor mover)
{
    if (ranking->count == 0 ||
        gomoku_verdict_of_score(ranking->moves[0].score).advantage != GOMOKU_ADVANTAGE_NONE)
        return (GomokuMessage){g_strdup(_("No move is level")),
                               g_strdup(mover == GOMOKU_BLACK
                                            ? _("These come nearest, by Black’s chances.")
                                            : _("These come nearest, by White’s chances."))};
    return (GomokuMessage){g_strdup(_("The most level moves")),
                           g_strdup(mover == GOMOKU_BLACK ? _("Black’s chances after each.")
                                                          : _("White’s chances after each."))};
}
