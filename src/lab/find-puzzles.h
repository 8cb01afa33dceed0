/* Looks through one game for a position that makes a good puzzle. */
#pragma once

#include "coach/puzzles/puzzle.h"
#include "engine/engine.h"

/* A GomokuPuzzle with its position set up. */
typedef struct {
    GomokuPuzzleKind kind;
    int length;
    GomokuRung rung;
    int day;
    GomokuPoint answer;
    GomokuGame game;
} GomokuPuzzleCandidate;

/* Finds a puzzle of the first of `kinds` that the finished game has one of. */
bool gomoku_find_puzzle(GomokuEngine *engine, const GomokuGame *game, const GomokuPuzzleKind *kinds,
                        int n_kinds, GomokuPuzzleCandidate *candidate);
