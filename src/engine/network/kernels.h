/* The network's arithmetic. Every set of kernels gives the same results, to the bit. */
#pragma once

#include "engine/moves.h"
#include "engine/network/inputs.h"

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
} GomokuField;

/* The upper layers, for the side to move. */
typedef struct {
    GomokuVector regions[GOMOKU_MAX_REGIONS];
    GomokuVector hidden;
    GomokuVariant variant;
    GomokuColor turn;
    int context;
    int outputs[GOMOKU_N_OUTPUTS]; /* in GOMOKU_SCORE_UNITs */
    guint64 hash;
} GomokuSurvey;

typedef struct {
    const char *name;
    /* Works out the changed cells anew, and notes each with what it held. */
    void (*refresh)(GomokuField *field, const GomokuPatterns *board, const GomokuChange *changes,
                    int count, guint16 *cells, GomokuVector *held);
    /* Puts such notes back, the last first. */
    void (*restore)(GomokuField *field, const guint16 *cells, const GomokuVector *held, int count);
    /* Fills in a survey whose variant, turn and context are set. */
    void (*survey)(const GomokuField *field, GomokuSurvey *survey);
    /* Adds the network's opinion to each move's score. */
    void (*advise)(const GomokuField *field, const GomokuSurvey *survey, bool faces_three,
                   GomokuMoves *moves);
} GomokuKernels;

/* Shifts from the unit of a product or sum to that of the next layer. */
enum {
    GOMOKU_AREA_SHIFT = 5,
    GOMOKU_REGION_SHIFT = 3,
    GOMOKU_PEAK_SHIFT = 2, /* to the left */
    GOMOKU_TOTAL_SHIFT = 3,
    GOMOKU_HIDDEN_SHIFT = 10,
    GOMOKU_OUTPUT_BITS = 11, /* for the guide too */
    GOMOKU_LOCAL_SHIFT = 9,
    GOMOKU_ADVICE_SHIFT = 10,
};

extern const GomokuKernels gomoku_portable_kernels;
#ifdef __x86_64__
extern const GomokuKernels gomoku_avx2_kernels;
extern const GomokuKernels gomoku_avx512_kernels;
#endif

enum { GOMOKU_MAX_KERNEL_SETS = 3 };
/* The sets that suit this processor, from the portable one to the fastest. Returns how many. */
int gomoku_kernels_list(const GomokuKernels *sets[GOMOKU_MAX_KERNEL_SETS]);
const GomokuKernels *gomoku_kernels_get_fastest(void);
