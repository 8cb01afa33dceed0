/* A game as a tree of nodes that hold SGF properties, known to us or not, in UTF-8. */
#pragma once

#include "rules/game.h"

/* A property with several values is several of these in a row, under one name. */
typedef struct GomokuProperty {
    const char *name;
    const char *value;
    struct GomokuProperty *next;
} GomokuProperty;

typedef struct GomokuNode {
    struct GomokuNode *parent;
    struct GomokuNode *first_child; /* the main line */
    struct GomokuNode *last_child;
    struct GomokuNode *next_sibling;
    GomokuProperty *first_property;
    GomokuProperty *last_property;
} GomokuNode;

typedef enum {
    GOMOKU_FORMAT_SGF,
    GOMOKU_FORMAT_PSQ,
    GOMOKU_FORMAT_MOVES,
    GOMOKU_FORMAT_RENLIB, /* read, but not written */
} GomokuFormat;

typedef struct {
    GomokuNode *root;
    GStringChunk *strings;  /* so a borrowed value lasts as long as the record */
    GomokuFormat format;    /* of the file it came from */
    bool rules_are_assumed; /* RU is the reader's guess */
    GPtrArray *warnings;    /* the reader's, or NULL; gomoku_record_dup_warnings() has them all */
} GomokuRecord;

GomokuRecord *gomoku_record_new(void);
GomokuRecord *gomoku_record_copy(const GomokuRecord *record);
void gomoku_record_free(GomokuRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuRecord, gomoku_record_free)

void gomoku_record_add_property(GomokuRecord *record, GomokuNode *node, const char *name,
                                const char *value);
/* Replaces all the values of a property with one, or with none if `value` is NULL. */
void gomoku_record_set_property(GomokuRecord *record, GomokuNode *node, const char *name,
                                const char *value);
void gomoku_record_warn(GomokuRecord *record, const char *format, ...) G_GNUC_PRINTF(2, 3);

GomokuNode *gomoku_node_add_child(GomokuNode *parent);
/* Frees a node with everything below it, and leaves its parent's links to the caller. */
void gomoku_node_free_branch(GomokuNode *branch);
/* The first value of a property, or NULL. */
const char *gomoku_node_get(const GomokuNode *node, const char *name);
/* The node after this one in a walk of the whole tree, depth first, or NULL. */
GomokuNode *gomoku_node_walk(const GomokuNode *node);
