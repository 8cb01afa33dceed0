/* The changes to a record's tree that only an editor needs. */
#pragma once

#include "record/record.h"

/* Makes a node without a move set up exactly this position. */
void gomoku_record_set_position(GomokuRecord *record, GomokuNode *node, const GomokuBoard *board,
                                GomokuColor turn);

/* A branch out of its tree. It can go back as long as the tree stays as it was. */
typedef struct {
    GomokuNode *branch;
    GomokuNode *parent;
    GomokuNode *previous_sibling;
} GomokuDetachedBranch;

GomokuDetachedBranch gomoku_node_cut(GomokuNode *node);
/* Puts the branch back, returns it, and empties `detached`. */
GomokuNode *gomoku_detached_branch_attach(GomokuDetachedBranch *detached);

/* The node of `record` that stands where `model` does in the record that it was copied from. NULL
 * if edits have taken it away. */
GomokuNode *gomoku_record_find_counterpart(const GomokuRecord *record, const GomokuNode *model);

/* What a person can say about the whole game. The texts are plain, and "" for none. */
typedef struct {
    const char *names[2]; /* by colour */
    const char *event;
    const char *date;
    GomokuResult result;
} GomokuGameInfo;

/* Borrows the record's texts. */
GomokuGameInfo gomoku_record_get_info(const GomokuRecord *record);
/* Leaves what has not changed as it is written. */
void gomoku_record_set_info(GomokuRecord *record, const GomokuGameInfo *info);
bool gomoku_game_info_equal(const GomokuGameInfo *a, const GomokuGameInfo *b);
