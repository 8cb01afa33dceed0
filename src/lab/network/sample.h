/* A labelled position, as the network sees it from the side to move. */
#pragma once

#include "engine/network/inputs.h"
#include "lab/labels.h"

enum { GOMOKU_ROWS_PER_VIEW = GOMOKU_N_DIRECTIONS + 2 };

typedef struct {
    guint16 rows[2][GOMOKU_ROWS_PER_VIEW]; /* the mover's view first */
    guint32 pairs;                         /* as from gomoku_line_pairs() */
    guint16 cell;
    guint8 block;
    guint8 region;
    bool is_live;
    bool is_forcing;
    bool is_move; /* the search would consider it */
    gint16 prior; /* the classical policy score, for a move */
} GomokuPointInput;

typedef struct {
    GomokuVariant variant;
    int context;
    int stage;
    bool faces_three;
    int blocks_across;
    float classical; /* the classical evaluation, in log-odds */
    float score;     /* the search's, in log-odds */
    float target;
    bool is_drawn; /* the game, in the end */
    int best;      /* an index into `inputs`, or -1 in a lost position */
    int n_inputs;
    GomokuPointInput inputs[];
} GomokuNetworkSample;

/* Free it with g_free(). */
GomokuNetworkSample *gomoku_network_sample_new(GomokuPosition *board, const GomokuLabel *label);
