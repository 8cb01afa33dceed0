/* What a lesson or a puzzle says and marks around its challenge. */
#pragma once

#include "coach/puzzles/attempt.h"
#include "draw/scene.h"

/* Any text may be NULL, for the goal's default words. */
typedef struct {
    char *heading;
    char *prompt;
    char *praise;
    char *advice; /* after a wrong move */

    const char *marks;        /* until the first move: "f8-i8 !k9", where ! is a warning */
    const char *solved_marks; /* the same, for the praise */
    const char *line;         /* moves to follow, shown numbered */
    bool hides_bans;          /* until they are found */

    int index; /* among `count` in a course; a count of 0 for a challenge that stands alone */
    int count;
    const char *next_label; /* of the button that goes on */
} GomokuInstructions;

typedef enum {
    GOMOKU_FEEDBACK_PLAIN,
    GOMOKU_FEEDBACK_GOOD,
    GOMOKU_FEEDBACK_WRONG
} GomokuFeedbackKind;

typedef struct {
    GomokuFeedbackKind kind;
    const char *heading;
    char *text;
} GomokuFeedback;

void gomoku_instructions_clear(GomokuInstructions *instructions);
/* Whether a wrong move gets the advice, and with it the marks that it speaks of. */
bool gomoku_instructions_gives_advice(const GomokuAttempt *attempt);
/* The caller frees the text. */
GomokuFeedback gomoku_instructions_get_feedback(const GomokuInstructions *instructions,
                                                const GomokuAttempt *attempt);
/* Numbers only the stones of a line that is played out. */
void gomoku_instructions_fill_scene(const GomokuInstructions *instructions,
                                    const GomokuAttempt *attempt, GomokuScene *scene);
