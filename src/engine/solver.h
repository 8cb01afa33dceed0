/* Proves wins. The selective search only suggests the attacker's moves; every defence that the
 * exact tactics leave open is then refuted, so nothing that search overlooks can get in. */
#pragma once

#include "engine/worker.h"

/* For the position on a started worker's board, and a `proof` that is empty. */
void gomoku_solver_prove(GomokuWorker *worker, GomokuProof *proof);
void gomoku_solver_prove_fours(GomokuWorker *worker, GomokuProof *proof);
void gomoku_solver_prove_loss(GomokuWorker *worker, GomokuProof *proof);
/* See gomoku_engine_solve_repeatably(). `first` may be GOMOKU_NO_CELL. */
void gomoku_solver_prove_repeatably(GomokuWorker *worker, GomokuCell first, GomokuProof *proof);
