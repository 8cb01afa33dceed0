/* The rows that players have names for, found with the plain rules. */
#pragma once

#include "rules/game.h"

/* From the weakest. */
typedef enum {
    GOMOKU_FIGURE_LINE, /* stones with room to become five, and no threat yet */
    GOMOKU_FIGURE_SPLIT_THREE,
    GOMOKU_FIGURE_OPEN_THREE,
    GOMOKU_FIGURE_FOUR,
    GOMOKU_FIGURE_OPEN_FOUR,
    GOMOKU_FIGURE_OVERLINE, /* six or more that do not win */
    GOMOKU_FIGURE_FIVE,     /* or more, where that wins */
} GomokuFigureKind;

typedef struct {
    GomokuFigureKind kind;
    GomokuColor color;
    GomokuPoint first; /* its outermost stones */
    GomokuPoint last;
    int direction;
} GomokuFigure;

enum { GOMOKU_MAX_FIGURES = 48 };

typedef struct {
    int count;
    GomokuFigure items[GOMOKU_MAX_FIGURES];
} GomokuFigures;

/* Leaves out a figure that is there already, or that there is no room for. */
void gomoku_figures_add(GomokuFigures *figures, const GomokuFigure *figure);
/* Adds those of `from` whose kinds lie between `least` and `most`, and returns how many do. */
int gomoku_figures_add_some(GomokuFigures *figures, const GomokuFigures *from,
                            GomokuFigureKind least, GomokuFigureKind most);
int gomoku_figures_count(const GomokuFigures *figures, GomokuFigureKind least,
                         GomokuFigureKind most);

/* What a stone of `color` on `point` is part of, or would be. A line may be that stone alone. */
GomokuFigures gomoku_figures_through(const GomokuBoard *board, GomokuPoint point,
                                     GomokuColor color);
/* The rows that make a point forbidden to the side to move: none, if it is not. */
GomokuFigures gomoku_figures_behind_ban(const GomokuGame *game, GomokuPoint point);

static inline bool gomoku_figure_is_three(const GomokuFigure *figure)
{
    return figure->kind == GOMOKU_FIGURE_SPLIT_THREE || figure->kind == GOMOKU_FIGURE_OPEN_THREE;
}
