/* Analyses one position at a time, in rounds that look further and further.
 *
 * Signal:
 *   changed  there is a newer analysis, or none any more */
#pragma once

#include "coach/analysis.h"
#include "play/engine-queue.h"

#define GOMOKU_TYPE_ANALYSER (gomoku_analyser_get_type())
G_DECLARE_FINAL_TYPE(GomokuAnalyser, gomoku_analyser, GOMOKU, ANALYSER, GObject)

GomokuAnalyser *gomoku_analyser_new(GomokuEngineQueue *queue);
/* Copies the game. The position it has already changes nothing, and NULL stops the work. */
void gomoku_analyser_set_game(GomokuAnalyser *self, const GomokuGame *game);
/* Empty until the first round has ended. */
const GomokuAnalysis *gomoku_analyser_get_analysis(GomokuAnalyser *self);
/* The side to move in the analysed position. */
GomokuColor gomoku_analyser_get_turn(GomokuAnalyser *self);
