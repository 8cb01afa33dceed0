/* A thread that makes a review's first searches ahead of time. The review works back from the last
 * move, and this works forward from the first. It changes no note, only how soon they come. */
#pragma once

#include "coach/grade.h"

typedef struct GomokuLookahead GomokuLookahead;

/* Copies the game, and starts with move `first`. */
GomokuLookahead *gomoku_lookahead_new(const GomokuGame *game, int first);
/* Stops the thread, and waits for it. */
void gomoku_lookahead_free(GomokuLookahead *lookahead);

/* Gives the job its alternative, if that is ready. Later moves are of no more interest. */
void gomoku_lookahead_supply(GomokuLookahead *lookahead, GomokuReviewJob *job);
