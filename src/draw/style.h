/* The looks of board and stones, and the colours of each. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    GOMOKU_STYLE_WOOD,
    GOMOKU_STYLE_DIM_WOOD, /* the same plank, for a dark window */
    GOMOKU_STYLE_SLATE,
    GOMOKU_STYLE_PAPER,
    GOMOKU_STYLE_PRINT, /* black and white, for pictures */
    GOMOKU_N_STYLES,
} GomokuStyle;

/* Colours are 0xRRGGBB. */
typedef struct {
    bool is_flat;   /* no shading and no shadows */
    guint32 ground; /* the board's, on average */
    guint32 ink;    /* coordinates, star points, and labels on empty points */
    guint32 shadow;
    guint32 plate; /* under a label, to hide the lines */
    guint32 halo;  /* around a coloured mark */
    guint32 red;
    guint32 blue;
    guint32 green;
    guint32 last_move[2]; /* by the stone's colour */
    guint32 band;
    double band_opacity;
    double line_opacity;
} GomokuPalette;

const GomokuPalette *gomoku_style_get_palette(GomokuStyle style);
