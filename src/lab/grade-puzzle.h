/* How hard a puzzle is, by which rungs of the ladder can solve it. */
#pragma once

#include "lab/find-puzzles.h"

/* The lowest rung that plays the puzzle to its end in three tries of four; Master if no other
 * does. */
GomokuRung gomoku_grade_puzzle(GomokuEngine *engine, const GomokuPuzzleCandidate *puzzle);
