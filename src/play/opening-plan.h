/* The computer's part in an opening procedure: placing stones, and choosing a colour. */
#pragma once

#include "engine/engine.h"
#include "rules/opening.h"

/* All that one player does before the other acts, or before ordinary play begins. */
typedef struct {
    int n_acts;
    GomokuAct acts[3];
} GomokuPlan;

typedef struct {
    GomokuLimits limits; /* `max_nodes` is for the whole plan, and must be set */
    int max_error;       /* the most by which it misjudges a score */
    guint32 seed;
} GomokuEffort;

/* How well a rung judges. Master's nodes are what a slow machine searches in `thinking_ms`. */
GomokuEffort gomoku_effort_for_rung(GomokuRung rung, int thinking_ms);

/* For a step that places or swaps. The plan is legal however soon the limits stop it. */
GomokuPlan gomoku_plan_opening(GomokuEngine *engine, const GomokuProcedure *procedure,
                               const GomokuGame *game, const GomokuEffort *effort);
