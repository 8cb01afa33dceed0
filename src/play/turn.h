/* Asks the engine what the seat whose turn it is should do: the computer's play, or a hint
 * within an opening procedure. */
#pragma once

#include "play/engine-queue.h"
#include "play/opening-plan.h"
#include "play/state.h"

/* The computer takes at least `pause_ms`, and Master a third of that, if its clock allows. */
void gomoku_turn_plan_async(GomokuEngineQueue *queue, const GomokuState *state, int pause_ms,
                            GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data);
/* Lends the plan until the callback returns. NULL if the job was cancelled at any moment before
 * this call. */
const GomokuPlan *gomoku_turn_plan_finish(GAsyncResult *result);
