/* Proves wins. The selective search only suggests the attacker's moves; every defence that the
 * exact tactics leave open is then refuted, so nothing that search overlooks can get in. */
#pragma once

#include "engine/worker.h"

/* For the position on a started worker's board. */
void gomoku_solver_prove(GomokuWorker *worker, GomokuProof *proof);
