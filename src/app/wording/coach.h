/* The coach's codes as translated sentences. */
#pragma once

#include "app/wording/names.h"
#include "coach/blunder.h"
#include "coach/hint.h"
#include "coach/review.h"
#include "play/review-terms.h"

/* "It blocks an open three.", of anyone's move. */
const char *gomoku_report_reason(const GomokuReason *reason);
/* "Try H8 to win in 3 moves", over "Makes a four-three". */
GomokuMessage gomoku_describe_hint(const GomokuHint *hint);
GomokuMessage gomoku_describe_warning(const GomokuBlunder *blunder);

/* "Missed win", or NULL for a move that needs no remark. */
const char *gomoku_get_grade_title(GomokuGrade grade);
/* What a moment's move allowed and cost, and the better move. */
char *gomoku_describe_moment(const GomokuReview *review, const GomokuReviewTerms *terms, int index);
/* "You 65% · Hard 35%", or who has a forced win, in a position that has its note. */
char *gomoku_describe_chances(const GomokuReview *review, const GomokuReviewTerms *terms,
                              int index);
/* "65%", "Wins" or "Loses", of a move. */
char *gomoku_describe_evaluation(GomokuEvaluation evaluation);
