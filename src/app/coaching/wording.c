#include "app/coaching/wording.h"

#include <glib/gi18n.h>

static const char *const reasons[GOMOKU_N_REASONS] = {
    [GOMOKU_REASON_PASS] = N_("Every empty point is forbidden"),
    /* Translators: this and the following sentences say what a move does: "(It) makes five…". */
    [GOMOKU_REASON_FIVE] = N_("Makes five in a row"),
    [GOMOKU_REASON_BLOCKS_FOUR] = N_("Blocks a four"),
    [GOMOKU_REASON_BLOCKS_ONE_FIVE] = N_("Blocks one way to five, but there is another"),
    [GOMOKU_REASON_BLOCK_FORBIDDEN] = N_("The point that blocks the four is forbidden"),
    [GOMOKU_REASON_BLOCKS_THREE] = N_("Blocks an open three"),
    [GOMOKU_REASON_BLOCKS_SPLIT_THREE] = N_("Blocks a split three"),
    [GOMOKU_REASON_BLOCKS_ONE_THREE] = N_("Blocks one three, but there is another"),
    [GOMOKU_REASON_OPEN_FOUR] = N_("Makes an open four"),
    [GOMOKU_REASON_DOUBLE_FOUR] = N_("Makes two fours at once"),
    [GOMOKU_REASON_FORCES_FORBIDDEN] = N_("Forces Black onto a forbidden point"),
    [GOMOKU_REASON_FOUR_THREE] = N_("Makes a four-three: two threats at once"),
    [GOMOKU_REASON_CHAIN] = N_("Starts a chain of fours"),
    [GOMOKU_REASON_DOUBLE_THREE] = N_("Makes a double-three: two threats at once"),
    [GOMOKU_REASON_FORCED_WIN] = N_("Starts an attack that cannot be stopped"),
    [GOMOKU_REASON_FOUR] = N_("Makes a four"),
    [GOMOKU_REASON_PREVENTS_FORK] = N_("Stops two threats being made here at once"),
    [GOMOKU_REASON_THREE] = N_("Makes an open three"),
    [GOMOKU_REASON_DEFENDS_AND_BUILDS] = N_("Defends while building a line"),
    [GOMOKU_REASON_JOINS] = N_("Joins your lines"),
    [GOMOKU_REASON_DEFENDS] = N_("Gets in the way of a growing line"),
    [GOMOKU_REASON_EXTENDS] = N_("Adds to a line that has room for five"),
    [GOMOKU_REASON_STARTS] = N_("Starts a line that has room for five"),
    [GOMOKU_REASON_WAITS] = N_("Fills a point, though no five fits here"),
};

const char *gomoku_describe_reason(const GomokuReason *reason)
{
    const GomokuFigure *row = &reason->figures.items[0];
    if (reason->kind == GOMOKU_REASON_FIVE &&
        row->last - row->first != 4 * gomoku_direction_step(row->direction))
        return _("Makes more than five in a row");
    if (reason->kind == GOMOKU_REASON_THREE && row->kind == GOMOKU_FIGURE_SPLIT_THREE)
        return _("Makes a split three");
    return _(reasons[reason->kind]);
}

const char *gomoku_report_reason(const GomokuReason *reason)
{
    if (reason->kind != GOMOKU_REASON_JOINS)
        return gomoku_describe_reason(reason);
    return reason->color == GOMOKU_BLACK ? _("Joins Black’s lines") : _("Joins White’s lines");
}

char *gomoku_describe_hint(const GomokuReason *reason)
{
    const GomokuPointName point = gomoku_point_label(reason->move);
    if (reason->proof.kind != GOMOKU_PROOF_NONE)
        /* Translators: %s is a point, such as H8. */
        return g_strdup_printf(C_("a move", "%s wins"), point.text);
    return g_strdup_printf(_("Try %s"), point.text);
}

const char *gomoku_get_verdict_title(GomokuVerdict verdict)
{
    switch (verdict) {
    case GOMOKU_VERDICT_FORCED:
        return C_("a move", "Forced");
    case GOMOKU_VERDICT_MISTAKE:
        return C_("a move", "Mistake");
    case GOMOKU_VERDICT_MISSED_WIN:
        return C_("a move", "Missed win");
    case GOMOKU_VERDICT_LOSING:
        return C_("a move", "Losing move");
    default:
        return NULL;
    }
}

static void append_cost(GString *text, const GomokuReview *review, int index)
{
    const GomokuColor color = gomoku_review_get_note(review, index)->better.color;
    const GomokuOutlook after = gomoku_review_get_outlook(review, index + 1, color);
    const GomokuGame *game = gomoku_review_get_game(review);
    const bool is_black = color == GOMOKU_BLACK;
    if (index + 1 == game->n_moves && game->ending == GOMOKU_ENDING_FORBIDDEN_MOVE)
        g_string_append(text, _("This point is forbidden."));
    else if (gomoku_outlook_is_lost(after))
        g_string_append(text, is_black ? _("White now has a forced win.")
                                       : _("Black now has a forced win."));
    else if (gomoku_review_get_note(review, index)->verdict == GOMOKU_VERDICT_MISTAKE)
        g_string_append_printf(
            text,
            is_black ? _("Black’s chances fall from %d%% to %d%%.")
                     : _("White’s chances fall from %d%% to %d%%."),
            gomoku_outlook_get_chance(gomoku_review_get_outlook(review, index, color)),
            gomoku_outlook_get_chance(after));
}

char *gomoku_describe_fault(const GomokuReview *review, int index)
{
    const GomokuNote *note = gomoku_review_get_note(review, index);
    const char *reason = gomoku_report_reason(&note->better);
    const GomokuPointName better = gomoku_point_label(note->better.move);
    GString *text = g_string_new(NULL);
    append_cost(text, review, index);
    if (text->len > 0)
        g_string_append_c(text, ' ');
    if (note->verdict == GOMOKU_VERDICT_MISSED_WIN)
        /* Translators: a point, and a sentence such as "Makes an open four". */
        g_string_append_printf(text, _("%s would have won. %s."), better.text, reason);
    else
        /* Translators: a point, and a sentence such as "Blocks a four". */
        g_string_append_printf(text, _("%s was better. %s."), better.text, reason);
    if (note->was_hint)
        g_string_append_printf(text, " %s", _("The move played is also Hard’s hint."));
    return g_string_free(text, FALSE);
}

char *gomoku_describe_chances(const GomokuReview *review, int index)
{
    const GomokuGame *game = gomoku_review_get_game(review);
    const GomokuOutlook outlook = gomoku_review_get_outlook(review, index, GOMOKU_BLACK);
    if (index == game->n_moves && game->result == GOMOKU_RESULT_DRAW)
        return g_strdup(_("Draw"));
    if (index == game->n_moves && game->result != GOMOKU_RESULT_NONE)
        return g_strdup(outlook.score > 0 ? _("Black has won") : _("White has won"));
    if (outlook.is_proved && outlook.score != 0)
        return g_strdup(outlook.score > 0 ? _("Black has a forced win")
                                          : _("White has a forced win"));
    const int chance = gomoku_outlook_get_chance(outlook);
    /* Translators: each side's chances of winning. */
    return g_strdup_printf(_("Black %d%% · White %d%%"), chance, 100 - chance);
}

char *gomoku_describe_outlook(GomokuOutlook outlook)
{
    if (outlook.is_proved && outlook.score != 0)
        return g_strdup(outlook.score > 0 ? C_("a move", "Wins") : C_("a move", "Loses"));
    /* Translators: a move's chances of winning. */
    return g_strdup_printf(_("%d%%"), gomoku_outlook_get_chance(outlook));
}

char *gomoku_describe_move(GomokuPoint move)
{
    return g_strdup(move == GOMOKU_PASS ? C_("a move", "Pass") : gomoku_point_label(move).text);
}
