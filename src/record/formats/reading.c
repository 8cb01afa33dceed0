#include "record/formats/reading.h"

#include <glib/gi18n-lib.h>

bool gomoku_reading_check_limits(const GomokuReadCounts *counts, GError **error)
{
    const char *excess = NULL;
    if (counts->n_games > GOMOKU_MAX_GAMES)
        excess = _("The file has more than 100,000 games");
    else if (counts->n_nodes > GOMOKU_MAX_NODES)
        excess = _("The file has more than two million nodes");
    else if (counts->n_values > GOMOKU_MAX_VALUES)
        excess = _("The file has more than eight million property values");

    if (excess != NULL)
        g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID, excess);
    return excess == NULL;
}

static void free_record(gpointer record)
{
    gomoku_record_free(record);
}

GPtrArray *gomoku_reading_new_list(void)
{
    return g_ptr_array_new_with_free_func(free_record);
}

GomokuNode *gomoku_reading_add_move(GomokuRecord *record, GomokuNode *parent, int number,
                                    const char *value)
{
    GomokuNode *node = gomoku_node_add_child(parent);
    gomoku_record_add_property(record, node, number % 2 == 1 ? "B" : "W", value);
    return node;
}

void gomoku_reading_give_up(GomokuRecord *record, int move, const char *cause, const char *rest)
{
    /* Translators: %s is the cause, such as "Line 2: the file is cut short". */
    gomoku_record_warn(record, _("Reading stopped at move %d. %s"), move, cause);
    if (rest != NULL && rest[0] != '\0')
        gomoku_record_add_property(record, record->root, "UNREAD", rest);
}
