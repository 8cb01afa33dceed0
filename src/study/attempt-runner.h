/* Holds a person's attempt at a challenge, and has the engine answer it.
 *
 * Signal:
 *   changed  after an update, and again when the engine has answered */
#pragma once

#include "coach/puzzles/attempt.h"
#include "play/engine-queue.h"

#define GOMOKU_TYPE_ATTEMPT_RUNNER (gomoku_attempt_runner_get_type())
G_DECLARE_FINAL_TYPE(GomokuAttemptRunner, gomoku_attempt_runner, GOMOKU, ATTEMPT_RUNNER, GObject)

GomokuAttemptRunner *gomoku_attempt_runner_new(GomokuEngineQueue *queue);
/* Change it with the functions of attempt.h, and then call gomoku_attempt_runner_update(). */
GomokuAttempt *gomoku_attempt_runner_get_attempt(GomokuAttemptRunner *self);
/* Drops any answer still to come, and asks the engine if the attempt waits for it. */
void gomoku_attempt_runner_update(GomokuAttemptRunner *self);
