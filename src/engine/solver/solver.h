/* Proves wins by fours (VCF) and by threats (VCT). The selective search only suggests the
 * attacker's moves. Every defence that exact tactics leave open is refuted, and so is a pass where
 * the rules allow one, so pruning cannot cause a false proof. */
#pragma once

#include "engine/search/worker.h"

/* For the position on a started worker's board, and a `proof` that is empty. */
GomokuProofTree *gomoku_solver_prove(GomokuWorker *worker, GomokuLine *proof);
void gomoku_solver_prove_like(GomokuWorker *worker, const GomokuProofTree *model,
                              GomokuLine *proof);
void gomoku_solver_prove_fours(GomokuWorker *worker, GomokuLine *proof);
void gomoku_solver_prove_loss(GomokuWorker *worker, GomokuLine *proof);
/* See gomoku_engine_solve_repeatably(). `first` may be GOMOKU_NO_CELL. */
void gomoku_solver_prove_repeatably(GomokuWorker *worker, GomokuCell first, GomokuLine *proof);
