/* What the engine makes of each of the 26 openings. `gomoku-lab rate-openings` works it out. */
#pragma once

#include "coach/opening-moves.h"
#include "rules/named-openings.h"

enum { GOMOKU_MAX_RATED_OFFERS = 8 };

/* An opening, when Black must offer so many fifth moves and White keeps the worst. */
typedef struct {
    int score;          /* Black's, calibrated */
    GomokuPoint fourth; /* White's best for that number, as the opening's `stones` lie */
} GomokuOpeningFigure;

/* `n_offers` is from 1, which is free play, to GOMOKU_MAX_RATED_OFFERS. */
GomokuOpeningFigure gomoku_opening_figure_get(const GomokuNamedOpening *opening, int n_offers);
/* The scores for 1 to `n_offers` offers, as a ranking of fifth moves that has no stones. */
GomokuRanking gomoku_opening_figure_rank(const GomokuNamedOpening *opening, int n_offers);
/* The number of offers, in that range, that leaves the opening nearest to even. */
int gomoku_opening_figure_find_fairest(const GomokuNamedOpening *opening);
