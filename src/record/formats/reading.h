/* What the readers of all formats share: the limits, and how to stop at a fault. */
#pragma once

#include "record/record.h"

enum {
    GOMOKU_MAX_FILE_MEGABYTES = 64,
    GOMOKU_MAX_GAMES = 100000,
    GOMOKU_MAX_NODES = 2000000,
    GOMOKU_MAX_VALUES = 8000000,
};

/* How much of a file has been read. */
typedef struct {
    gsize n_games;
    gsize n_nodes;
    gsize n_values;
} GomokuReadCounts;

bool gomoku_reading_check_limits(const GomokuReadCounts *counts, GError **error);

/* An empty array that owns the GomokuRecords put into it. */
GPtrArray *gomoku_reading_new_list(void);
/* Adds the move that has this `number`, from 1, in a game where Black begins. */
GomokuNode *gomoku_reading_add_move(GomokuRecord *record, GomokuNode *parent, int number,
                                    const char *value);
/* Warns that reading stopped at a move, and keeps the `rest` of the text in the record. */
void gomoku_reading_give_up(GomokuRecord *record, int move, const char *cause, const char *rest);
