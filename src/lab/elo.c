#include "lab/elo.h"

#include <glib.h>
#include <math.h>

enum { GAMES_PER_REPORT = 100 };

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

void gomoku_tally_add_pair(GomokuTally *tally, int first, int second)
{
    tally->outcomes[first]++;
    tally->outcomes[second]++;
    tally->pairs.pairs[first + second]++;
    if ((tally->outcomes[0] + tally->outcomes[1] + tally->outcomes[2]) % GAMES_PER_REPORT == 0) {
        g_autofree char *text = gomoku_tally_describe(tally);
        g_printerr("%s\n", text);
    }
}

static double get_llr(const GomokuTally *tally)
{
    return tally->sprt_elo != 0 ? gomoku_sprt(&tally->pairs, 0, tally->sprt_elo) : 0;
}

bool gomoku_tally_is_settled(const GomokuTally *tally)
{
    return fabs(get_llr(tally)) >= GOMOKU_SPRT_BOUND;
}

char *gomoku_tally_describe(const GomokuTally *tally)
{
    const GomokuElo rating = gomoku_elo_estimate(&tally->pairs);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "+%d =%d -%d, %.1f%%, Elo %+.0f (%+.0f to %+.0f)", tally->outcomes[2],
                    tally->outcomes[1], tally->outcomes[0], 100 * rating.score, rating.elo,
                    rating.elo_low, rating.elo_high);
    if (tally->sprt_elo != 0)
        g_string_append_printf(text, ", LLR %.2f", get_llr(tally));
    if (gomoku_tally_is_settled(tally))
        g_string_append(text, get_llr(tally) > 0 ? ": it pays" : ": it does not pay");
    return g_string_free(text, FALSE);
}
