/* A review as one scrolling column: its progress, then the deciding moments, and every move.
 *
 * Signal:
 *   position-chosen (int index)  the position after the move that was picked */
#pragma once

#include "coach/review.h"
#include "play/review-terms.h"

#include <adwaita.h>

#define GOMOKU_TYPE_REVIEW_LIST (gomoku_review_list_get_type())
G_DECLARE_FINAL_TYPE(GomokuReviewList, gomoku_review_list, GOMOKU, REVIEW_LIST, AdwBin)

void gomoku_review_list_fill(GomokuReviewList *self, const GomokuReview *review);
/* After the job for position `index`. */
void gomoku_review_list_update(GomokuReviewList *self, const GomokuReview *review,
                               const GomokuReviewTerms *terms, int index);
/* Selects the move that led to a position, among the moments too. */
void gomoku_review_list_select(GomokuReviewList *self, int index);
/* Scrolls to the selected move, and takes the focus along if it is in the list. */
void gomoku_review_list_reveal(GomokuReviewList *self);
