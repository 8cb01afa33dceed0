#include "app/course/puzzle-result.h"

#include "app/wording/ladder.h"

#include <glib/gi18n.h>

static int get_rating(const GomokuProgress *progress)
{
    return (int)gomoku_progress_get_training(progress)->rating.value;
}

bool gomoku_puzzle_result_update(GomokuPuzzleResult *result, const GomokuCourse *course,
                                 const GomokuAttempt *attempt, GError **error)
{
    GomokuProgress *progress = course->set.progress;
    const GomokuPuzzle *puzzle = gomoku_puzzle_set_get_puzzle(course->set, course->index);
    const bool is_solved = gomoku_attempt_is_solved(attempt);
    bool is_saved = true;
    result->worst = MAX(result->worst, gomoku_try_of_attempt(attempt));
    if (puzzle != NULL && !result->is_recorded &&
        (is_solved || result->worst == GOMOKU_TRY_MISSED)) {
        const int before = get_rating(progress);
        is_saved = gomoku_progress_record_try(progress, puzzle, result->worst,
                                              gomoku_course_get_today().day, error);
        result->change = get_rating(progress) - before;
        result->is_recorded = true;
    }
    /* It counts for the date on which it was opened, also if midnight has passed since. */
    if (is_solved && course->choice == GOMOKU_CHOICE_DAILY)
        return gomoku_progress_record_daily(progress, course->date, is_saved ? error : NULL) &&
               is_saved;
    return is_saved;
}

char *gomoku_describe_puzzle_rating(const GomokuProgress *progress, int change)
{
    const int n_rated = gomoku_progress_get_training(progress)->n_rated;
    if (n_rated == 0)
        return NULL;
    /* The first steps down are long, and say only that the guess was too high. */
    if (change == 0 || (change < 0 && n_rated <= GOMOKU_N_PLACING_PUZZLES))
        return g_strdup_printf(_("Puzzle rating %d"), get_rating(progress));
    g_autofree char *signed_change = gomoku_format_rating_change(change);
    /* Translators: %s is a change of rating, such as "+12". */
    return g_strdup_printf(_("Puzzle rating %d (%s)"), get_rating(progress), signed_change);
}

char *gomoku_describe_streak(const GomokuProgress *progress, GomokuLocalDate today)
{
    const int n_days = gomoku_streak_count(gomoku_progress_get_streak(progress), today);
    return n_days > 1
               ? g_strdup_printf(ngettext("%d day running", "%d days running", n_days), n_days)
               : NULL;
}

char *gomoku_puzzle_result_describe(const GomokuPuzzleResult *result, const GomokuCourse *course)
{
    if (!result->is_recorded)
        return NULL;
    const GomokuProgress *progress = course->set.progress;
    g_autoptr(GString) text = g_string_new(NULL);
    if (result->worst == GOMOKU_TRY_MISSED)
        g_string_append(text, _("This one will come back in a few days."));

    /* In Next Puzzle, the bar over the board has the rating. */
    g_autofree char *rating = result->change != 0 && course->choice != GOMOKU_CHOICE_NEXT
                                  ? gomoku_describe_puzzle_rating(progress, result->change)
                                  : NULL;
    g_autofree char *streak = course->choice == GOMOKU_CHOICE_DAILY
                                  ? gomoku_describe_streak(progress, course->date)
                                  : NULL;
    if (rating != NULL || streak != NULL)
        g_string_append_printf(text, "\n%s%s%s", rating != NULL ? rating : "",
                               rating != NULL && streak != NULL ? " · " : "",
                               streak != NULL ? streak : "");
    return text->len > 0 ? g_string_free(g_steal_pointer(&text), FALSE) : NULL;
}
