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
void gomoku_detached_branch_clear(GomokuDetachedBranch *detached);
