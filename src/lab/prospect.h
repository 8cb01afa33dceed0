/* Looks through one game for positions that make good puzzles. */
#pragma once

#include "coach/puzzles/puzzle.h"
#include "engine/engine.h"

typedef struct {
    int length; /* as in a GomokuPuzzle; 0 if nothing was found */
    GomokuPoint answer;
    GomokuGame game;
} GomokuFind;

/* Fills in each kind of win that the end of the game offers, at its earliest. */
void gomoku_prospect_wins(GomokuEngine *engine, const GomokuGame *game,
                          GomokuFind finds[GOMOKU_N_PUZZLE_KINDS]);
/* Whether the win has to be found: little else near the answer wins, and nor does a pass. */
bool gomoku_prospect_is_sharp(GomokuEngine *engine, const GomokuFind *find);
/* Finds a position in which every move but one loses by force. */
void gomoku_prospect_defence(GomokuEngine *engine, const GomokuGame *game, GomokuFind *find);
