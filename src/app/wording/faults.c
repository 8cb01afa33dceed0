#include "app/wording/faults.h"

#include "app/wording/names.h"

#include <glib/gi18n.h>

static const struct {
    const char *title;
    const char *advice;
    const char *task;
    const char *praise;
} words[GOMOKU_N_FAULT_KINDS] = {
    [GOMOKU_FAULT_UNBLOCKED_FOUR] = {N_("Blocking Fours"), N_("Work on: blocking fours"),
                                     N_("Your opponent has a four. Find it, and block it."),
                                     N_("This time you blocked the four.")},
    [GOMOKU_FAULT_OVERLOOKED_THREE] = {N_("Open Threes"), N_("Work on: open threes"),
                                       N_("Your opponent has an open three. Find it, and stop it."),
                                       N_("This time you stopped the three.")},
    [GOMOKU_FAULT_OVERLOOKED_SPLIT_THREE] =
        {N_("Split Threes"), N_("Work on: split threes"),
         N_("Your opponent has a three with a gap in it. Find it, and stop it."),
         N_("This time you stopped the three.")},
    [GOMOKU_FAULT_MISSED_FOUR_THREE] = {N_("Four-Threes"), N_("Work on: four-threes"),
                                        N_("One stone makes a four and a three at once, and wins."),
                                        N_("This time you found the four-three.")},
    [GOMOKU_FAULT_MISSED_CHAIN] = {N_("Chains of Fours"), N_("Work on: chains of fours"),
                                   N_("You can win by making one four after another."),
                                   N_("This time you found the chain.")},
    [GOMOKU_FAULT_TRAPPED] =
        {N_("Forbidden-Point Traps"), N_("Work on: traps on forbidden points"),
         N_("Your opponent is planning a four that you will not be allowed to block. Prevent it."),
         N_("This time you stayed out of the trap.")},
};

const char *gomoku_fault_get_title(GomokuFaultKind kind)
{
    return _(words[kind].title);
}

const char *gomoku_fault_get_advice(GomokuFaultKind kind)
{
    return _(words[kind].advice);
}

char *gomoku_weakness_describe(const GomokuWeakness *weakness)
{
    const int count = weakness->n_faulty_games;
    const int total = weakness->n_games;
    switch (weakness->kind) {
    case GOMOKU_FAULT_UNBLOCKED_FOUR:
        return g_strdup_printf(ngettext("You left one unblocked in %d of your last %d game.",
                                        "You left one unblocked in %d of your last %d games.",
                                        total),
                               count, total);
    case GOMOKU_FAULT_OVERLOOKED_THREE:
    case GOMOKU_FAULT_OVERLOOKED_SPLIT_THREE:
        return g_strdup_printf(ngettext("You overlooked one in %d of your last %d game.",
                                        "You overlooked one in %d of your last %d games.", total),
                               count, total);
    case GOMOKU_FAULT_TRAPPED:
        return g_strdup_printf(ngettext("You walked into one in %d of your last %d game.",
                                        "You walked into one in %d of your last %d games.", total),
                               count, total);
    default:
        return g_strdup_printf(ngettext("You missed a win by one in %d of your last %d game.",
                                        "You missed a win by one in %d of your last %d games.",
                                        total),
                               count, total);
    }
}

char *gomoku_fault_describe_task(const GomokuFault *fault)
{
    if (fault->played == GOMOKU_PASS)
        return g_strdup(_(words[fault->kind].task));
    /* Translators: a point, such as H8, and then a sentence that sets the task. */
    return g_strdup_printf(_("In your game you played %s here. %s"),
                           gomoku_point_label(fault->played).text, _(words[fault->kind].task));
}

const char *gomoku_fault_get_praise(GomokuFaultKind kind)
{
    return _(words[kind].praise);
}
