/* The network's weights, laid out as in network.bin. docs/engine.md describes the layers. */
#pragma once

#include "engine/eval/tables.h"

enum {
    GOMOKU_NETWORK_VERSION = 1,
    /* The channels with which one colour sees a point: 16, or a multiple of 32. */
    GOMOKU_VIEW_WIDTH = 16,
    GOMOKU_WIDTH = 2 * GOMOKU_VIEW_WIDTH,
    GOMOKU_SUMMARY_WIDTH = 3 * GOMOKU_WIDTH,

    GOMOKU_N_SIDES = 81 + 27 + 9 + 3 + 1, /* four points in a row, or fewer and then the edge */
    GOMOKU_N_WINDOWS = GOMOKU_N_SIDES * GOMOKU_N_SIDES,
    GOMOKU_FIRST_PATTERN_ROW = GOMOKU_N_WINDOWS + 1, /* even, so that a pair shares a cache line */
    GOMOKU_N_ROWS = GOMOKU_FIRST_PATTERN_ROW + 4 * GOMOKU_N_PATTERNS,
};

/* What stands for 1 in each layer, and where the layer is clipped. */
enum {
    GOMOKU_POINT_UNIT = 256,
    GOMOKU_POINT_CEILING = 2 * GOMOKU_POINT_UNIT,
    GOMOKU_AREA_UNIT = 32, /* a region's points, summed and quartered */
    GOMOKU_AREA_CEILING = G_MAXINT8,
    GOMOKU_MIXING_UNIT = 32,
    GOMOKU_REGION_UNIT = 128,
    GOMOKU_REGION_CEILING = 4 * GOMOKU_REGION_UNIT - 1,
    GOMOKU_HIDDEN_UNIT = 512, /* the summary's too */
    GOMOKU_SUMMARY_CEILING = 16 * GOMOKU_HIDDEN_UNIT - 1,
    GOMOKU_HIDDEN_CEILING = 4 * GOMOKU_HIDDEN_UNIT - 1,
    GOMOKU_DENSE_UNIT = 1024,
    GOMOKU_QUERY_UNIT = 256,
    GOMOKU_QUERY_CEILING = 32 * GOMOKU_QUERY_UNIT,
};

/* The rules and the turn, as far as the network tells them apart. */
typedef enum {
    GOMOKU_VARIANT_FREESTYLE,
    GOMOKU_VARIANT_EXACT,
    GOMOKU_VARIANT_RENJU_BLACK,
    GOMOKU_VARIANT_RENJU_WHITE,
    GOMOKU_N_VARIANTS,
} GomokuVariant;

typedef enum { GOMOKU_OUTPUT_OFFSET, GOMOKU_OUTPUT_SCALE, GOMOKU_N_OUTPUTS } GomokuOutput;

/* Little-endian. A matrix is stored by pairs of inputs, which is how the kernels multiply. */
typedef struct {
    char magic[8];
    guint64 version;
    guint64 checksum; /* of all that follows it */
    guint8 padding[40];

    gint16 rows[GOMOKU_N_ROWS][GOMOKU_VIEW_WIDTH];
    gint8 mixing[GOMOKU_WIDTH / 2][GOMOKU_WIDTH][2];
    gint16 thresholds[GOMOKU_N_VARIANTS][GOMOKU_WIDTH]; /* not above 0: an empty region gives 0 */
    gint16 head[GOMOKU_SUMMARY_WIDTH / 2][GOMOKU_WIDTH][2];
    gint16 variant_biases[GOMOKU_N_VARIANTS][GOMOKU_WIDTH];
    gint16 context_biases[GOMOKU_N_CONTEXTS][GOMOKU_WIDTH];
    gint16 outputs[GOMOKU_N_VARIANTS][GOMOKU_N_OUTPUTS][GOMOKU_WIDTH];
    /* A move's policy is the dot product of its point with a query, made from the hidden layer and
     * the nearest region. */
    gint16 query[GOMOKU_WIDTH / 2][GOMOKU_WIDTH][2];
    gint16 query_biases[GOMOKU_N_VARIANTS][2][GOMOKU_WIDTH]; /* then by "faces a three" */
    gint16 local_query[GOMOKU_WIDTH];
} GomokuNetwork;

/* The built-in weights, checked on first use, from any thread. NULL, with a warning, if they fail
 * the check: the engine then uses the classical evaluation. */
const GomokuNetwork *gomoku_network_get(void);
/* Makes that return other weights, which must stay. Only while no engine is at work. */
void gomoku_network_replace(const GomokuNetwork *network);
/* `data` as a network, or NULL if it is none, of another version, or damaged. */
const GomokuNetwork *gomoku_network_check(const void *data, gsize size, GError **error);
void gomoku_network_write_header(GomokuNetwork *network);

/* A Custom mix gets the nearest: renju if double-threes are banned for Black alone. */
static inline GomokuVariant gomoku_variant_for(const GomokuRules *rules, GomokuColor turn)
{
    if (gomoku_bans_are_like_renju(rules->bans))
        return turn == GOMOKU_BLACK ? GOMOKU_VARIANT_RENJU_BLACK : GOMOKU_VARIANT_RENJU_WHITE;
    return rules->overline_wins &&
                   !(gomoku_rules_get_bans(rules, GOMOKU_WHITE) & GOMOKU_BAN_OVERLINE)
               ? GOMOKU_VARIANT_FREESTYLE
               : GOMOKU_VARIANT_EXACT;
}
