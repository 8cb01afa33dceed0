/* A place in a record: the line being followed, the node in it, and how the board lies.
 *
 * Points go in and out as the board lies, which may be turned or mirrored; the record stays as it
 * is. The line may end in a *walk*: moves that the record has only in another order or orientation,
 * or that the Explorer led to. They are no edit, and their nodes know their parents but are not in
 * the tree. The first edit that builds on them puts them there.
 *
 * Signals:
 *   changed                      anything that the getters return may differ
 *   removing (GomokuNode *node)  that node and all after it are about to go */
#pragma once

#include "study/indexer.h"
#include "study/transpositions.h"

#define GOMOKU_TYPE_CURSOR (gomoku_cursor_get_type())
G_DECLARE_FINAL_TYPE(GomokuCursor, gomoku_cursor, GOMOKU, CURSOR, GObject)

/* At the end of the main line. The record must outlive it. */
GomokuCursor *gomoku_cursor_new(GomokuRecord *record);
/* The index of the record that this one was copied from, to find transpositions by, or NULL. */
void gomoku_cursor_set_library(GomokuCursor *self, GomokuIndexer *library);
bool gomoku_cursor_has_library(GomokuCursor *self);

/* The GomokuNodes from the root through the current one, and on as far as they are legal. */
const GPtrArray *gomoku_cursor_get_line(GomokuCursor *self);
guint gomoku_cursor_get_index(GomokuCursor *self);
GomokuNode *gomoku_cursor_get_node(GomokuCursor *self);
bool gomoku_cursor_is_walking(GomokuCursor *self);
const GomokuGame *gomoku_cursor_get_game(GomokuCursor *self);
/* As gomoku_node_get_move(), but as the board lies. */
GomokuPoint gomoku_cursor_get_move(GomokuCursor *self, const GomokuNode *node);
/* The node whose move put the stone on that point, or NULL. */
GomokuNode *gomoku_cursor_find_stone(GomokuCursor *self, GomokuPoint point);
/* At the line's end, why the record's next move cannot be played. Otherwise NULL. */
const char *gomoku_cursor_get_fault(GomokuCursor *self);

/* These three take in what the record has at this position by any other way. */
const char *gomoku_cursor_get_comment(GomokuCursor *self);
void gomoku_cursor_read_markup(GomokuCursor *self, GomokuMarkup *markup);
/* GomokuPoints. */
GArray *gomoku_cursor_list_next_moves(GomokuCursor *self);

typedef struct {
    GomokuNode *node; /* NULL for a move that the record has by another way */
    GomokuPoint move;
    bool is_current; /* the line goes this way */
} GomokuVariation;

/* The GomokuVariations at a place in the line, among them the line's own. */
GArray *gomoku_cursor_list_variations(GomokuCursor *self, guint index);
void gomoku_cursor_enter_variation(GomokuCursor *self, guint index, GomokuVariation variation);
/* Goes back to the nearest fork, and into the variation before or after this one. */
void gomoku_cursor_change_variation(GomokuCursor *self, bool to_next);
/* Stops at the line's ends. */
void gomoku_cursor_step(GomokuCursor *self, int n_steps);
void gomoku_cursor_go_to(GomokuCursor *self, GomokuNode *node);
/* To `node`, on the line that ends with `last`. */
void gomoku_cursor_go_along(GomokuCursor *self, GomokuNode *node, GomokuNode *last);
/* Makes the move if the line or the record has it here. */
bool gomoku_cursor_follow(GomokuCursor *self, GomokuPoint point);
/* Follows a legal move if it can, and otherwise walks. */
void gomoku_cursor_walk(GomokuCursor *self, GomokuPoint point);
/* Whether the record has the position after a legal move, by any way. */
bool gomoku_cursor_knows_position_after(GomokuCursor *self, GomokuPoint point);

/* Takes the record's points to the board's, for gomoku_point_transform(). */
int gomoku_cursor_get_symmetry(GomokuCursor *self);
GomokuPoint gomoku_cursor_to_record(GomokuCursor *self, GomokuPoint point);
/* Turns or mirrors the board further. */
void gomoku_cursor_transform(GomokuCursor *self, int symmetry);

/* The rest is for whoever edits the record. An edit ends with gomoku_cursor_reload(). */

/* The GomokuTranspositions of the position. None on a walk that has left the record's positions. */
const GArray *gomoku_cursor_get_transpositions(GomokuCursor *self);
/* The last node of the line that is in the tree. */
GomokuNode *gomoku_cursor_get_last_recorded(GomokuCursor *self);
/* Puts the walk into the tree, as far as the current node. Returns its first node, or NULL if the
 * cursor is not on a walk. */
GomokuNode *gomoku_cursor_record_walk(GomokuCursor *self);
/* The reverse: takes the moves from `first` to the current node, the last, out of the tree. */
void gomoku_cursor_turn_into_walk(GomokuCursor *self, GomokuNode *first);
void gomoku_cursor_announce_removal(GomokuCursor *self, GomokuNode *node);
/* Goes to `node`, on the line through `through`. With NULL for that, the line stays. */
void gomoku_cursor_reload(GomokuCursor *self, const GomokuNode *node, const GomokuNode *through);
