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
    GomokuRules rules; /* of size 0 for the three 15×15 rules in turn */
    int nodes;
    int seed;
    int n_threads;
    GomokuTuning tuning; /* the network's, with the changes that were asked for */
} GomokuTrialTerms;

/* As gomoku_lab_parse(), with the options that set the terms after the command's own. */
bool gomoku_trial_terms_parse(GomokuTrialTerms *terms, GStrv *arguments, const char *usage,
                              const GOptionEntry *options, GError **error);

/* The engines for one thread. */
typedef struct GomokuTrial GomokuTrial;

GomokuTrial *gomoku_trial_new(const GomokuTrialTerms *terms);
void gomoku_trial_free(GomokuTrial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuTrial, gomoku_trial_free)

/* Plays the level opening of this number with both colours, and gives the first contender's
 * half-points in each game. */
void gomoku_trial_play_pair(GomokuTrial *trial, const GomokuContender contenders[2], int number,
                            int half_points[2]);
