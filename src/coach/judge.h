/* Judges one move of a game, with the hindsight of what came after it. */
#pragma once

#include "coach/outlook.h"
#include "coach/reason.h"

typedef enum {
    GOMOKU_VERDICT_OK,
    GOMOKU_VERDICT_FORCED, /* it blocks a four, or passes with no legal point */
    GOMOKU_VERDICT_MISTAKE,
    GOMOKU_VERDICT_MISSED_WIN,
    GOMOKU_VERDICT_LOSING,
} GomokuVerdict;

/* What is known of one position, and of the move that was played in it. */
typedef struct {
    GomokuOutlook outlook; /* for the side to move */
    GomokuProof win;       /* when that side is proved to win, and the game is not over */
    GomokuVerdict verdict;
    /* These are set for a fault alone. */
    GomokuReason better;
    bool was_hint; /* Hard's hint is the move that was played */
} GomokuNote;

/* One short job. It is plain data, so that a worker thread can have a copy of its own. */
typedef struct {
    GomokuGame game; /* before the move */
    GomokuPoint move;
    bool may_blame;
    gint64 spare_nodes; /* for a closer look at faults; what is spent is taken off */
    GomokuNote note;    /* the result */
    GomokuNote next;    /* of the position after the move, which a closer look may correct */
} GomokuCase;

/* "ok", "missed-win" and so on, as the command line prints them. */
const char *gomoku_verdict_get_code(GomokuVerdict verdict);

static inline bool gomoku_verdict_is_fault(GomokuVerdict verdict)
{
    return verdict >= GOMOKU_VERDICT_MISTAKE;
}

/* `limits` gives only the cancellation. The same case always gets the same note. */
void gomoku_coach_judge(GomokuEngine *engine, const GomokuLimits *limits, GomokuCase *job);
