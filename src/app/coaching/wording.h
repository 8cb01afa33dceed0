/* The coach's codes as translated sentences. */
#pragma once

#include "coach/review.h"

/* "Blocks an open three", said to the player who would make the move. */
const char *gomoku_describe_reason(const GomokuReason *reason);
/* "It blocks an open three.", of anyone's move. */
const char *gomoku_report_reason(const GomokuReason *reason);
/* "Try H8" or, with a proof, "Try H8 to win". */
char *gomoku_describe_hint(const GomokuReason *reason);

/* "Missed win", or NULL for a move that needs no remark. */
const char *gomoku_get_grade_title(GomokuGrade grade);
/* What a fault cost, and the better move with its reason. */
char *gomoku_describe_fault(const GomokuReview *review, int index);
/* "Black 65% · White 35%", or who has a forced win, in a position that has its note. */
char *gomoku_describe_chances(const GomokuReview *review, int index);
/* "65%", "Wins" or "Loses", of a move. */
char *gomoku_describe_outlook(GomokuOutlook outlook);
/* "H8", or "Pass". */
char *gomoku_describe_move(GomokuPoint move);
