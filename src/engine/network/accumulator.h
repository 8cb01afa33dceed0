/* Keeps the network's first layer in step with a pattern board. Updates are lazy, so moves that are
 * made and undone between evaluations cost nothing. */
#pragma once

#include "engine/network/kernels.h"

enum { GOMOKU_N_CACHED_ACTIVATIONS = 16 };

/* A frame of the board at which the first layer was up to date. */
typedef struct {
    guint64 hash;
    int frame;
    int n_changes;
} GomokuCheckpoint;

typedef struct {
    GomokuFirstLayer layer;
    GomokuActivations cache[GOMOKU_N_CACHED_ACTIVATIONS]; /* by frame, so that a position's value
                                                             and policy share one forward pass */
    /* The undo log, parallel to the board's changes: each cell, and its previous value. */
    GomokuVector previous[GOMOKU_MAX_STONES * GOMOKU_MAX_CHANGES];
    guint16 cells[GOMOKU_MAX_STONES * GOMOKU_MAX_CHANGES];
    int n_checkpoints;
    GomokuCheckpoint checkpoints[GOMOKU_MAX_FRAMES];
    const GomokuKernels *kernels;
} GomokuAccumulator;

/* For a board that has just been loaded. */
void gomoku_accumulator_load(GomokuAccumulator *accumulator, const GomokuNetwork *network,
                             const GomokuKernels *kernels, const GomokuPosition *board);
/* The log-odds of the expected result, with a draw as half a win, where a win, a draw and a loss
 * are as likely as e^(lead / 2), 2 e^draw and e^(-lead / 2). All three are in the units of a score.
 */
int gomoku_expected_score(int lead, int draw);
/* As gomoku_evaluate_classical(), corrected by the network. */
GomokuStaticEval gomoku_accumulator_evaluate(GomokuAccumulator *accumulator,
                                             const GomokuPosition *board);
/* Corrects the scores of moves that were just generated. */
void gomoku_accumulator_add_policy(GomokuAccumulator *accumulator, const GomokuPosition *board,
                                   GomokuMovePicker *moves);
