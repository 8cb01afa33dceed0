#include "app/coaching/wording.h"

#include <glib/gi18n.h>

typedef struct {
    const char *caption; /* under a hint */
    const char *report;  /* after "H8 was better." */
} Phrasing;

static const Phrasing phrasings[GOMOKU_N_REASONS] = {
    [GOMOKU_REASON_PASS] = {N_("Every empty point is forbidden"),
                            N_("Every empty point is forbidden.")},
    /* Translators: these say what a move does, and "it" is that move. Keep the captions short. */
    [GOMOKU_REASON_FIVE] = {N_("Makes five in a row"), N_("It makes five in a row.")},
    [GOMOKU_REASON_BLOCKS_FOUR] = {N_("Blocks a four"), N_("It blocks a four.")},
    [GOMOKU_REASON_BLOCKS_ONE_FIVE] = {N_("Blocks one way to five, but there is another"),
                                       N_("It blocks one way to five, but there is another.")},
    [GOMOKU_REASON_BLOCK_FORBIDDEN] = {N_("The point that blocks the four is forbidden"),
                                       N_("The point that blocks the four is forbidden.")},
    [GOMOKU_REASON_BLOCKS_THREE] = {N_("Blocks an open three"), N_("It blocks an open three.")},
    [GOMOKU_REASON_BLOCKS_SPLIT_THREE] = {N_("Blocks a split three"),
                                          N_("It blocks a split three.")},
    [GOMOKU_REASON_BLOCKS_ONE_THREE] = {N_("Blocks one three, but there is another"),
                                        N_("It blocks one three, but there is another.")},
    [GOMOKU_REASON_OPEN_FOUR] = {N_("Makes an open four"), N_("It makes an open four.")},
    [GOMOKU_REASON_DOUBLE_FOUR] = {N_("Makes two fours at once"),
                                   N_("It makes two fours at once.")},
    [GOMOKU_REASON_FORCES_FORBIDDEN] = {N_("Forces Black onto a forbidden point"),
                                        N_("It forces Black onto a forbidden point.")},
    [GOMOKU_REASON_FOUR_THREE] = {N_("Makes a four-three: two threats at once"),
                                  N_("It makes a four-three: two threats at once.")},
    [GOMOKU_REASON_CHAIN] = {N_("Starts a chain of fours"), N_("It starts a chain of fours.")},
    [GOMOKU_REASON_DOUBLE_THREE] = {N_("Makes a double-three: two threats at once"),
                                    N_("It makes a double-three: two threats at once.")},
    [GOMOKU_REASON_FORCED_WIN] = {N_("Starts an attack that cannot be stopped"),
                                  N_("It starts an attack that cannot be stopped.")},
    [GOMOKU_REASON_FOUR] = {N_("Makes a four"), N_("It makes a four.")},
    [GOMOKU_REASON_PREVENTS_FORK] = {N_("Prevents a double threat on this point"),
                                     N_("It prevents a double threat on that point.")},
    [GOMOKU_REASON_THREE] = {N_("Makes an open three"), N_("It makes an open three.")},
    [GOMOKU_REASON_DEFENDS_AND_BUILDS] = {N_("Defends while building a line"),
                                          N_("It defends while building a line.")},
    [GOMOKU_REASON_JOINS] = {N_("Joins your lines"), N_("It joins lines that have room for five.")},
    [GOMOKU_REASON_DEFENDS] = {N_("Gets in the way of a growing line"),
                               N_("It gets in the way of a growing line.")},
    [GOMOKU_REASON_EXTENDS] = {N_("Adds to a line that has room for five"),
                               N_("It adds to a line that has room for five.")},
    [GOMOKU_REASON_STARTS] = {N_("Starts a line that has room for five"),
                              N_("It starts a line that has room for five.")},
    [GOMOKU_REASON_WAITS] = {N_("Fills a point, though no five fits there"),
                             N_("It fills a point, though no five fits there.")},
};

static Phrasing get_phrasing(const GomokuReason *reason)
{
    const GomokuFigure *row = &reason->figures.items[0];
    if (reason->kind == GOMOKU_REASON_FIVE &&
        row->last - row->first != 4 * gomoku_direction_step(row->direction))
        return (Phrasing){N_("Makes more than five in a row"),
                          N_("It makes more than five in a row.")};
    if (reason->kind == GOMOKU_REASON_THREE && row->kind == GOMOKU_FIGURE_SPLIT_THREE)
        return (Phrasing){N_("Makes a split three"), N_("It makes a split three.")};
    return phrasings[reason->kind];
}

const char *gomoku_describe_reason(const GomokuReason *reason)
{
    return _(get_phrasing(reason).caption);
}

const char *gomoku_report_reason(const GomokuReason *reason)
{
    return _(get_phrasing(reason).report);
}

char *gomoku_describe_hint(const GomokuReason *reason)
{
    const GomokuPointName point = gomoku_point_label(reason->move);
    if (reason->proof.kind != GOMOKU_PROOF_NONE)
        /* Translators: %s is a point, such as H8. */
        return g_strdup_printf(_("Try %s to win"), point.text);
    return g_strdup_printf(_("Try %s"), point.text);
}

const char *gomoku_get_grade_title(GomokuGrade grade)
{
    switch (grade) {
    case GOMOKU_GRADE_FORCED:
        return C_("a move", "Forced");
    case GOMOKU_GRADE_MISTAKE:
        return C_("a move", "Mistake");
    case GOMOKU_GRADE_MISSED_WIN:
        return C_("a move", "Missed win");
    case GOMOKU_GRADE_LOSING:
        return C_("a move", "Losing move");
    default:
        return NULL;
    }
}

/* NULL for a missed win that costs no more than that. */
static char *describe_cost(const GomokuReview *review, int index)
{
    const GomokuNote *note = gomoku_review_get_note(review, index);
    const GomokuNote *next = gomoku_review_get_note(review, index + 1);
    const GomokuGame *game = gomoku_review_get_game(review);
    const bool is_black = note->better.color == GOMOKU_BLACK;
    if (index + 1 == game->n_moves && game->ending == GOMOKU_ENDING_FORBIDDEN_MOVE)
        return g_strdup(_("This point is forbidden."));
    if (next->win.kind != GOMOKU_PROOF_NONE && next->win.line[0] == note->better.move)
        return g_strdup(is_black ? _("White can now win.") : _("Black can now win."));
    if (next->win.kind != GOMOKU_PROOF_NONE)
        /* Translators: %s is a point, such as H8. */
        return g_strdup_printf(is_black ? _("White can now win with %s.")
                                        : _("Black can now win with %s."),
                               gomoku_point_label(next->win.line[0]).text);
    if (note->grade != GOMOKU_GRADE_MISTAKE)
        return NULL;
    return g_strdup_printf(is_black ? _("Black’s chances fall from %d%% to %d%%.")
                                    : _("White’s chances fall from %d%% to %d%%."),
                           gomoku_outlook_get_chance(note->outlook),
                           gomoku_outlook_get_chance(gomoku_outlook_reverse(next->outlook)));
}

char *gomoku_describe_fault(const GomokuReview *review, int index)
{
    const GomokuNote *note = gomoku_review_get_note(review, index);
    g_autofree char *cost = describe_cost(review, index);
    g_autofree char *better = g_strdup_printf(
        /* Translators: %s is a point, such as H8. */
        note->grade == GOMOKU_GRADE_MISSED_WIN ? _("%s would have won.") : _("%s was better."),
        gomoku_point_label(note->better.move).text);
    g_autofree char *advice =
        g_strjoin(" ", better, gomoku_report_reason(&note->better),
                  note->was_hint ? _("The move played is also Hard’s hint.") : NULL, NULL);
    return cost != NULL ? g_strjoin(" ", cost, advice, NULL) : g_steal_pointer(&advice);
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
