/* The coach's codes as translated sentences. */
#pragma once

#include "app/wording/names.h"
#include "coach/blunder.h"
#include "coach/defences.h"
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

/* "Black wins in 5". */
char *gomoku_describe_win(GomokuColor winner, int n_moves);
/* That, or "Black 65%", of an analysed line that `mover` starts. */
char *gomoku_describe_candidate(const GomokuLine *line, GomokuColor mover);
/* "65%", "W5" or "L4", to fit on a point. */
char *gomoku_describe_candidate_briefly(const GomokuLine *line);
char *gomoku_describe_moves(const GomokuPoint *moves, int n_moves, const char *separator);
/* What a finished search for defences has found. */
GomokuMessage gomoku_describe_defences(const GomokuDefences *defences, int size);
