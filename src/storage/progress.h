/* What a person has learnt, and the puzzles of their own: learning.ini in the data folder.
 * Each change reads the file again and replaces it in one step. A file of a newer version is never
 * written over, nor a damaged one before a copy of it is kept. */
#pragma once

#include "coach/puzzles/streak.h"
#include "coach/puzzles/training.h"

typedef struct GomokuProgress GomokuProgress;

typedef struct {
    GomokuPuzzleKey key;
    GomokuChallenge challenge;
} GomokuOwnPuzzle;

/* Keeps a missed win as a puzzle, unless it is there already. `answer` is a proven winning move.
 * Quick enough for the main thread. */
bool gomoku_own_puzzle_add(const char *folder, const GomokuGame *game, GomokuPoint answer,
                           GError **error);

/* Starts empty. */
GomokuProgress *gomoku_progress_new(const char *folder);
void gomoku_progress_free(GomokuProgress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuProgress, gomoku_progress_free)

/* A missing file is no error. Of a damaged one, all that is sound is loaded and stays; the error
 * names a copy of the file as it was. */
bool gomoku_progress_load(GomokuProgress *progress, GError **error);

/* `key` is a lesson's name or a puzzle's key. */
bool gomoku_progress_is_done(const GomokuProgress *progress, const char *key);
/* If the file cannot be written, the mark still lasts as long as `progress`. */
bool gomoku_progress_mark_done(GomokuProgress *progress, const char *key, GError **error);
/* The name of the step at which a lesson was left, or NULL. */
const char *gomoku_progress_get_step(const GomokuProgress *progress, const char *lesson);
/* NULL forgets it. As with a mark, it lasts even if the file cannot be written. */
bool gomoku_progress_set_step(GomokuProgress *progress, const char *lesson, const char *step,
                              GError **error);
/* GomokuOwnPuzzles, oldest first, as they were loaded. */
const GPtrArray *gomoku_progress_get_own_puzzles(const GomokuProgress *progress);

const GomokuTraining *gomoku_progress_get_training(const GomokuProgress *progress);
const GomokuStreak *gomoku_progress_get_streak(const GomokuProgress *progress);
/* As gomoku_training_pick(). */
const GomokuPuzzle *gomoku_progress_pick_puzzle(const GomokuProgress *progress, int today);
/* Puts it behind all others, for as long as `progress` lasts. */
void gomoku_progress_skip_puzzle(GomokuProgress *progress, const GomokuPuzzle *puzzle);
/* As gomoku_training_record(), and so before the puzzle is marked done. Like a mark, this and the
 * next last even if the file cannot be written. */
bool gomoku_progress_record_try(GomokuProgress *progress, const GomokuPuzzle *puzzle,
                                GomokuTry result, int today, GError **error);
bool gomoku_progress_record_daily(GomokuProgress *progress, GomokuLocalDate date, GError **error);
