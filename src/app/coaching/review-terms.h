/* What a review needs to know of a game besides its moves. */
#pragma once

#include "play/state.h"

typedef struct {
    int n_given;         /* the first moves, which are not judged */
    bool is_computer[2]; /* by colour; the wins that a person missed become puzzles */
} GomokuReviewTerms;

GomokuReviewTerms gomoku_review_terms_of_state(const GomokuState *state);
/* For a record, from its players' names by colour, which may be NULL. */
GomokuReviewTerms gomoku_review_terms_of_names(char *const names[2]);
