#include "coach/glicko.h"

#include <glib.h>
#include <math.h>

/* Log-odds for each point. */
static const double Q = G_LN10 / 400;

/* With these, a game moves a regular player's rating by about 15 points, and the first after a
 * year's break by about 100. */
static const double DRIFT_PER_GAME = 15;
static const double DRIFT_PER_DAY = 11;
static const double MAX_DEVIATION = 350;

double gomoku_glicko_expect(double lead)
{
    return 1 / (1 + exp(-Q * lead));
}

GomokuRating gomoku_glicko_update(GomokuRating rating, double opponent, double score)
{
    const double expected = gomoku_glicko_expect(rating.value - opponent);
    const double variance =
        1 / (1 / (rating.deviation * rating.deviation) + Q * Q * expected * (1 - expected));
    return (GomokuRating){rating.value + Q * variance * (score - expected), sqrt(variance)};
}

GomokuRating gomoku_glicko_age(GomokuRating rating, double days)
{
    const double drift = hypot(DRIFT_PER_GAME, DRIFT_PER_DAY * sqrt(MAX(days, 0)));
    if (rating.deviation < MAX_DEVIATION)
        rating.deviation = MIN(hypot(rating.deviation, drift), MAX_DEVIATION);
    return rating;
}
