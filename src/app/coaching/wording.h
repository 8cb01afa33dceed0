/* The coach's codes as translated sentences. */
#pragma once

#include "coach/reason.h"

/* "Blocks an open three", said to the player who would make the move. */
const char *gomoku_describe_reason(const GomokuReason *reason);
/* The same, of anyone's move. */
const char *gomoku_report_reason(const GomokuReason *reason);
/* "Try H8" or, with a proof, "H8 wins". */
char *gomoku_describe_hint(const GomokuReason *reason);
