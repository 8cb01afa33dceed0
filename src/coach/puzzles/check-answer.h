/* What the engine makes of a move in a challenge. Slow: for a worker thread. */
#pragma once

#include "coach/puzzles/challenge.h"
#include "engine/engine.h"

typedef enum {
    GOMOKU_RULING_NONE,
    GOMOKU_RULING_WINS,        /* proved; the line runs from the longest defence to the five */
    GOMOKU_RULING_LIKELY_WINS, /* not proved, yet too good to refuse; the line is the search's */
    GOMOKU_RULING_SOLVES,      /* the goal is reached */
    GOMOKU_RULING_LOSES,       /* proved; the line is the opponent's win */
    GOMOKU_RULING_NO_WIN,      /* no win was found; the line is the opponent's best answer */
    GOMOKU_RULING_WEAKER,      /* rated well below the answer; the line is the search's */
    GOMOKU_RULING_MISSES,      /* not what a lesson asked for */
} GomokuRuling;

typedef struct {
    GomokuRuling ruling;
    GomokuLine line; /* after the move */
} GomokuJudgement;

/* What the solver may spend on finding the opponent a win after a defence. */
enum { GOMOKU_DEFENCE_NODES = 300000 };

/* Judges the last move of `game`. `known` is a good move in the position before it, and is never
 * refused. Only the cancellation in `limits` counts. */
void gomoku_check_answer(GomokuEngine *engine, const GomokuLimits *limits, const GomokuGame *game,
                         GomokuGoal goal, GomokuPoint known, GomokuJudgement *judgement);
/* The best play that the search sees, or nothing once the game is over. */
void gomoku_predict_line(GomokuEngine *engine, const GomokuLimits *limits, const GomokuGame *game,
                         GomokuLine *line);
/* How the opponent would win if the side to move passed; nothing without a proof. */
void gomoku_find_pending_threat(GomokuEngine *engine, const GomokuLimits *limits,
                                const GomokuGame *game, GomokuLine *line);
