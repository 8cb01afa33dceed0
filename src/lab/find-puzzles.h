/* Looks through one game for positions that make good puzzles. */
#pragma once

#include "coach/puzzles/puzzle.h"
#include "engine/engine.h"

typedef struct {
    int length; /* as in a GomokuPuzzle; 0 if nothing was found */
    GomokuPoint answer;
    GomokuGame game;
} GomokuPuzzleCandidate;

/* For each kind of win, finds the earliest position of the final attack that shows it. */
void gomoku_find_win_puzzles(GomokuEngine *engine, const GomokuGame *game,
                             GomokuPuzzleCandidate candidates[GOMOKU_N_PUZZLE_KINDS]);
/* Whether the answer is hard to hit by luck: few of its neighbours win, and a pass does not. */
bool gomoku_puzzle_candidate_is_sharp(GomokuEngine *engine, const GomokuPuzzleCandidate *candidate);
/* Finds a position in which every move but one loses by force. */
void gomoku_find_defence_puzzle(GomokuEngine *engine, const GomokuGame *game,
                                GomokuPuzzleCandidate *candidate);
