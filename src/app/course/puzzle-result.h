/* What a visit to one puzzle does to the person's puzzle rating and streak, and the words for it.
 */
#pragma once

#include "app/course/course.h"

/* Starts as zeros. */
typedef struct {
    GomokuTry worst;
    bool is_recorded;
    int change; /* of the rating */
} GomokuPuzzleResult;

/* To be called on every change of the attempt, before the puzzle is marked done. A miss counts at
 * once, and nothing after it does. */
bool gomoku_puzzle_result_update(GomokuPuzzleResult *result, const GomokuCourse *course,
                                 const GomokuAttempt *attempt, GError **error);
/* What to add to the praise once it is solved, or NULL. */
char *gomoku_puzzle_result_describe(const GomokuPuzzleResult *result, const GomokuCourse *course);

/* "Puzzle rating 1040", and a change as " (+12)". NULL before the first rated puzzle. */
char *gomoku_describe_puzzle_rating(const GomokuProgress *progress, int change);
/* "4 days running", or NULL for fewer than two. */
char *gomoku_describe_streak(const GomokuProgress *progress, GomokuLocalDate today);
