/* The network's arithmetic. Every set of kernels gives the same results, to the bit. */
#pragma once

#include "engine/network/inputs.h"
#include "engine/search/move-picker.h"

typedef struct {
    _Alignas(64) gint16 channels[GOMOKU_WIDTH];
} GomokuVector;

/* The first layer: each point as Black sees it and then as White does, and the blocks' sums. */
typedef struct {
    GomokuVector points[GOMOKU_N_CELLS];
    GomokuVector blocks[GOMOKU_N_BLOCKS];
    guint8 block_of[GOMOKU_N_CELLS];
    guint8 region_of[GOMOKU_N_CELLS];
    int blocks_across;
    const GomokuNetwork *network;
    const GomokuSides *sides;
} GomokuFirstLayer;

/* The upper layers, for the side to move. */
typedef struct {
    GomokuVector regions[GOMOKU_MAX_REGIONS];
    GomokuVector hidden;
    GomokuVariant variant;
    GomokuColor turn;
    int context;
    int outputs[GOMOKU_N_OUTPUTS]; /* in the units of a score */
    guint64 hash;
} GomokuActivations;

typedef struct {
    const char *name;
    /* Recomputes the changed cells, and logs each with its previous value. */
    void (*refresh)(GomokuFirstLayer *layer, const GomokuPosition *board,
                    const GomokuChange *changes, int count, guint16 *cells, GomokuVector *previous);
    /* Undoes such a log, the last entry first. */
    void (*restore)(GomokuFirstLayer *layer, const guint16 *cells, const GomokuVector *previous,
                    int count);
    /* The forward pass, for activations whose variant, turn and context are set. */
    void (*forward)(const GomokuFirstLayer *layer, GomokuActivations *activations);
    /* Adds the network's policy to each move's score. */
    void (*add_policy)(const GomokuFirstLayer *layer, const GomokuActivations *activations,
                       bool faces_three, GomokuMovePicker *moves);
} GomokuKernels;

/* Shifts from the unit of a product or sum to that of the next layer. */
enum {
    GOMOKU_AREA_SHIFT = 5,
    GOMOKU_REGION_SHIFT = 3,
    GOMOKU_PEAK_SHIFT = 2, /* to the left */
    GOMOKU_TOTAL_SHIFT = 3,
    GOMOKU_HIDDEN_SHIFT = 10,
    GOMOKU_OUTPUT_SHIFT = 11, /* for the query too */
    GOMOKU_LOCAL_SHIFT = 9,
    GOMOKU_POLICY_SHIFT = 10,
};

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
