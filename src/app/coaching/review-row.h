/* One move in a review's lists: its stone, number and point, and any grade with its reasons. */
#pragma once

#include "coach/review.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_REVIEW_ROW (gomoku_review_row_get_type())
G_DECLARE_FINAL_TYPE(GomokuReviewRow, gomoku_review_row, GOMOKU, REVIEW_ROW, GtkListBoxRow)

GtkWidget *gomoku_review_row_new(const GomokuReview *review, int index);
void gomoku_review_row_update(GomokuReviewRow *self, const GomokuReview *review);
int gomoku_review_row_get_move(GomokuReviewRow *self);
