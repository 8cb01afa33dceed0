/* Gradient descent (Adam, with weight decay) on a model, a batch at a time. */
#pragma once

#include "lab/network/model.h"

typedef struct GomokuLearner GomokuLearner;

/* With no `start`, it begins from random weights that leave the pattern tables' judgement as it
 * is. */
GomokuLearner *gomoku_learner_new(const GomokuNetwork *start, GRand *dice);
void gomoku_learner_free(GomokuLearner *learner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuLearner, gomoku_learner_free)

void gomoku_learner_step(GomokuLearner *learner, GomokuExample *const *examples, int count,
                         float rate);
/* Good until the next step. */
const GomokuModel *gomoku_learner_get_model(GomokuLearner *learner);
