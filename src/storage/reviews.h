/* Finished reviews, kept in reviews/ so that none is worked out twice. A file is named for all that
 * its review depends on, so it serves that game wherever it is opened from. */
#pragma once

#include "coach/review.h"

/* NULL unless this version has kept one, whole. `game` and `n_given` are as for a new review. */
GomokuReview *gomoku_kept_review_load(const char *folder, const GomokuGame *game, int n_given);
/* Blocks. `review` is done, and was made from `game` and `n_given`. */
bool gomoku_kept_review_save(const char *folder, const GomokuGame *game, int n_given,
                             const GomokuReview *review, GError **error);
