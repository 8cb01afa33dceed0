/* Works through a game's review, one position at a time. At the end it keeps the wins that a
 * person missed, as puzzles.
 *
 * Signals:
 *   progressed (int index)       that position has its note
 *   failed (const char *message) a puzzle could not be kept */
#pragma once

#include "coach/review.h"
#include "play/engine-queue.h"
#include "play/review-terms.h"

#define GOMOKU_TYPE_REVIEWER (gomoku_reviewer_get_type())
G_DECLARE_FINAL_TYPE(GomokuReviewer, gomoku_reviewer, GOMOKU, REVIEWER, GObject)

/* Copies the game, and works until it is done or finalised. `folder` is the data folder. */
GomokuReviewer *gomoku_reviewer_new(GomokuEngineQueue *queue, const GomokuGame *game,
                                    const GomokuReviewTerms *terms, const char *folder);
const GomokuReview *gomoku_reviewer_get_review(GomokuReviewer *self);
