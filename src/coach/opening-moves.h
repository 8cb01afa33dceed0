/* Judging moves for an opening procedure: the best few that differ, and the most level.
 *
 * In each function `limits->max_nodes` is for all the work, and must be set. However soon the
 * limits stop it, the answer is as long as was asked for and legal. `procedure` keeps the moves to
 * the central square of its next step, and may be NULL. */
#pragma once

#include "coach/evaluation.h"
#include "rules/opening.h"

enum { GOMOKU_MAX_PLACED = 3, GOMOKU_MAX_RANKED = GOMOKU_MAX_OFFERS };

/* A move, or a few that one player makes in a row, as in Swap2. */
typedef struct {
    int n_stones;
    GomokuPoint stones[GOMOKU_MAX_PLACED];
    int score; /* calibrated, for the side whose stone is the first */
} GomokuPlacement;

/* Single moves, no two of them symmetrical. */
typedef struct {
    int count; /* fewer than were asked for only if the position has no more */
    GomokuPlacement moves[GOMOKU_MAX_RANKED];
} GomokuRanking;

/* Whether the point is legal, and is the one that stands for any that are symmetrical to it. */
bool gomoku_is_distinct_move(const GomokuGame *game, const GomokuProcedure *procedure,
                             GomokuPoint point);
/* The `n_wanted` best moves, the best first. After four stones these are the fifth moves to offer,
 * and the last one's score is what the position is worth when so many are declared. */
GomokuRanking gomoku_coach_rank_distinct_moves(GomokuEngine *engine, const GomokuGame *game,
                                               const GomokuProcedure *procedure, int n_wanted,
                                               const GomokuLimits *limits);
/* How many of these fifth moves, offered from the best down, leave the position nearest to even. */
int gomoku_ranking_find_fairest(const GomokuRanking *fifths);
/* The `n_wanted` moves that leave the position nearest to even, the nearest first. */
GomokuRanking gomoku_coach_find_level_moves(GomokuEngine *engine, const GomokuGame *game,
                                            const GomokuProcedure *procedure, int n_wanted,
                                            const GomokuLimits *limits);
/* Scores legal placements, and brings the `n_wanted` most level to the front, in order. */
void gomoku_coach_pick_level(GomokuEngine *engine, const GomokuGame *game,
                             GomokuPlacement *placements, int count, int n_wanted,
                             const GomokuLimits *limits);
