/* The puzzles that come with the game. "gomoku-lab mine-puzzles" writes them to puzzles.inc. */
#pragma once

#include "coach/puzzles/challenge.h"

/* From the easiest kind to the hardest. */
typedef enum {
    GOMOKU_PUZZLES_WIN_IN_TWO,
    GOMOKU_PUZZLES_WIN_IN_THREE,
    GOMOKU_PUZZLES_SHORT_CHAINS,
    GOMOKU_PUZZLES_DEFENCES,
    GOMOKU_PUZZLES_THREES,
    GOMOKU_PUZZLES_TRAPS,
    GOMOKU_PUZZLES_LONG_CHAINS,
    GOMOKU_N_PUZZLE_KINDS,
} GomokuPuzzleKind;

typedef struct {
    char text[13];
} GomokuPuzzleKey;

typedef struct {
    GomokuPuzzleKind kind;
    int length; /* of the solution, or of the threat to be stopped, in the attacker's moves */
    const char *key;
    const char *rules;
    const char *answer;
    const char *moves;
} GomokuPuzzle;

/* The puzzles of one kind, in rising difficulty. */
const GomokuPuzzle *gomoku_puzzles_get(GomokuPuzzleKind kind, int *count);
void gomoku_puzzle_set_up(const GomokuPuzzle *puzzle, GomokuChallenge *challenge);

/* A hash of the position that is the same under rotation, reflection, translation and a swap of
 * colours. Saved progress uses it, so it must never change. */
GomokuPuzzleKey gomoku_puzzle_key(const GomokuGame *game);
