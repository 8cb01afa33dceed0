/* Elo and the sequential probability ratio test. The two games of an opening are correlated, so the
 * unit is a pair of games. */
#pragma once

#include <stdbool.h>

typedef struct {
    int pairs[5]; /* by the first player's half-points over the two games */
} GomokuPentanomial;

typedef struct {
    double score; /* from 0 to 1 */
    double elo;
    double elo_low; /* the 95% interval */
    double elo_high;
} GomokuElo;

GomokuElo gomoku_elo_estimate(const GomokuPentanomial *pairs);
/* The log-likelihood ratio of `elo1` against `elo0`. Beyond ±GOMOKU_SPRT_BOUND, a sequential test
 * stops, with 5% errors of each kind. */
double gomoku_sprt(const GomokuPentanomial *pairs, double elo0, double elo1);

#define GOMOKU_SPRT_BOUND 2.944

/* The score of a match so far, for its first player. */
typedef struct {
    double sprt_elo; /* the gain that a sequential test looks for, or 0 */
    GomokuPentanomial pairs;
    int outcomes[3]; /* losses, draws and wins */
} GomokuTally;

/* Takes each game's half-points. Now and then it prints the score on standard error. */
void gomoku_tally_add_pair(GomokuTally *tally, int first, int second);
/* Whether the sequential test has its answer. */
bool gomoku_tally_is_settled(const GomokuTally *tally);
char *gomoku_tally_describe(const GomokuTally *tally);
