/* Gradient descent (Adam and Muon, with weight decay) on a model, a batch at a time. Threads share
 * out the batch, and then the weights to update. */
#pragma once

#include "lab/network/model.h"

typedef struct GomokuOptimiser GomokuOptimiser;

/* With no `start`, it begins from random weights that leave the classical evaluation unchanged. */
GomokuOptimiser *gomoku_optimiser_new(const GomokuNetwork *start, int n_threads, GRand *rng);
void gomoku_optimiser_free(GomokuOptimiser *optimiser);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuOptimiser, gomoku_optimiser_free)

void gomoku_optimiser_step(GomokuOptimiser *optimiser, GomokuNetworkSample *const *samples,
                           int count, float rate);
/* Valid until the next step. */
const GomokuModel *gomoku_optimiser_get_model(GomokuOptimiser *optimiser);
