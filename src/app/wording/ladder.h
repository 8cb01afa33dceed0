/* The words for the ladder and the rating. */
#pragma once

#include "play/standing.h"

/* A level's summary, or "Between Hard and Expert". */
char *gomoku_describe_rung(GomokuRung rung);
/* How the person has done against a rung, on up to two lines. NULL if they have not met. */
char *gomoku_describe_rung_record(const GomokuRungRecord *record);
/* "+12", "−12" or "±0". */
char *gomoku_format_rating_change(int change);
