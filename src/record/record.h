/* A game as a tree of nodes that hold SGF properties, known to us or not, in UTF-8. */
#pragma once

#include "record/pool.h"
#include "rules/game.h"

/* A property with several values is several of these in a row, under one name. Nodes that
 * hold only a move share that property, so change properties only through the functions below. */
typedef struct GomokuProperty {
    const char *name;
    const char *value;
    const char *spelling; /* the value as its SGF file had it, if that escaped a colon */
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
    /* The rest are read, but not written. */
    GOMOKU_FORMAT_RENLIB,
    GOMOKU_FORMAT_POS,
    GOMOKU_FORMAT_RIF,
    GOMOKU_FORMAT_C5,
    GOMOKU_FORMAT_BDT,
    GOMOKU_FORMAT_PLAYOK,
    GOMOKU_FORMAT_SAV,
    GOMOKU_FORMAT_LINK,
    GOMOKU_N_FORMATS,
} GomokuFormat;

typedef struct {
    GomokuNode *root;
    /* Holds its nodes and texts, which last as long as the record, even once they are removed. The
     * records of one file share it, so only one thread may change them. A copy has its own. */
    GomokuPool *pool;
    GomokuFormat format;      /* of the file it came from */
    bool rules_are_assumed;   /* RU is the reader's guess */
    GPtrArray *warnings;      /* the reader's, or NULL; gomoku_record_dup_warnings() has them all */
    GPtrArray *file_warnings; /* about the whole file, on the first of several; not copied */
} GomokuRecord;

GomokuRecord *gomoku_record_new(void);
GomokuRecord *gomoku_record_new_in_pool(GomokuPool *pool);
GomokuRecord *gomoku_record_copy(const GomokuRecord *record);
void gomoku_record_free(GomokuRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuRecord, gomoku_record_free)

void gomoku_record_add_property(GomokuRecord *record, GomokuNode *node, const char *name,
                                const char *value);
/* Replaces all the values of a property with one, or with none if `value` is NULL. */
void gomoku_record_set_property(GomokuRecord *record, GomokuNode *node, const char *name,
                                const char *value);
void gomoku_record_warn(GomokuRecord *record, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* An empty node, as the parent's last child. */
GomokuNode *gomoku_record_add_node(GomokuRecord *record, GomokuNode *parent);
/* The first value of a property, or NULL. */
const char *gomoku_node_get(const GomokuNode *node, const char *name);
/* The node after this one in a walk of the whole tree, depth first, or NULL. */
GomokuNode *gomoku_node_walk(const GomokuNode *node);
