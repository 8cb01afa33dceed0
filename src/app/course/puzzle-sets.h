/* The sets of puzzles as Learn shows them: one for each kind, and the person's own. */
#pragma once

#include "storage/progress.h"

enum { GOMOKU_OWN_PUZZLES = GOMOKU_N_PUZZLE_KINDS, GOMOKU_N_PUZZLE_SETS };

typedef struct {
    GomokuProgress *progress;
    int kind; /* a GomokuPuzzleKind, or GOMOKU_OWN_PUZZLES */
} GomokuPuzzleSet;

const char *gomoku_puzzle_set_get_title(GomokuPuzzleSet set);
const char *gomoku_puzzle_set_get_summary(GomokuPuzzleSet set);
int gomoku_puzzle_set_count(GomokuPuzzleSet set);
const char *gomoku_puzzle_set_get_key(GomokuPuzzleSet set, int index);
/* Returns the words that set the task. */
char *gomoku_puzzle_set_load(GomokuPuzzleSet set, int index, GomokuChallenge *challenge);

bool gomoku_puzzle_set_is_solved(GomokuPuzzleSet set, int index);
int gomoku_puzzle_set_count_solved(GomokuPuzzleSet set);
/* The first that is not solved, or -1. */
int gomoku_puzzle_set_find_next(GomokuPuzzleSet set);
/* "3 of 40 solved". */
char *gomoku_puzzle_set_describe_progress(GomokuPuzzleSet set);
