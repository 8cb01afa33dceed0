/* The review of a game: a graph of chances, the deciding moments, and a grade on every move. */
#pragma once

#include "app/page.h"

#define GOMOKU_TYPE_REVIEW_PAGE (gomoku_review_page_get_type())
G_DECLARE_FINAL_TYPE(GomokuReviewPage, gomoku_review_page, GOMOKU, REVIEW_PAGE, GomokuPage)

typedef struct {
    int n_given;         /* the first moves, which are not judged */
    bool is_computer[2]; /* by colour; the wins that a person missed become puzzles */
} GomokuReviewTerms;

GomokuReviewTerms gomoku_review_terms_of_state(const GomokuState *state);

/* Copies the game, and starts work at once. */
GomokuPage *gomoku_review_page_new(const GomokuServices *services, const GomokuGame *game,
                                   const GomokuReviewTerms *terms);
