/* What a review needs to know of a game besides its moves. */
#pragma once

#include "play/state.h"
#include "record/record.h"

typedef struct {
    int n_given;         /* the first moves, which are not judged */
    GomokuSeat seats[2]; /* by colour */
    int black_seat;      /* GOMOKU_NO_SEAT in a record that is not one of ours */
} GomokuReviewTerms;

GomokuReviewTerms gomoku_review_terms_of_record(const GomokuRecord *record);
/* The person who played the computer, and whom the review calls "you"; else GOMOKU_EMPTY. */
GomokuColor gomoku_review_terms_get_viewer(const GomokuReviewTerms *terms);
