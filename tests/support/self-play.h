/* Master in both seats of a game with an opening procedure, on fixed budgets of nodes. */
#pragma once

#include "rules/opening.h"

typedef struct {
    GomokuProcedure procedure;
    GomokuGame game;
    double blacks_points;
    double openers_points;
} SelfPlayed;

/* `step_nodes` are for each step of the procedure. Every later move gets 6,000. */
SelfPlayed play_both_seats(GomokuEngine *engine, GomokuPreset preset, GomokuOpening opening,
                           guint64 step_nodes, guint32 seed);
