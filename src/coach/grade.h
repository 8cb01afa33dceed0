/* Grades a move of a game, with the help of what is known of the positions after it. */
#pragma once

#include "coach/evaluation.h"

typedef enum {
    GOMOKU_GRADE_OK,
    GOMOKU_GRADE_FORCED,        /* it blocks a four, or passes with no legal point */
    GOMOKU_GRADE_TURNING_POINT, /* the costliest move of a loser who made no clear mistake */
    GOMOKU_GRADE_MISTAKE,
    GOMOKU_GRADE_MISSED_WIN,
    GOMOKU_GRADE_LOSING,
} GomokuGrade;

/* What is known of one position, and of the move that was played in it. */
typedef struct {
    GomokuEvaluation evaluation; /* for the side to move */
    GomokuLine win;              /* when that side is proved to win, and the game is not over */
    GomokuPoint best; /* the strongest move known; GOMOKU_NO_POINT once the game is over */
    GomokuGrade grade;
    bool ignores_threat; /* it leaves a four or a three that could have been stopped */
} GomokuNote;

/* One short job. It is plain data, so that a worker thread can have a copy of its own. */
typedef struct {
    GomokuGame game; /* before the move */
    GomokuPoint move;
    bool may_blame;
    gint64 spare_nodes; /* for deeper searches of faults; what is spent is taken off */
    bool has_alternative;
    GomokuLine alternative; /* from gomoku_coach_find_alternative(), to save the job that search */
    GomokuNote note;        /* the result */
    GomokuNote next;        /* of the position after the move, which a deeper search may correct */
} GomokuReviewJob;

/* "ok", "missed-win" and so on, as the command line prints them. */
const char *gomoku_grade_get_code(GomokuGrade grade);

static inline bool gomoku_grade_is_fault(GomokuGrade grade)
{
    return grade >= GOMOKU_GRADE_TURNING_POINT;
}

/* The one measure of a move, for Review, hints and warnings alike. `best` is how the position
 * stands for the side to move, and `played` how it stands for that side after the move. */
GomokuGrade gomoku_grade_move(const GomokuGame *game, GomokuPoint move, GomokuEvaluation best,
                              GomokuEvaluation played);
/* The best move but `move`, by the short search with which grading it starts. */
GomokuLine gomoku_coach_find_alternative(GomokuEngine *engine, const GomokuLimits *limits,
                                         const GomokuGame *game, GomokuPoint move);
/* `limits` gives only the cancellation. The same job always gets the same note. */
void gomoku_coach_grade(GomokuEngine *engine, const GomokuLimits *limits, GomokuReviewJob *job);
