#include "coach/puzzles/streak.h"

enum {
    SUMMER_TIME_MINUTES = 60,
    MAX_DAYS_BACK = 2, /* time zones are up to 26 hours apart */
};

GomokuLocalDate gomoku_local_date_of(GDateTime *time)
{
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_dmy(&date, (GDateDay)g_date_time_get_day_of_month(time), g_date_time_get_month(time),
                   (GDateYear)g_date_time_get_year(time));
    return (GomokuLocalDate){(int)g_date_get_julian(&date),
                             (int)(g_date_time_get_utc_offset(time) / G_TIME_SPAN_MINUTE)};
}

/* A journey can take a date off the calendar, so it excuses one. It can also turn the calendar
 * back; further back than any journey could, the clock was wrong. */
static bool is_running(const GomokuStreak *streak, GomokuLocalDate date)
{
    const bool has_travelled =
        ABS(date.utc_offset_minutes - streak->last.utc_offset_minutes) > SUMMER_TIME_MINUTES;
    const int gap = date.day - streak->last.day;
    return streak->length > 0 && gap >= -MAX_DAYS_BACK && gap <= 1 + has_travelled;
}

bool gomoku_streak_has(const GomokuStreak *streak, GomokuLocalDate date)
{
    const int days_ago = streak->last.day - date.day;
    return is_running(streak, date) && days_ago >= 0 && days_ago < streak->length;
}

int gomoku_streak_count(const GomokuStreak *streak, GomokuLocalDate today)
{
    return is_running(streak, today) ? streak->length : 0;
}

void gomoku_streak_add(GomokuStreak *streak, GomokuLocalDate date)
{
    if (gomoku_streak_has(streak, date))
        return;
    streak->length = gomoku_streak_count(streak, date) + 1;
    if (streak->length == 1 || date.day > streak->last.day)
        streak->last = date;
}
