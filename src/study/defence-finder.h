/* Works through a position's defences on the engine's queue, one point at a time.
 *
 * Signal:
 *   progressed  a point has been tried, perhaps the last */
#pragma once

#include "coach/defences.h"
#include "play/engine-queue.h"

#define GOMOKU_TYPE_DEFENCE_FINDER (gomoku_defence_finder_get_type())
G_DECLARE_FINAL_TYPE(GomokuDefenceFinder, gomoku_defence_finder, GOMOKU, DEFENCE_FINDER, GObject)

/* Copies the game, and works until it is done, stopped or finalised. Where no point can be played
 * it is done from the start, and emits nothing. */
GomokuDefenceFinder *gomoku_defence_finder_new(GomokuEngineQueue *queue, const GomokuGame *game);
/* Keeps what has been found so far. */
void gomoku_defence_finder_stop(GomokuDefenceFinder *self);
/* As gomoku_defences_add_loss(). */
void gomoku_defence_finder_add_loss(GomokuDefenceFinder *self, const GomokuLine *loss);
bool gomoku_defence_finder_is_running(GomokuDefenceFinder *self);
const GomokuDefences *gomoku_defence_finder_get_defences(GomokuDefenceFinder *self);
