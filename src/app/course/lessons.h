/* The lessons and their words, which the caller passes through _(). */
#pragma once

#include <glib.h>

typedef struct {
    const char *position; /* its name in coach/puzzles/lesson-positions.c */
    const char *heading;
    const char *prompt;
    const char *praise;
    const char *advice; /* after a wrong move */
} GomokuLessonStep;

enum { GOMOKU_N_LESSONS = 13, GOMOKU_MAX_LESSON_STEPS = 6 };

typedef struct {
    const char *key; /* in the kept progress, so it never changes */
    const char *title;
    const char *summary;
    GomokuLessonStep steps[GOMOKU_MAX_LESSON_STEPS];
} GomokuLesson;

const GomokuLesson *gomoku_lesson_get(int index);
int gomoku_lesson_count_steps(const GomokuLesson *lesson);
