/* One move in a review's lists: its stone, number and point, and any grade with its reasons. */
#pragma once

#include "coach/review.h"
#include "play/review-terms.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_REVIEW_ROW (gomoku_review_row_get_type())
G_DECLARE_FINAL_TYPE(GomokuReviewRow, gomoku_review_row, GOMOKU, REVIEW_ROW, GtkListBoxRow)

GtkWidget *gomoku_review_row_new(const GomokuReview *review, int index);
/* A moment is explained even if it is no fault. */
void gomoku_review_row_update(GomokuReviewRow *self, const GomokuReview *review,
                              const GomokuReviewTerms *terms, bool is_moment);
int gomoku_review_row_get_move(GomokuReviewRow *self);
