/* Self-play positions as features of the classical evaluation, for `gomoku-lab fit`. */
#pragma once

#include "lab/labels.h"

typedef struct {
    guint16 weight; /* its index in a set */
    guint16 count;
} GomokuFeature;

/* A move is the patterns of both sides on its point, and its proximity to the last two moves. */
typedef struct {
    GomokuCross crosses[2]; /* the mover's first */
    GomokuPattern patterns[2];
    gint8 proximity[2];
} GomokuFitMove;

typedef struct {
    GomokuWeightSet set;
    GomokuRole role; /* the mover's */
    bool held_out;
    float target; /* the mover's chance of winning */
    int n_features;
    GomokuFeature *features;
    int n_choices;          /* 0 in a lost position */
    GomokuFitMove *choices; /* the best first */
} GomokuFitSample;

/* From an array of GomokuLabelledGame. */
GArray *gomoku_fit_samples_new(const GPtrArray *games);
