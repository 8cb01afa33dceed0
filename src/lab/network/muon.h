/* The Muon optimiser, for the matrices. Their inputs are all of one sign, so that one direction
 * swamps the rest of the gradient. Muon steps as far in each direction. */
#pragma once

#include "engine/network/network.h"

/* For a matrix with GOMOKU_HIDDEN_WIDTH outputs. A step is about as long as Adam's at that rate. */
void gomoku_muon_step(float *weights, float *momentum, const float *gradients, int n_inputs,
                      float rate, float decay);
