/* Works through a game's review, one position at a time. At the end it keeps the review, and
 * the wins that a person missed, as puzzles.
 *
 * Signals:
 *   progressed                   another position has its note
 *   failed (const char *message) a puzzle could not be kept */
#pragma once

#include "coach/review.h"
#include "play/engine-queue.h"
#include "play/review-terms.h"

#define GOMOKU_TYPE_REVIEWER (gomoku_reviewer_get_type())
G_DECLARE_FINAL_TYPE(GomokuReviewer, gomoku_reviewer, GOMOKU, REVIEWER, GObject)

/* Copies the game, and loads its review if one was kept. `folder` is the data folder. */
GomokuReviewer *gomoku_reviewer_new(GomokuEngineQueue *queue, const GomokuGame *game,
                                    const GomokuReviewTerms *terms, const char *folder);
/* Works until it is done or finalised. It does nothing if there is a review already. */
void gomoku_reviewer_start(GomokuReviewer *self);
/* NULL if none was kept, until it is started. */
const GomokuReview *gomoku_reviewer_get_review(GomokuReviewer *self);
