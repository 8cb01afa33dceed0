/* Find a Win and Find the Defences, for a document's position, on an engine of their own.
 *
 * Signal:
 *   changed  a search has started, got further or ended */
#pragma once

#include "coach/analysis.h"
#include "coach/defences.h"
#include "study/document.h"

#define GOMOKU_TYPE_FINDER (gomoku_finder_get_type())
G_DECLARE_FINAL_TYPE(GomokuFinder, gomoku_finder, GOMOKU, FINDER, GObject)

enum { GOMOKU_FIND_WIN_SECONDS = 60 };

GomokuFinder *gomoku_finder_new(GomokuDocument *document);
/* Adds the win that it finds to the document, as a variation. Leaving the position cancels it. */
void gomoku_finder_find_win(GomokuFinder *self);
void gomoku_finder_find_defences(GomokuFinder *self);
/* A point no longer holds once this analysis of the position on the board proves that it loses. */
void gomoku_finder_learn(GomokuFinder *self, const GomokuAnalysis *analysis);
/* Cancels the search, and forgets what it found. */
void gomoku_finder_clear(GomokuFinder *self);

bool gomoku_finder_is_running(GomokuFinder *self);
/* From 0 to 1. */
double gomoku_finder_get_progress(GomokuFinder *self);
/* Each is NULL unless the last search was of its kind, and of the position on the board. The win's
 * kind is GOMOKU_PROOF_NONE while none has been found. */
const GomokuLine *gomoku_finder_get_win(GomokuFinder *self);
const GomokuDefences *gomoku_finder_get_defences(GomokuFinder *self);
/* If the point was found to lose: plays it, with its refutation as the line ahead. */
bool gomoku_finder_refute(GomokuFinder *self, GomokuPoint point);
/* The win for the side to move, if the last move was found to lose. Otherwise NULL. */
const GomokuLine *gomoku_finder_get_refutation(GomokuFinder *self);
