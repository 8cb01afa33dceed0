/* The network in floating point, with its gradients. It mirrors kernels-portable.c. */
#pragma once

#include "lab/network/sample.h"

/* Compiles a function, with all that it calls, for AVX2 too. The results are the same. */
#if defined(__x86_64__) && !defined(__clang__)
#define GOMOKU_AVX2_CLONE __attribute__((flatten, target_clones("avx2", "default")))
#else
#define GOMOKU_AVX2_CLONE
#endif

/* As in a GomokuNetwork, but a matrix is simply by input and then by output. */
typedef struct {
    float mixing[GOMOKU_WIDTH][GOMOKU_WIDTH];
    float thresholds[GOMOKU_N_VARIANTS][GOMOKU_WIDTH];
    float head[GOMOKU_SUMMARY_WIDTH][GOMOKU_WIDTH];
    float variant_biases[GOMOKU_N_VARIANTS][GOMOKU_WIDTH];
    float context_biases[GOMOKU_N_CONTEXTS][GOMOKU_WIDTH];
    float outputs[GOMOKU_N_VARIANTS][GOMOKU_N_OUTPUTS][GOMOKU_WIDTH];
    float query[GOMOKU_WIDTH][GOMOKU_WIDTH];
    float query_biases[GOMOKU_N_VARIANTS][2][GOMOKU_WIDTH];
    float local_query[GOMOKU_WIDTH];
} GomokuLayers;

enum { GOMOKU_N_LAYER_WEIGHTS = sizeof(GomokuLayers) / sizeof(float) };

typedef struct {
    float rows[GOMOKU_N_ROWS][GOMOKU_VIEW_WIDTH];
    union {
        GomokuLayers layers;
        float layer_weights[GOMOKU_N_LAYER_WEIGHTS];
    };
} GomokuModel;

/* All as log-odds. */
typedef struct {
    float value;
    float moves[GOMOKU_MAX_STONES]; /* by input, for those that are moves */
    float entropy;                  /* of the best move; 0 where there is none */
} GomokuPrediction;

/* The forward pass. With `gradients`, also the backward pass, which adds to them. */
void gomoku_model_predict(const GomokuModel *model, const GomokuNetworkSample *sample,
                          GomokuPrediction *prediction, GomokuModel *gradients);

static inline void gomoku_row_add(float *restrict to, const float *restrict from)
{
/* Unrolled first, the loop would not be vectorised. */
#pragma GCC unroll 1
    for (int i = 0; i < GOMOKU_VIEW_WIDTH; i++)
        to[i] += from[i];
}
