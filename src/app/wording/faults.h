/* The words for a fault to work on. */
#pragma once

#include "coach/puzzles/faults.h"

/* "Split Threes". */
const char *gomoku_fault_get_title(GomokuFaultKind kind);
/* "Work on: split threes". */
const char *gomoku_fault_get_advice(GomokuFaultKind kind);
/* "You overlooked one in 4 of your last 10 games." */
char *gomoku_weakness_describe(const GomokuWeakness *weakness);
/* What to do in the fault's position, and what is said once that is done. */
char *gomoku_fault_describe_task(const GomokuFault *fault);
const char *gomoku_fault_get_praise(GomokuFaultKind kind);
