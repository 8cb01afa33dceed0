/* A place in the lessons, or in a set of puzzles. Its progress must outlive it. */
#pragma once

#include "app/course/instructions.h"
#include "app/course/puzzle-sets.h"

/* Who chose the puzzle, which decides what comes after it. */
typedef enum {
    GOMOKU_CHOICE_LISTED, /* the person, from a list: the next in it follows */
    GOMOKU_CHOICE_NEXT,   /* Next Puzzle, by the rating */
    GOMOKU_CHOICE_DAILY,  /* Today's Puzzle, after which Next Puzzle takes over */
} GomokuChoice;

typedef struct {
    GomokuPuzzleSet set; /* in the lessons, only its progress is used */
    bool is_lesson;
    int lesson;
    int index; /* of the lesson's step, or of the puzzle */
    GomokuChoice choice;
    GomokuLocalDate date; /* on which it was picked */
} GomokuCourse;

/* At the step where it was left. */
GomokuCourse gomoku_course_open_lesson(GomokuProgress *progress, int lesson);
/* False, with `course` as it was, if there is no puzzle left. */
bool gomoku_course_open_next(GomokuProgress *progress, GomokuCourse *course);
GomokuCourse gomoku_course_open_daily(GomokuProgress *progress);
GomokuLocalDate gomoku_course_get_today(void);

const char *gomoku_course_get_title(const GomokuCourse *course);
/* The caller clears the result. */
GomokuInstructions gomoku_course_load(const GomokuCourse *course, GomokuChallenge *challenge);
/* Keeps a lesson's place, and whether this challenge is done. A lesson is done with its last step,
 * and then starts from its first again. */
bool gomoku_course_save(const GomokuCourse *course, bool is_done, GError **error);
/* From a lesson's last step on to the next lesson, and from a puzzle that was picked to the next
 * that fits. False past the end. */
bool gomoku_course_move(GomokuCourse *course, int offset);
