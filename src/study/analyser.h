/* Analyses one position at a time, deeper and deeper, on all cores but one. It has an engine of its
 * own, so that nothing waits for it and its table lasts from one position to the next.
 *
 * Signal:
 *   changed  anything that the getters return may differ */
#pragma once

#include "coach/analysis.h"

#include <gio/gio.h>

#define GOMOKU_TYPE_ANALYSER (gomoku_analyser_get_type())
G_DECLARE_FINAL_TYPE(GomokuAnalyser, gomoku_analyser, GOMOKU, ANALYSER, GObject)

GomokuAnalyser *gomoku_analyser_new(void);
/* Copies the game. The position that it has already changes nothing. */
void gomoku_analyser_set_game(GomokuAnalyser *self, const GomokuGame *game);
/* From 1 to GOMOKU_MAX_CANDIDATES. */
void gomoku_analyser_set_n_lines(GomokuAnalyser *self, int n_lines);
/* It works while it is on and not resting. Either way it keeps what it found, and goes on from it.
 */
void gomoku_analyser_set_on(GomokuAnalyser *self, bool is_on);
void gomoku_analyser_set_resting(GomokuAnalyser *self, bool is_resting);

bool gomoku_analyser_is_on(GomokuAnalyser *self);
bool gomoku_analyser_is_working(GomokuAnalyser *self);
const GomokuAnalysis *gomoku_analyser_get_analysis(GomokuAnalyser *self);
/* In nodes a second. */
double gomoku_analyser_get_speed(GomokuAnalyser *self);
