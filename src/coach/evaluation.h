/* How a position or a move stands: what the search believes, and what the solver has proved. */
#pragma once

#include "engine/engine.h"

typedef struct {
    int score;      /* the search's, calibrated, for the side it is said of */
    bool is_proved; /* then the score's sign tells who wins, and 0 is a game that was drawn */
} GomokuEvaluation;

/* In per cent, a draw counting half. It is 0 or 100 only with a proof. */
int gomoku_evaluation_get_chance(GomokuEvaluation evaluation);
/* For the side that would move next in a game that is over. */
GomokuEvaluation gomoku_evaluation_of_result(const GomokuGame *game);

static inline GomokuEvaluation gomoku_evaluation_reverse(GomokuEvaluation evaluation)
{
    return (GomokuEvaluation){-evaluation.score, evaluation.is_proved};
}

static inline bool gomoku_evaluation_is_won(GomokuEvaluation evaluation)
{
    return evaluation.is_proved && evaluation.score > 0;
}

static inline bool gomoku_evaluation_is_lost(GomokuEvaluation evaluation)
{
    return evaluation.is_proved && evaluation.score < 0;
}

/* These two are true also of what the search believes without a proof. */
static inline bool gomoku_evaluation_seems_won(GomokuEvaluation evaluation)
{
    return evaluation.score >= GOMOKU_SCORE_DECIDED;
}

static inline bool gomoku_evaluation_seems_lost(GomokuEvaluation evaluation)
{
    return evaluation.score <= -GOMOKU_SCORE_DECIDED;
}

/* For the side that moves first in a line with a calibrated score. */
static inline GomokuEvaluation gomoku_evaluation_of_line(const GomokuLine *line)
{
    return (GomokuEvaluation){line->score, line->kind != GOMOKU_PROOF_NONE};
}

/* For the side whose win it is. */
static inline GomokuEvaluation gomoku_evaluation_of_proof(const GomokuLine *proof)
{
    return (GomokuEvaluation){GOMOKU_SCORE_WIN - proof->length, true};
}

/* The winner's own moves, counting the five. */
static inline int gomoku_proof_count_moves(const GomokuLine *proof)
{
    return (proof->length + 1) / 2;
}

/* `limits` with a budget of nodes, so that every machine gives the same answer. */
GomokuLimits gomoku_limits_with_nodes(const GomokuLimits *limits, guint64 nodes);
/* Whether the deadline has passed, or the work is cancelled. */
bool gomoku_limits_must_stop(const GomokuLimits *limits);

/* As gomoku_engine_find_variation(), but with a calibrated score, and on an empty board too. */
GomokuLine gomoku_coach_search(GomokuEngine *engine, const GomokuGame *game,
                               const GomokuLimits *limits, const GomokuPoint *left_out,
                               int n_left_out);
/* How a legal move leaves the side that plays it, by a search of the position after it. */
GomokuEvaluation gomoku_coach_evaluate_move(GomokuEngine *engine, const GomokuGame *game,
                                            GomokuPoint move, const GomokuLimits *limits);
/* Tries to prove that a legal move wins. The line starts with that move. */
void gomoku_coach_prove_move(GomokuEngine *engine, const GomokuGame *game, GomokuPoint move,
                             const GomokuLimits *limits, GomokuLine *proof);
