/* A labelled position, as the network sees it from the side to move. */
#pragma once

#include "engine/network/inputs.h"
#include "lab/labels.h"

enum { GOMOKU_ROWS_PER_VIEW = GOMOKU_N_DIRECTIONS + 2 };

typedef struct {
    guint16 rows[2][GOMOKU_ROWS_PER_VIEW]; /* the mover's view first */
    guint16 cell;
    guint8 block;
    guint8 region;
    bool is_live;
    bool is_move; /* the search would consider it */
    gint16 prior; /* then, the pattern tables' score for it */
} GomokuSpot;

typedef struct {
    GomokuVariant variant;
    int context;
    bool faces_three;
    int blocks_across;
    float plain; /* the pattern tables' value, as a log-odd */
    float target;
    int best; /* among the spots, or -1 where the best move teaches nothing */
    int n_spots;
    GomokuSpot spots[];
} GomokuExample;

/* Free it with g_free(). */
GomokuExample *gomoku_example_new(GomokuPatterns *board, const GomokuLabel *label);
