/* Asks the thinker what the seat whose turn it is should do: the computer's play, or a hint
 * within an opening procedure. */
#pragma once

#include "play/opening-plan.h"
#include "play/state.h"
#include "play/thinker.h"

/* The computer takes at least `pause_ms`, and Master a third of that, if its clock allows. */
void gomoku_turn_plan_async(GomokuThinker *thinker, const GomokuState *state, int pause_ms,
                            GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data);
/* No acts if the job was cancelled at any moment before this call. */
GomokuPlan gomoku_turn_plan_finish(GAsyncResult *result);
