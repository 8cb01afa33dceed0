/* Plays a level against the one below and against a scripted beginner, and counts how often it
 * answers threats. */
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
