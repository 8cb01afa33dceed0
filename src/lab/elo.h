/* Elo and the sequential probability ratio test. The two games of an opening are correlated, so the
 * unit is a pair of games. */
#pragma once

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
