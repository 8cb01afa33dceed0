/* The review of a game. It works from the last move back, so that each move is judged knowing what
 * it led to, and a loss is traced to the last moment at which it could be avoided. */
#pragma once

#include "coach/grade.h"

enum { GOMOKU_MAX_MOMENTS = 3 };

typedef struct GomokuReview GomokuReview;

/* The first `n_given` moves, such as the stones of a swap opening, are not judged. */
GomokuReview *gomoku_review_new(const GomokuGame *game, int n_given);
void gomoku_review_free(GomokuReview *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuReview, gomoku_review_free)

/* Where there is one, it prepares the jobs. The notes are the same without it. */
void gomoku_review_use_second_core(GomokuReview *review);
/* Until the review is done: take a job, run it on any thread, and hand it back. */
void gomoku_review_take_job(const GomokuReview *review, GomokuReviewJob *job);
void gomoku_review_run_job(GomokuEngine *engine, const GomokuLimits *limits, GomokuReviewJob *job);
void gomoku_review_finish_job(GomokuReview *review, const GomokuReviewJob *job);
/* All of that at once, with the second core. */
void gomoku_review_run(GomokuReview *review, GomokuEngine *engine);
/* Instead of any job: the notes of every position, from a finished review of the same game. */
void gomoku_review_restore(GomokuReview *review, const GomokuNote *notes);
/* A copy to read, on a board that is turned or mirrored. */
GomokuReview *gomoku_review_dup_transformed(const GomokuReview *review, int symmetry);

bool gomoku_review_is_done(const GomokuReview *review);
/* From 0 to 1. */
double gomoku_review_get_progress(const GomokuReview *review);
const GomokuGame *gomoku_review_get_game(const GomokuReview *review);

/* A position is named by the number of moves before it, and a move by the position it is played
 * in. */
GomokuGame gomoku_review_get_position(const GomokuReview *review, int index);
/* NULL while that position waits its turn. */
const GomokuNote *gomoku_review_get_note(const GomokuReview *review, int index);
/* For a position that has a note. */
GomokuEvaluation gomoku_review_get_evaluation(const GomokuReview *review, int index,
                                              GomokuColor color);
/* The moves most worth a look, and returns how many. `viewer`'s come first, unless that is
 * GOMOKU_EMPTY. All are faults, but for the turning point of a game lost without one. */
int gomoku_review_find_moments(const GomokuReview *review, GomokuColor viewer,
                               int moments[GOMOKU_MAX_MOMENTS]);
/* What a move cost its player, in per cent of winning chances. */
int gomoku_review_get_drop(const GomokuReview *review, int index);
