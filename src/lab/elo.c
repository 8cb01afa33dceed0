#include "lab/elo.h"

#include <math.h>

typedef struct {
    double count;
    double mean;
    double variance; /* of one pair's score */
} Moments;

static Moments get_moments(const GomokuPentanomial *pairs, double prior)
{
    Moments moments = {0};
    double squares = 0;
    for (int i = 0; i < 5; i++) {
        const double count = pairs->pairs[i] + prior;
        moments.count += count;
        moments.mean += count * i / 4;
        squares += count * i * i / 16;
    }
    moments.mean /= moments.count;
    moments.variance = squares / moments.count - moments.mean * moments.mean;
    return moments;
}

static double to_elo(double score)
{
    return -400 * log10(1 / fmin(fmax(score, 0.001), 0.999) - 1);
}

static double to_score(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

GomokuElo gomoku_elo_estimate(const GomokuPentanomial *pairs)
{
    const Moments moments = get_moments(pairs, 0);
    const double margin = 1.96 * sqrt(fmax(moments.variance, 0) / moments.count);
    return (GomokuElo){moments.mean, to_elo(moments.mean), to_elo(moments.mean - margin),
                       to_elo(moments.mean + margin)};
}

double gomoku_sprt(const GomokuPentanomial *pairs, double elo0, double elo1)
{
    /* Without a prior, the first few pairs could show no variance and end the test. */
    const Moments moments = get_moments(pairs, 0.25);
    const double score0 = to_score(elo0);
    const double score1 = to_score(elo1);
    return moments.count * (score1 - score0) * (2 * moments.mean - score0 - score1) /
           (2 * moments.variance);
}
