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

typedef struct {
    GomokuNode *root;
    GStringChunk *strings;
} GomokuRecord;

GomokuRecord *gomoku_record_new(void);
void gomoku_record_free(GomokuRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuRecord, gomoku_record_free)

void gomoku_record_add_property(GomokuRecord *record, GomokuNode *node, const char *name,
                                const char *value);

GomokuNode *gomoku_node_add_child(GomokuNode *parent);
/* The first value of a property, or NULL. */
const char *gomoku_node_get(const GomokuNode *node, const char *name);
