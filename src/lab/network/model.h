/* The network in floating point, with its gradients. It mirrors kernels-portable.c. */
#pragma once

#include "lab/network/sample.h"

/* As in a GomokuNetwork, but a matrix is simply by input and then by output. */
typedef struct {
    float mixing[GOMOKU_N_POOLS][GOMOKU_WIDTH][GOMOKU_HIDDEN_WIDTH];
    float head[GOMOKU_SUMMARY_WIDTH][GOMOKU_HIDDEN_WIDTH];
    float second[GOMOKU_HIDDEN_WIDTH][GOMOKU_HIDDEN_WIDTH];
    float gates[GOMOKU_N_LINE_PAIRS][GOMOKU_N_GATES][GOMOKU_WIDTH];
    float thresholds[GOMOKU_N_POOLS][GOMOKU_N_VARIANTS][GOMOKU_HIDDEN_WIDTH];
    float variant_biases[GOMOKU_N_VARIANTS][GOMOKU_HIDDEN_WIDTH];
    float context_biases[GOMOKU_N_CONTEXTS][GOMOKU_HIDDEN_WIDTH];
    float stage_biases[GOMOKU_N_STAGES][GOMOKU_HIDDEN_WIDTH];
    float second_biases[GOMOKU_HIDDEN_WIDTH];
    float outputs[GOMOKU_N_VARIANTS][GOMOKU_N_OUTPUTS]
                 [GOMOKU_N_HIDDEN_LAYERS * GOMOKU_HIDDEN_WIDTH];
    float query[GOMOKU_HIDDEN_WIDTH][GOMOKU_WIDTH];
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
    float value; /* with a draw as half a win */
    float draw;  /* against any other result */
    float rise;  /* as in a GomokuStaticEval */
    float fall;
    float moves[GOMOKU_MAX_STONES]; /* by input, for those that are moves */
    float entropy;                  /* of the best move; 0 where there is none */
    float loss; /* what training lessens: the losses of all the above, weighed */
} GomokuPrediction;

/* The forward pass. With `gradients`, also the backward pass, which adds to them. */
void gomoku_model_predict(const GomokuModel *model, const GomokuNetworkSample *sample,
                          GomokuPrediction *prediction, GomokuModel *gradients);
