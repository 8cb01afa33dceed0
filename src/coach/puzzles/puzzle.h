/* The puzzles that come with the game. "gomoku-lab mine-puzzles" writes them to puzzles.inc. */
#pragma once

#include "coach/puzzles/challenge.h"
#include "engine/ladder.h"

/* From the easiest kind to the hardest. */
typedef enum {
    GOMOKU_PUZZLES_WIN_IN_ONE,
    GOMOKU_PUZZLES_BLOCKS,
    GOMOKU_PUZZLES_WIN_IN_TWO,
    GOMOKU_PUZZLES_WIN_IN_THREE,
    GOMOKU_PUZZLES_SHORT_CHAINS,
    GOMOKU_PUZZLES_DEFENCES,
    GOMOKU_PUZZLES_OVERLINES,
    GOMOKU_PUZZLES_FORBIDDEN,
    GOMOKU_PUZZLES_THREES,
    GOMOKU_PUZZLES_TRAPS,
    GOMOKU_PUZZLES_LONG_CHAINS,
    GOMOKU_N_PUZZLE_KINDS,
} GomokuPuzzleKind;

/* Today's Puzzle repeats after so many days. Changing it would change every date's puzzle. */
enum { GOMOKU_N_DAILY_PUZZLES = 600 };

typedef struct {
    char text[13];
} GomokuPuzzleKey;

typedef struct {
    GomokuPuzzleKind kind;
    int length;      /* of the solution, or of the threat to be stopped, in the attacker's moves */
    GomokuRung rung; /* the lowest of the ladder that solves it */
    int day;         /* its place in the cycle of Today's Puzzle, from 1; 0 if it has none */
    const char *key;
    const char *rules;
    const char *answer;
    const char *moves;
} GomokuPuzzle;

static inline GomokuGoal gomoku_puzzle_kind_get_goal(GomokuPuzzleKind kind)
{
    return kind == GOMOKU_PUZZLES_BLOCKS || kind == GOMOKU_PUZZLES_DEFENCES ? GOMOKU_GOAL_DEFEND
                                                                            : GOMOKU_GOAL_WIN;
}

/* The puzzles of one kind, in rising difficulty. */
const GomokuPuzzle *gomoku_puzzles_get(GomokuPuzzleKind kind, int *count);
/* All of them, kind after kind. */
const GomokuPuzzle *gomoku_puzzles_get_all(int *count);
/* Today's Puzzle on a day as g_date_get_julian() counts them. */
const GomokuPuzzle *gomoku_puzzle_get_daily(int day);
/* How hard it is, on the scale of a person's puzzle rating. */
int gomoku_puzzle_get_rating(const GomokuPuzzle *puzzle);
void gomoku_puzzle_set_up(const GomokuPuzzle *puzzle, GomokuChallenge *challenge);

/* A hash of the position that is the same under rotation, reflection, translation and a swap of
 * colours. Saved progress uses it, so it must never change. */
GomokuPuzzleKey gomoku_puzzle_key(const GomokuGame *game);
