/* The network's view of one pattern board. It catches up with the board only when it is asked
 * something, so moves that are made and taken back in between cost nothing. */
#pragma once

#include "engine/network/kernels.h"

enum { GOMOKU_N_SURVEYS = 16 };

/* A frame of the board at which the field was up to date. */
typedef struct {
    guint64 hash;
    int frame;
    int n_changes;
} GomokuLandmark;

typedef struct {
    GomokuField field;
    GomokuSurvey surveys[GOMOKU_N_SURVEYS]; /* by frame, from a position's value until its moves */
    /* Beside each of the board's changes: what the field held, and at which cell. */
    GomokuVector held[GOMOKU_MAX_STONES * GOMOKU_MAX_CHANGES];
    guint16 cells[GOMOKU_MAX_STONES * GOMOKU_MAX_CHANGES];
    int n_landmarks;
    GomokuLandmark landmarks[GOMOKU_MAX_FRAMES];
    const GomokuKernels *kernels;
} GomokuSight;

/* For a board that has just been loaded. */
void gomoku_sight_load(GomokuSight *sight, const GomokuNetwork *network,
                       const GomokuKernels *kernels, const GomokuPatterns *board);
/* As gomoku_evaluate(), corrected by the network. */
int gomoku_sight_evaluate(GomokuSight *sight, const GomokuPatterns *board);
/* Corrects the scores of moves that were just generated. */
void gomoku_sight_advise(GomokuSight *sight, const GomokuPatterns *board, GomokuMoves *moves);
