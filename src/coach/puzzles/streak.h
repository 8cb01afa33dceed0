/* The days running on which Today's Puzzle was solved. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A date on the person's own calendar, and the time zone that it was read in. */
typedef struct {
    int day; /* as g_date_get_julian() counts */
    int utc_offset_minutes;
} GomokuLocalDate;

typedef struct {
    int length; /* 0 before the first */
    GomokuLocalDate last;
} GomokuStreak;

GomokuLocalDate gomoku_local_date_of(GDateTime *time);

/* Whether the puzzle of this date is solved. */
bool gomoku_streak_has(const GomokuStreak *streak, GomokuLocalDate date);
/* 0 once a date has been left out. Today's may still be open. */
int gomoku_streak_count(const GomokuStreak *streak, GomokuLocalDate today);
void gomoku_streak_add(GomokuStreak *streak, GomokuLocalDate date);
