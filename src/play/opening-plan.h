/* The computer's part in an opening procedure: placing stones, choosing a colour, and declaring,
 * offering and selecting fifth moves. */
#pragma once

#include "engine/engine.h"
#include "rules/opening.h"

/* What one player does in one go: a decision, a few stones, or all the offers. */
typedef struct {
    int n_acts;
    GomokuAct acts[GOMOKU_MAX_OFFERS];
} GomokuPlan;

typedef struct {
    GomokuLimits limits; /* `max_nodes` is for the whole plan, and must be set */
    int max_error;       /* the most by which it misjudges a score */
    guint32 seed;
} GomokuEffort;

/* How well a rung judges. Master's nodes are what a slow machine searches in `thinking_ms`. */
GomokuEffort gomoku_effort_for_rung(GomokuRung rung, int thinking_ms);

/* For any step but ordinary play. The plan is legal however soon the limits stop it. */
GomokuPlan gomoku_plan_opening(GomokuEngine *engine, const GomokuProcedure *procedure,
                               const GomokuGame *game, const GomokuEffort *effort);
