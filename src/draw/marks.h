/* Draws stones and the other things that stand on a point. */
#pragma once

#include "draw/geometry.h"
#include "draw/style.h"
#include "record/markup.h"

#include <cairo.h>

typedef enum {
    GOMOKU_MARK_STONE,
    GOMOKU_MARK_LAST_STONE,
    GOMOKU_MARK_FAINT_STONE,
    GOMOKU_MARK_FORBIDDEN,
    GOMOKU_MARK_HINT,
    GOMOKU_MARK_CURSOR,
    GOMOKU_MARK_CHECK,
    GOMOKU_MARK_SLASH,
    GOMOKU_MARK_WRONG,
    GOMOKU_MARK_VARIATION,
    GOMOKU_MARK_CANDIDATE,
    GOMOKU_MARK_OFFER,
    GOMOKU_MARK_FAINT_OFFER,
    GOMOKU_MARK_PLATE, /* clears an empty point for a label or a symbol */
} GomokuMarkKind;

typedef struct {
    GomokuMarkKind kind;
    GomokuColor color;   /* of a stone */
    int number;          /* written on a stone, unless it is 0 */
    GomokuSymbol symbol; /* in the middle if that is free, and else in a corner */
    const char *label;   /* written in place of the number, unless it is NULL */
} GomokuMark;

/* No mark, with its shadow, reaches further than this many cells from its point. */
#define GOMOKU_MARK_REACH 0.58

/* Draws about the origin, for a board with lines `cell` apart. */
void gomoku_paint_mark(cairo_t *cr, GomokuMark mark, double cell, GomokuStyle style);
/* The glow of a winning stone reaches so many cells from its point. */
#define GOMOKU_GLOW_REACH 0.82

/* Lights up a row's stones one after another, as `progress` goes from 0 to 1. */
void gomoku_paint_winning_glow(cairo_t *cr, const GomokuGeometry *geometry, const GomokuRow *row,
                               double progress);
/* Draws the part `progress`, from 0 to 1, of the red line between two points. */
void gomoku_paint_winning_line(cairo_t *cr, const GomokuGeometry *geometry, GomokuPoint first,
                               GomokuPoint last, double progress);
