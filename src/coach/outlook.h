/* How a position or a move stands: what the search believes, and what the solver has proved. */
#pragma once

#include "engine/engine.h"

typedef struct {
    int score;      /* the search's, calibrated, for the side it is said of */
    bool is_proved; /* then the score's sign tells who wins, and 0 is a game that was drawn */
} GomokuOutlook;

/* In per cent, a draw counting half. It is 0 or 100 only with a proof. */
int gomoku_outlook_get_chance(GomokuOutlook outlook);
/* For the side that would move next in a game that is over. */
GomokuOutlook gomoku_outlook_of_result(const GomokuGame *game);

static inline GomokuOutlook gomoku_outlook_reverse(GomokuOutlook outlook)
{
    return (GomokuOutlook){-outlook.score, outlook.is_proved};
}

static inline bool gomoku_outlook_is_won(GomokuOutlook outlook)
{
    return outlook.is_proved && outlook.score > 0;
}

static inline bool gomoku_outlook_is_lost(GomokuOutlook outlook)
{
    return outlook.is_proved && outlook.score < 0;
}

/* `limits` with a budget of nodes, so that every machine gives the same answer. */
GomokuLimits gomoku_limits_with_nodes(const GomokuLimits *limits, guint64 nodes);

/* As gomoku_engine_find_variation(), but with a calibrated score, and on an empty board too. */
GomokuVariation gomoku_coach_search(GomokuEngine *engine, const GomokuGame *game,
                                    const GomokuLimits *limits, const GomokuPoint *left_out,
                                    int n_left_out);
/* Tries to prove that a legal move wins. The line starts with that move. */
void gomoku_coach_prove_move(GomokuEngine *engine, const GomokuGame *game, GomokuPoint move,
                             const GomokuLimits *limits, GomokuProof *proof);
