/* The review of a game: a graph of chances, the deciding moments, and a grade on every move. */
#pragma once

#include "app/page.h"
#include "play/review-terms.h"

#define GOMOKU_TYPE_REVIEW_PAGE (gomoku_review_page_get_type())
G_DECLARE_FINAL_TYPE(GomokuReviewPage, gomoku_review_page, GOMOKU, REVIEW_PAGE, GomokuPage)

/* Copies the game, and starts work at once. */
GomokuPage *gomoku_review_page_new(const GomokuServices *services, const GomokuGame *game,
                                   const GomokuReviewTerms *terms);
