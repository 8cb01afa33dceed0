/* Judges one move of a game, with the hindsight of what came after it. */
#pragma once

#include "coach/outlook.h"
#include "coach/reason.h"

typedef enum {
    GOMOKU_GRADE_OK,
    GOMOKU_GRADE_FORCED, /* it blocks a four, or passes with no legal point */
    GOMOKU_GRADE_MISTAKE,
    GOMOKU_GRADE_MISSED_WIN,
    GOMOKU_GRADE_LOSING,
} GomokuGrade;

/* What is known of one position, and of the move that was played in it. */
typedef struct {
    GomokuOutlook outlook; /* for the side to move */
    GomokuProof win;       /* when that side is proved to win, and the game is not over */
    GomokuGrade grade;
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
const char *gomoku_grade_get_code(GomokuGrade grade);

static inline bool gomoku_grade_is_fault(GomokuGrade grade)
{
    return grade >= GOMOKU_GRADE_MISTAKE;
}

/* `limits` gives only the cancellation. The same case always gets the same note. */
void gomoku_coach_grade(GomokuEngine *engine, const GomokuLimits *limits, GomokuCase *job);
