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

GomokuRanking gomoku_opening_figure_rank(const GomokuNamedOpening *opening, int n_offers)
{
    GomokuRanking fifths = {.count = n_offers};
    for (int i = 0; i < n_offers; i++)
        fifths.moves[i].score = gomoku_opening_figure_get(opening, i + 1).score;
    return fifths;
}

int gomoku_opening_figure_find_fairest(const GomokuNamedOpening *opening)
{
    const GomokuRanking fifths = gomoku_opening_figure_rank(opening, GOMOKU_MAX_RATED_OFFERS);
    return gomoku_ranking_find_fairest(&fifths);
}
