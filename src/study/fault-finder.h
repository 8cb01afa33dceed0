/* Looks for a person's commonest fault in their latest finished games against the computer. It
 * reads no further back than it must, and gives the engine's thread one short job for each.
 *
 * Signal:
 *   found  at most once, and only if there is a fault worth naming */
#pragma once

#include "coach/puzzles/faults.h"
#include "play/engine-queue.h"
#include "storage/store.h"

#define GOMOKU_TYPE_FAULT_FINDER (gomoku_fault_finder_get_type())
G_DECLARE_FINAL_TYPE(GomokuFaultFinder, gomoku_fault_finder, GOMOKU, FAULT_FINDER, GObject)

GomokuFaultFinder *gomoku_fault_finder_new(const char *folder, GomokuSession *session,
                                           GomokuStore *store, GomokuEngineQueue *queue);
/* Lasts as long as the finder. */
const GomokuWeakness *gomoku_fault_finder_get_weakness(GomokuFaultFinder *self);
