/* What a review needs to know of a game besides its moves. */
#pragma once

#include "play/state.h"
#include "record/record.h"

typedef struct {
    int n_given;       /* the first moves, which are not judged */
    GomokuSetup setup; /* only its seats, and which of them holds Black */
    bool is_ours;      /* otherwise the seats are made up from the players' names */
} GomokuReviewTerms;

GomokuReviewTerms gomoku_review_terms_of_record(const GomokuRecord *record);
/* The person who played the computer, and whom the review calls "you"; else GOMOKU_EMPTY. */
GomokuColor gomoku_review_terms_get_viewer(const GomokuReviewTerms *terms);
