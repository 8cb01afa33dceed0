/* Between the floating-point model and the engine's integers. */
#pragma once

#include "lab/network/model.h"

void gomoku_quantise(const GomokuModel *model, GomokuNetwork *network);
void gomoku_dequantise(const GomokuNetwork *network, GomokuModel *model);
/* Brings every weight into the range that the kernels' sums have room for. */
void gomoku_layers_limit(GomokuLayers *layers);

/* Root mean squares, as log-odds. */
typedef struct {
    double value;
    double moves;
} GomokuDrift;

/* How far the engine with `network` strays from `model`, over the held-out games. */
GomokuDrift gomoku_measure_drift(const GomokuModel *model, const GomokuNetwork *network,
                                 const GPtrArray *games);
