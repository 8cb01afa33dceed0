/* Reading and editing a record's moves, comments and variations. For the game at a node, see
 * main-line.h. Not every node has a move: the root has none, nor have set-up and comment nodes. */
#pragma once

#include "record/record.h"

/* GOMOKU_EMPTY for a node without a move. */
GomokuColor gomoku_node_get_mover(const GomokuNode *node);
/* A point or GOMOKU_PASS; GOMOKU_NO_POINT without a move, or for one that is off the board. */
GomokuPoint gomoku_node_get_move(const GomokuNode *node, int size);
/* Whether the node places or removes set-up stones. */
bool gomoku_node_sets_up(const GomokuNode *node);
bool gomoku_node_is_on_main_line(const GomokuNode *node);

/* Plain text, "" when there is none. */
const char *gomoku_node_get_comment(const GomokuNode *node);
/* NULL or "" removes the comment. */
void gomoku_record_set_comment(GomokuRecord *record, GomokuNode *node, const char *comment);

/* The child with this move, or NULL. */
GomokuNode *gomoku_record_find_move(const GomokuRecord *record, const GomokuNode *parent,
                                    GomokuColor color, GomokuPoint point);
/* That child, made as the last variation if there is none. The rules are for the caller to check.
 */
GomokuNode *gomoku_record_add_move(GomokuRecord *record, GomokuNode *parent, GomokuColor color,
                                   GomokuPoint point);
/* Takes out a node other than the root, and everything after it. */
void gomoku_node_remove(GomokuNode *node);
/* Makes the line through `node` the main line. The other variations keep their order. */
void gomoku_node_promote(GomokuNode *node);
