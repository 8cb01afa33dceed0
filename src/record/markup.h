/* What a node writes on the board: labels (LB) and symbols (TR, SQ, CR and MA). RenLib's board
 * texts and marks are read as LB and MA. */
#pragma once

#include "record/record.h"

typedef enum {
    GOMOKU_SYMBOL_NONE,
    GOMOKU_SYMBOL_TRIANGLE,
    GOMOKU_SYMBOL_SQUARE,
    GOMOKU_SYMBOL_CIRCLE,
    GOMOKU_SYMBOL_CROSS,
} GomokuSymbol;

enum {
    GOMOKU_MAX_LABEL_LENGTH = 10, /* characters; a longer label is read cut, with "…" */
    GOMOKU_LABEL_BYTES = 4 * (GOMOKU_MAX_LABEL_LENGTH + 2),
};

typedef struct {
    guint8 symbols[GOMOKU_POINT_LIMIT];                  /* a GomokuSymbol each */
    char labels[GOMOKU_POINT_LIMIT][GOMOKU_LABEL_BYTES]; /* one line of plain text, or "" */
} GomokuMarkup;

/* Values that name no point of a board of `size` are passed over. */
void gomoku_node_read_markup(const GomokuNode *node, int size, GomokuMarkup *markup);

/* A point has at most one symbol and one label. GOMOKU_SYMBOL_NONE, NULL and "" remove them. */
void gomoku_record_set_symbol(GomokuRecord *record, GomokuNode *node, GomokuPoint point,
                              GomokuSymbol symbol);
void gomoku_record_set_label(GomokuRecord *record, GomokuNode *node, GomokuPoint point,
                             const char *text);
/* Removes all of a node's labels and symbols. */
void gomoku_record_clear_markup(GomokuRecord *record, GomokuNode *node);
