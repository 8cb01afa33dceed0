/* Proves wins by fours (VCF) and by threats (VCT). The selective search only suggests the
 * attacker's moves. Every defence that exact tactics leave open is refuted, so pruning cannot cause
 * a false proof. */
#pragma once

#include "engine/search/worker.h"

/* For the position on a started worker's board, and a `proof` that is empty. */
void gomoku_solver_prove(GomokuWorker *worker, GomokuProof *proof);
void gomoku_solver_prove_fours(GomokuWorker *worker, GomokuProof *proof);
void gomoku_solver_prove_loss(GomokuWorker *worker, GomokuProof *proof);
/* See gomoku_engine_solve_repeatably(). `first` may be GOMOKU_NO_CELL. */
void gomoku_solver_prove_repeatably(GomokuWorker *worker, GomokuCell first, GomokuProof *proof);
