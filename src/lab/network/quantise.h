/* Converts between the floating-point model and the engine's integers. */
#pragma once

#include "lab/network/model.h"

void gomoku_quantise(const GomokuModel *model, GomokuNetwork *network);
void gomoku_dequantise(const GomokuNetwork *network, GomokuModel *model);
/* Brings every weight into the range that the kernels' sums have room for. */
void gomoku_layers_clamp(GomokuLayers *layers);

/* Root mean squares, as log-odds. */
typedef struct {
    double value;
    double moves;
} GomokuQuantisationError;

/* How far the engine with `network` differs from `model`, over these GomokuLabelledGames. */
GomokuQuantisationError gomoku_measure_quantisation_error(const GomokuModel *model,
                                                          const GomokuNetwork *network,
                                                          const GPtrArray *games);
