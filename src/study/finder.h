/* The searches that a person asks for in a document's position: a win, the defences, the fifth
 * moves or a level move. They run one at a time, on an engine of their own.
 *
 * Signal:
 *   changed  a search has started, got further or ended */
#pragma once

#include "coach/analysis.h"
#include "coach/defences.h"
#include "coach/opening-moves.h"
#include "study/document.h"

#define GOMOKU_TYPE_FINDER (gomoku_finder_get_type())
G_DECLARE_FINAL_TYPE(GomokuFinder, gomoku_finder, GOMOKU, FINDER, GObject)

enum { GOMOKU_FIND_WIN_SECONDS = 60, GOMOKU_N_LISTED_MOVES = 10 };

typedef enum {
    GOMOKU_SEARCH_NONE,
    GOMOKU_SEARCH_WIN,
    GOMOKU_SEARCH_DEFENCES,
    GOMOKU_SEARCH_FIFTH_MOVES,
    GOMOKU_SEARCH_LEVEL_MOVES,
} GomokuSearch;

GomokuFinder *gomoku_finder_new(GomokuDocument *document);
/* Adds the win that it finds to the document, as a variation. Leaving the position cancels it. */
void gomoku_finder_find_win(GomokuFinder *self);
void gomoku_finder_find_defences(GomokuFinder *self);
/* Whether the document's line has a position of four stones with Black to move. */
bool gomoku_finder_can_rank_fifth_moves(GomokuFinder *self);
/* Goes to that position first. Without one, it does nothing. */
void gomoku_finder_rank_fifth_moves(GomokuFinder *self);
void gomoku_finder_find_level_moves(GomokuFinder *self);
/* A point no longer holds once this analysis of the position on the board proves that it loses. */
void gomoku_finder_learn(GomokuFinder *self, const GomokuAnalysis *analysis);
/* Cancels the search, and forgets what it found. */
void gomoku_finder_clear(GomokuFinder *self);

GomokuSearch gomoku_finder_get_search(GomokuFinder *self);
bool gomoku_finder_is_running(GomokuFinder *self);
/* From 0 to 1. */
double gomoku_finder_get_progress(GomokuFinder *self);
/* Each is NULL unless the last search was of its kind, and of the position on the board. The win's
 * kind is GOMOKU_PROOF_NONE while none has been found. */
const GomokuLine *gomoku_finder_get_win(GomokuFinder *self);
const GomokuDefences *gomoku_finder_get_defences(GomokuFinder *self);
/* The fifth moves or the level moves. It is empty at first, and improves while the search runs. */
const GomokuRanking *gomoku_finder_get_ranking(GomokuFinder *self);
/* If the point was found to lose: plays it, with its refutation as the line ahead. */
bool gomoku_finder_refute(GomokuFinder *self, GomokuPoint point);
/* The win for the side to move, if the last move was found to lose. Otherwise NULL. */
const GomokuLine *gomoku_finder_get_refutation(GomokuFinder *self);
