/* The sets of puzzles as Learn shows them: one for each kind, and the person's own. The
 * positions of a fault to work on make one more. */
#pragma once

#include "app/course/instructions.h"
#include "coach/puzzles/faults.h"
#include "storage/progress.h"

enum { GOMOKU_OWN_PUZZLES = GOMOKU_N_PUZZLE_KINDS, GOMOKU_N_PUZZLE_SETS, GOMOKU_FAULT_PUZZLES };

typedef struct {
    GomokuProgress *progress;
    int kind; /* a GomokuPuzzleKind, GOMOKU_OWN_PUZZLES or GOMOKU_FAULT_PUZZLES */
    const GomokuWeakness *weakness; /* for the last of those */
} GomokuPuzzleSet;

const char *gomoku_puzzle_set_get_title(GomokuPuzzleSet set);
const char *gomoku_puzzle_set_get_summary(GomokuPuzzleSet set);
int gomoku_puzzle_set_count(GomokuPuzzleSet set);
GomokuPuzzleKey gomoku_puzzle_set_get_key(GomokuPuzzleSet set, int index);
/* NULL for a position from the person's games. */
const GomokuPuzzle *gomoku_puzzle_set_get_puzzle(GomokuPuzzleSet set, int index);
/* With only the words filled in. The caller clears the result. */
GomokuInstructions gomoku_puzzle_set_load(GomokuPuzzleSet set, int index,
                                          GomokuChallenge *challenge);

bool gomoku_puzzle_set_is_solved(GomokuPuzzleSet set, int index);
int gomoku_puzzle_set_count_solved(GomokuPuzzleSet set);
/* The first that is not solved, or -1. */
int gomoku_puzzle_set_find_next(GomokuPuzzleSet set);
/* "3 of 40 solved". */
char *gomoku_puzzle_set_describe_progress(GomokuPuzzleSet set);
