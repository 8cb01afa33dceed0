/* Plays the levels against each other and against a scripted beginner, and counts their habits. */
#pragma once

#include "engine/engine.h"

typedef struct {
    int chances;
    int taken;
} GomokuHabit;

typedef struct {
    GomokuHabit takes_five;
    GomokuHabit blocks_four;    /* where there is one block, and it has no five of its own */
    GomokuHabit answers_three;  /* where it can make no four, and some move stops the three */
    double beginner_wins;       /* per cent of games, the beginner playing Black */
    double score_against_lower; /* per cent, colours alternating; Easy meets itself */
} GomokuProfile;

/* Plays `n_games` against each of the two opponents. The same arguments give the same figures. */
GomokuProfile gomoku_sparring_profile(GomokuLevel level, const GomokuRules *rules, int n_games);
double gomoku_habit_percent(GomokuHabit habit);
