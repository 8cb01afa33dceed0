/* A place in the lessons, or in a set of puzzles. Its progress must outlive it. */
#pragma once

#include "app/course/instructions.h"
#include "app/course/puzzle-sets.h"

typedef struct {
    GomokuPuzzleSet set; /* in the lessons, only its progress is used */
    bool is_lesson;
    int lesson;
    int index; /* of the lesson's step, or of the puzzle */
} GomokuCourse;

/* At the step where it was left. */
GomokuCourse gomoku_course_open_lesson(GomokuProgress *progress, int lesson);
const char *gomoku_course_get_title(const GomokuCourse *course);
/* The caller clears the result. */
GomokuInstructions gomoku_course_load(const GomokuCourse *course, GomokuChallenge *challenge);
/* Keeps a lesson's place, and whether this challenge is done. A lesson is done with its last step,
 * and then starts from its first again. */
bool gomoku_course_save(const GomokuCourse *course, bool is_done, GError **error);
/* From a lesson's last step on to the next lesson. False past the end. */
bool gomoku_course_move(GomokuCourse *course, int offset);
