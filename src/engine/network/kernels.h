/* The network's arithmetic. Every set of kernels gives the same results, to the bit. */
#pragma once

#include "engine/eval/evaluate.h"
#include "engine/network/inputs.h"
#include "engine/search/move-picker.h"

typedef struct {
    _Alignas(64) gint16 channels[GOMOKU_WIDTH];
} GomokuVector;

typedef struct {
    _Alignas(64) gint16 channels[GOMOKU_HIDDEN_WIDTH];
} GomokuHiddenVector;

/* The first layer: each point as Black sees it and then as White does, and the blocks' sums. */
typedef struct {
    GomokuVector points[GOMOKU_N_CELLS];
    GomokuVector blocks[GOMOKU_N_BLOCKS];
    GomokuVector lines[GOMOKU_N_BOARD_LINES]; /* the messages on each: zero outside a kernel */
    guint8 block_of[GOMOKU_N_CELLS];
    guint8 region_of[GOMOKU_N_CELLS];
    int blocks_across;
    const GomokuNetwork *network;
    const GomokuSides *sides;
} GomokuFirstLayer;

/* The upper layers, for the side to move. */
typedef struct {
    GomokuHiddenVector regions[GOMOKU_MAX_REGIONS];
    GomokuHiddenVector hidden[GOMOKU_N_HIDDEN_LAYERS];
    GomokuVariant variant;
    int outputs[GOMOKU_N_OUTPUTS]; /* in the units of a score */
    guint64 hash;
    int n_forcing;
    GomokuCell forcing[GOMOKU_MAX_STONES];
} GomokuActivations;

/* The input of the hidden layers. */
typedef union {
    gint16 channels[GOMOKU_SUMMARY_WIDTH];
    struct {
        struct {
            GomokuHiddenVector sum;
            GomokuHiddenVector peak;
        } pools[GOMOKU_N_POOLS];
        GomokuVector total;
    };
} GomokuSummary;

typedef struct {
    const char *name;
    /* Recomputes the changed cells, and logs each with its previous value. */
    void (*refresh)(GomokuFirstLayer *layer, const GomokuPosition *board,
                    const GomokuChange *changes, int count, guint16 *cells, GomokuVector *previous);
    /* Undoes such a log, the last entry first. */
    void (*restore)(GomokuFirstLayer *layer, const guint16 *cells, const GomokuVector *previous,
                    int count);
    /* The forward pass, for activations whose variant and forcing cells are set. */
    void (*forward)(GomokuFirstLayer *layer, const GomokuPosition *board,
                    GomokuActivations *activations);
    /* Adds the network's policy to each move's score. */
    void (*add_policy)(GomokuFirstLayer *layer, const GomokuPosition *board,
                       const GomokuActivations *activations, GomokuMovePicker *moves);
} GomokuKernels;

/* Shifts from the unit of a product or sum to that of the next layer. */
enum {
    GOMOKU_AREA_SHIFT = 4, /* a region's points are summed and quartered */
    GOMOKU_LINKED_SHIFT = 2,
    GOMOKU_MIXED_SHIFT = 4,
    GOMOKU_TOTAL_SHIFT = 4,
    GOMOKU_HIDDEN_SHIFT = 10,
    GOMOKU_OUTPUT_SHIFT = 11, /* for the query too */
    GOMOKU_POLICY_SHIFT = 10,
    /* These are to the left. All but the first come before a product that drops 15 bits. */
    GOMOKU_PEAK_SHIFT = 2,
    GOMOKU_SQUARE_SHIFT = 2, /* and one less for the other factor */
    GOMOKU_SEND_SHIFT = 4,
    GOMOKU_LOCAL_SHIFT = 5,
};

static inline GomokuHiddenVector gomoku_add_up_biases(const GomokuNetwork *network,
                                                      const GomokuPosition *board,
                                                      GomokuVariant variant)
{
    const gint16 *by_context = network->context_biases[gomoku_context(board)];
    const gint16 *by_stage = network->stage_biases[gomoku_stage(board)];
    GomokuHiddenVector sum;
    for (int i = 0; i < GOMOKU_HIDDEN_WIDTH; i++)
        sum.channels[i] =
            (gint16)(network->variant_biases[variant][i] + by_context[i] + by_stage[i]);
    return sum;
}

/* Only the lines that were written: clearing all would cost more than the messages. */
static inline void gomoku_clear_messages(GomokuFirstLayer *layer,
                                         const GomokuActivations *activations)
{
    for (int i = 0; i < activations->n_forcing; i++) {
        for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++)
            layer->lines[gomoku_board_line(activations->forcing[i], direction)] = (GomokuVector){0};
    }
}

extern const GomokuKernels gomoku_portable_kernels;
#ifdef __x86_64__
extern const GomokuKernels gomoku_avx2_kernels;
extern const GomokuKernels gomoku_avx512_kernels;
#elif defined(__aarch64__)
extern const GomokuKernels gomoku_neon_kernels;
#endif

enum { GOMOKU_MAX_KERNEL_SETS = 3 };
/* The sets that suit this processor, from the portable one to the fastest. Returns how many. */
int gomoku_kernels_list(const GomokuKernels *sets[GOMOKU_MAX_KERNEL_SETS]);
const GomokuKernels *gomoku_kernels_get_fastest(void);
