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
