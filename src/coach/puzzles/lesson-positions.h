/* The positions of the lessons. Their texts are in the app. */
#pragma once

#include "coach/puzzles/challenge.h"

/* Points are separated by spaces. A mark is "f8-i8" or "k9", with a leading ! for a warning. */
typedef struct {
    const char *name;
    GomokuPreset rules;
    GomokuColor turn;
    const char *black;
    const char *white;
    GomokuGoal goal;
    bool hides_bans;
    const char *answers;
    const char *marks;
    const char *solved_marks;
    const char *line; /* to be shown numbered */

    /* In place of stones: a procedure's points so far. Nobody has swapped. */
    GomokuOpening opening;
    int n_declared;
    const char *acts;
} GomokuLessonPosition;

/* NULL for an unknown name. */
const GomokuLessonPosition *gomoku_lesson_position_find(const char *name);
void gomoku_lesson_position_set_up(const GomokuLessonPosition *position,
                                   GomokuChallenge *challenge);
