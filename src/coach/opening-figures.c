#include "coach/opening-figures.h"

static const struct {
    int score;
    const char *fourth;
} figures[GOMOKU_N_NAMED_OPENINGS][GOMOKU_MAX_RATED_OFFERS] = {
#include "coach/opening-figures.inc"
};

GomokuOpeningFigure gomoku_opening_figure_get(const GomokuNamedOpening *opening, int n_offers)
{
    g_return_val_if_fail(n_offers >= 1 && n_offers <= GOMOKU_MAX_RATED_OFFERS,
                         (GomokuOpeningFigure){0});
    const int index = gomoku_named_opening_get_index(opening);
    return (GomokuOpeningFigure){figures[index][n_offers - 1].score,
                                 gomoku_point_parse(figures[index][n_offers - 1].fourth)};
}

int gomoku_opening_figure_find_fairest(const GomokuNamedOpening *opening)
{
    int fairest = 1;
    for (int n = 2; n <= GOMOKU_MAX_RATED_OFFERS; n++) {
        if (ABS(gomoku_opening_figure_get(opening, n).score) <
            ABS(gomoku_opening_figure_get(opening, fairest).score))
            fairest = n;
    }
    return fairest;
}
