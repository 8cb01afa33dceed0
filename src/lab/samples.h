/* Self-play positions, as the features that the weights belong to. */
#pragma once

#include "lab/labels.h"

typedef struct {
    guint16 weight; /* its index in a set */
    guint16 count;
} GomokuFeature;

/* A move is the shapes of both sides on its point, and its nearness to the last two moves. */
typedef struct {
    GomokuCross crosses[2]; /* the mover's first */
    GomokuShape shapes[2];
    gint8 nearness[2];
} GomokuChoice;

typedef struct {
    GomokuWeightSet set;
    GomokuRole role; /* the mover's */
    bool held_out;
    float target; /* the mover's chance of winning */
    int n_features;
    GomokuFeature *features;
    int n_choices;         /* 0 where the best move teaches nothing */
    GomokuChoice *choices; /* the best first */
} GomokuSample;

/* From an array of GomokuLabelledGame. */
GArray *gomoku_samples_new(const GPtrArray *games);
