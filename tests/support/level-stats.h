/* Plays the levels and rungs against each other and against a scripted beginner, and counts how
 * often they answer threats. */
#pragma once

#include "engine/engine.h"

typedef struct {
    int chances;
    int taken;
} GomokuFrequency;

typedef struct {
    GomokuFrequency takes_five;
    GomokuFrequency blocks_four;   /* where there is one block, and it has no five of its own */
    GomokuFrequency answers_three; /* where it can make no four, and some move stops the three */
    double beginner_wins;          /* per cent of games, the beginner playing Black */
    double score_against_lower;    /* per cent, colours alternating; Easy meets itself */
} GomokuLevelStats;

/* Plays `n_games` against each of the two opponents. The same arguments give the same figures. */
GomokuLevelStats gomoku_level_stats_measure(GomokuLevel level, const GomokuRules *rules,
                                            int n_games);
double gomoku_frequency_percent(GomokuFrequency frequency);

/* For the first of the two rungs. */
typedef struct {
    int wins;
    int draws;
    int losses;
    double black_score; /* from 0 to 1, whoever held Black */
} GomokuRungMatch;

/* Plays each of `openings`, such as "h8i9g7", with both colours; NULL means the empty board. The
 * result does not depend on the machine: Master gets nodes instead of its second. */
GomokuRungMatch gomoku_rung_match_play(GomokuRung rung, GomokuRung other, const GomokuRules *rules,
                                       GStrv openings, int n_games);
/* From 0 to 1. */
double gomoku_rung_match_get_score(const GomokuRungMatch *match);
