/* What a lesson or a puzzle says and marks around its challenge. */
#pragma once

#include "coach/puzzles/attempt.h"
#include "draw/scene.h"

/* Any text may be NULL, which leaves it to the goal. */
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
} GomokuBriefing;

typedef enum { GOMOKU_MOOD_PLAIN, GOMOKU_MOOD_GOOD, GOMOKU_MOOD_WRONG } GomokuMood;

typedef struct {
    GomokuMood mood;
    const char *heading;
    char *text;
} GomokuRemark;

void gomoku_briefing_clear(GomokuBriefing *briefing);
/* Whether a wrong move gets the advice, and with it the marks that it speaks of. */
bool gomoku_briefing_gives_advice(const GomokuAttempt *attempt);
/* The caller frees the text. */
GomokuRemark gomoku_briefing_remark(const GomokuBriefing *briefing, const GomokuAttempt *attempt);
/* Numbers only the stones of a line that is played out. */
void gomoku_briefing_draw(const GomokuBriefing *briefing, const GomokuAttempt *attempt,
                          GomokuScene *scene);
