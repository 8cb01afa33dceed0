/* The kinds of fault that a lesson can cure, and where a player makes them. Each is one that Review
 * also marks, but finding them takes far less than a review. */
#pragma once

#include "coach/puzzles/challenge.h"
#include "engine/engine.h"

/* From the most basic. */
typedef enum {
    GOMOKU_FAULT_UNBLOCKED_FOUR,
    GOMOKU_FAULT_OVERLOOKED_THREE,
    GOMOKU_FAULT_OVERLOOKED_SPLIT_THREE,
    GOMOKU_FAULT_MISSED_FOUR_THREE,
    GOMOKU_FAULT_MISSED_CHAIN,
    GOMOKU_FAULT_TRAPPED, /* it allows fours whose last block is forbidden */
    GOMOKU_N_FAULT_KINDS,
} GomokuFaultKind;

typedef struct {
    GomokuFaultKind kind;
    GomokuPoint played;
    GomokuChallenge challenge; /* the position before that move */
} GomokuFault;

/* The commonest kind of fault in some games. */
typedef struct {
    int n_games;
    int n_faulty_games; /* those with a fault of this kind; 0 if too few to speak of */
    GomokuFaultKind kind;
    GArray *faults; /* its GomokuFaults, in the order of the games */
} GomokuWeakness;

/* The GomokuFaults of one side, from move `first` on, and only the first few of each kind. Slow:
 * for a worker thread. Only the cancellation in `limits` counts. */
GArray *gomoku_faults_find(GomokuEngine *engine, const GomokuLimits *limits, const GomokuGame *game,
                           GomokuColor color, int first);

/* `games` has an array from gomoku_faults_find() for each game. The caller clears the result. */
GomokuWeakness gomoku_weakness_find(const GPtrArray *games);
void gomoku_weakness_clear(GomokuWeakness *weakness);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GomokuWeakness, gomoku_weakness_clear)
