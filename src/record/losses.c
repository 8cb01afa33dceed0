#include "record/details.h"
#include "record/formats.h"
#include "record/formats/flat.h"
#include "record/formats/readers.h"
#include "record/main-line.h"

#include <glib/gi18n-lib.h>

static unsigned get_property_loss(const GomokuProperty *property, GomokuFormat format)
{
    /* Kept, or judged from the game as a whole, or about the file and not the game. */
    static const char *const spared[] = {"B",  "W",  "PL", "SZ", "RU", "RE",
                                         "FF", "GM", "CA", "AP", "ST", NULL};
    static const char *const setup[] = {"AB", "AW", "AE", NULL};
    const char *name = property->name;
    if (g_strv_contains(spared, name) || property->value[strspn(property->value, " \t\n")] == '\0')
        return GOMOKU_LOSS_NONE;
    if (g_strv_contains(setup, name))
        return GOMOKU_LOSS_SETUP;
    if (g_str_equal(name, "C") || g_str_equal(name, "GC"))
        return GOMOKU_LOSS_COMMENTS;
    if (g_str_equal(name, "PB") || g_str_equal(name, "PW"))
        return format == GOMOKU_FORMAT_PSQ ? GOMOKU_LOSS_NONE : GOMOKU_LOSS_NAMES;
    if (g_str_equal(name, GOMOKU_PSQ_TIME_PROPERTY) && format == GOMOKU_FORMAT_PSQ)
        return GOMOKU_LOSS_NONE;
    return GOMOKU_LOSS_OTHER;
}

static unsigned get_tree_losses(const GomokuRecord *record, GomokuFormat format)
{
    unsigned losses = GOMOKU_LOSS_NONE;
    for (const GomokuNode *node = record->root; node != NULL; node = gomoku_node_walk(node)) {
        if (node->next_sibling != NULL)
            losses |= GOMOKU_LOSS_VARIATIONS;
        for (const GomokuProperty *property = node->first_property; property != NULL;
             property = property->next)
            losses |= get_property_loss(property, format);
    }
    return losses;
}

unsigned gomoku_formats_get_losses(const GomokuRecord *record, GomokuFormat format)
{
    if (format == GOMOKU_FORMAT_SGF)
        return GOMOKU_LOSS_NONE;

    unsigned losses = get_tree_losses(record, format);
    GomokuGame game;
    if (gomoku_record_play_to_end(record, record->root, &game, NULL)->first_child != NULL)
        losses |= GOMOKU_LOSS_UNPLAYABLE;
    const GomokuResult stated = gomoku_record_read_result(record);
    const bool keeps_result = format == GOMOKU_FORMAT_MOVES
                                  ? game.result == GOMOKU_RESULT_NONE
                                  : gomoku_psq_is_lost_on_time(record, &game);
    if (stated != GOMOKU_RESULT_NONE && stated != game.result && !keeps_result)
        losses |= GOMOKU_LOSS_OTHER;

    if (!gomoku_record_flatten(record, &game))
        losses |= GOMOKU_LOSS_SETUP;
    for (int i = 0; i < game.n_moves && format == GOMOKU_FORMAT_PSQ; i++) {
        if (game.moves[i] == GOMOKU_PASS)
            losses |= GOMOKU_LOSS_PASSES;
    }

    const char *rules_name = gomoku_node_get(record->root, "RU");
    GomokuRules named;
    if (rules_name != NULL && !gomoku_rules_guess(rules_name, &named))
        losses |= GOMOKU_LOSS_RULES;
    return losses;
}

const char *gomoku_loss_get_label(GomokuLoss loss)
{
    switch (loss) {
    case GOMOKU_LOSS_VARIATIONS:
        /* Translators: this and the next ones are items in a list of what a file format drops. */
        return C_("loss", "variations");
    case GOMOKU_LOSS_COMMENTS:
        return C_("loss", "comments");
    case GOMOKU_LOSS_SETUP:
        return C_("loss", "which stones were set up");
    case GOMOKU_LOSS_PASSES:
        return C_("loss", "everything from the first pass on");
    case GOMOKU_LOSS_RULES:
        return C_("loss", "the rules");
    case GOMOKU_LOSS_NAMES:
        return C_("loss", "the players’ names");
    case GOMOKU_LOSS_UNPLAYABLE:
        return C_("loss", "moves that cannot be played");
    default:
        return C_("loss", "other details");
    }
}
