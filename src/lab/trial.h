/* Quick games between two versions of the search, in this process. They are counted in nodes, so a
 * busy machine changes nothing. */
#pragma once

#include "engine/network/network.h"
#include "engine/search/tuning.h"

typedef struct {
    const GomokuNetwork *network;
    GomokuTuning tuning;
} GomokuContender;

typedef struct {
    const GomokuRules *rules; /* NULL for the three 15×15 rules in turn */
    int nodes;
    int seed;
} GomokuTrialTerms;

/* The engines for one thread. */
typedef struct GomokuTrial GomokuTrial;

GomokuTrial *gomoku_trial_new(const GomokuTrialTerms *terms);
void gomoku_trial_free(GomokuTrial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuTrial, gomoku_trial_free)

/* Plays the level opening of this number with both colours, and gives the first contender's
 * half-points in each game. */
void gomoku_trial_play_pair(GomokuTrial *trial, const GomokuContender contenders[2], int number,
                            int half_points[2]);
