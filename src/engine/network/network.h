/* The network's weights, laid out as in network.bin. docs/engine.md describes the layers. */
#pragma once

#include "engine/eval/tables.h"
#include "engine/request.h"

enum {
    GOMOKU_NETWORK_VERSION = 2,
    /* The channels with which one colour sees a point: 16, or a multiple of 32. */
    GOMOKU_VIEW_WIDTH = 16,
    GOMOKU_WIDTH = 2 * GOMOKU_VIEW_WIDTH,
    GOMOKU_HIDDEN_WIDTH = 32, /* of each layer above the points */
    GOMOKU_N_HIDDEN_LAYERS = 2,
    /* The sum and the peak of each pool, and then the sum of all points. */
    GOMOKU_SUMMARY_WIDTH = 4 * GOMOKU_HIDDEN_WIDTH + GOMOKU_WIDTH,

    GOMOKU_N_SIDES = 81 + 27 + 9 + 3 + 1, /* four points in a row, or fewer and then the edge */
    GOMOKU_N_WINDOWS = GOMOKU_N_SIDES * GOMOKU_N_SIDES,
    GOMOKU_FIRST_PATTERN_ROW = GOMOKU_N_WINDOWS + 1, /* even, so that a pair shares a cache line */
    GOMOKU_N_ROWS = GOMOKU_FIRST_PATTERN_ROW + 4 * GOMOKU_N_PATTERNS,
    GOMOKU_N_LINE_PAIRS = GOMOKU_N_LINES * GOMOKU_N_LINES, /* a line class for each colour */
    GOMOKU_N_STAGES = 16,                                  /* of the board's filling up */
};

/* What stands for 1 in each layer, and where the layer is clipped. */
enum {
    GOMOKU_ROW_UNIT = 1024,
    GOMOKU_ROW_CEILING = 1920, /* of the rows' sum, so that 36 squares of it fit 16 bits */
    GOMOKU_POINT_UNIT = 256,
    GOMOKU_GATE_UNIT = 8192,
    GOMOKU_LINKED_CEILING = 2 * GOMOKU_POINT_UNIT - 4,
    GOMOKU_BYTE_UNIT = 64, /* the inputs of the mixing layers */
    GOMOKU_BYTE_CEILING = G_MAXINT8,
    GOMOKU_MIXING_UNIT = 32,
    GOMOKU_MIXED_UNIT = 128,
    GOMOKU_MIXED_CEILING = 4 * GOMOKU_MIXED_UNIT - 1,
    GOMOKU_HIDDEN_UNIT = 512, /* the summary's too */
    GOMOKU_SUMMARY_CEILING = 16 * GOMOKU_HIDDEN_UNIT - 1,
    GOMOKU_HIDDEN_CEILING = 4 * GOMOKU_HIDDEN_UNIT - 1,
    GOMOKU_DENSE_UNIT = 1024,
    GOMOKU_QUERY_UNIT = 256,
    GOMOKU_QUERY_CEILING = 32 * GOMOKU_QUERY_UNIT,
    GOMOKU_LOCAL_UNIT = 2048,
};

/* The rules and the turn, as far as the network tells them apart. */
typedef enum {
    GOMOKU_VARIANT_FREESTYLE,
    GOMOKU_VARIANT_EXACT,
    GOMOKU_VARIANT_RENJU_BLACK,
    GOMOKU_VARIANT_RENJU_WHITE,
    GOMOKU_N_VARIANTS,
} GomokuVariant;

/* A forcing point, where either side can make an open three or better, sends its channels along its
 * four lines. Other points receive them. Both ends weigh them by what a stone would make there. */
typedef enum { GOMOKU_GATE_SEND, GOMOKU_GATE_RECEIVE, GOMOKU_N_GATES } GomokuGate;

/* What is mixed one by one, and then summed up. */
typedef enum { GOMOKU_POOL_REGIONS, GOMOKU_POOL_FORCING, GOMOKU_N_POOLS } GomokuPool;

/* The first two turn the classical evaluation into the log-odds of a win against a loss. The last
 * two are as in a GomokuStaticEval. */
typedef enum {
    GOMOKU_OUTPUT_OFFSET,
    GOMOKU_OUTPUT_SCALE,
    GOMOKU_OUTPUT_DRAW,
    GOMOKU_OUTPUT_RISE,
    GOMOKU_OUTPUT_FALL,
    GOMOKU_N_OUTPUTS,
} GomokuOutput;

/* Little-endian. A matrix is stored by pairs of inputs, which is how the kernels multiply. */
typedef struct {
    char magic[8];
    guint64 version;
    guint64 checksum; /* of all that follows it */
    guint8 padding[40];

    gint16 rows[GOMOKU_N_ROWS][GOMOKU_VIEW_WIDTH];
    gint16 gates[GOMOKU_N_LINE_PAIRS][GOMOKU_N_GATES][GOMOKU_WIDTH];
    gint8 mixing[GOMOKU_N_POOLS][GOMOKU_WIDTH / 2][GOMOKU_HIDDEN_WIDTH][2];
    /* Not above 0, so that an empty region gives 0. */
    gint16 thresholds[GOMOKU_N_POOLS][GOMOKU_N_VARIANTS][GOMOKU_HIDDEN_WIDTH];
    gint16 head[GOMOKU_SUMMARY_WIDTH / 2][GOMOKU_HIDDEN_WIDTH][2];
    gint16 variant_biases[GOMOKU_N_VARIANTS][GOMOKU_HIDDEN_WIDTH];
    gint16 context_biases[GOMOKU_N_CONTEXTS][GOMOKU_HIDDEN_WIDTH];
    gint16 stage_biases[GOMOKU_N_STAGES][GOMOKU_HIDDEN_WIDTH];
    gint16 second[GOMOKU_HIDDEN_WIDTH / 2][GOMOKU_HIDDEN_WIDTH][2];
    gint16 second_biases[GOMOKU_HIDDEN_WIDTH];
    gint16 outputs[GOMOKU_N_VARIANTS][GOMOKU_N_OUTPUTS]
                  [GOMOKU_N_HIDDEN_LAYERS * GOMOKU_HIDDEN_WIDTH];
    /* A move's policy is the dot product of its linked point with a query, made from the first
     * hidden layer and the nearest region. */
    gint16 query[GOMOKU_HIDDEN_WIDTH / 2][GOMOKU_WIDTH][2];
    gint16 query_biases[GOMOKU_N_VARIANTS][2][GOMOKU_WIDTH]; /* then by "faces a three" */
    gint16 local_query[GOMOKU_WIDTH];
} GomokuNetwork;

/* Added to the draw's output, since draws are rare until the network learns otherwise. */
enum { GOMOKU_DRAW_BIAS = -3 * GOMOKU_SCORE_PER_LOG_ODD };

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
