/* Between a line of a record and a game. */
#pragma once

#include "record/record.h"

/* Plays the set-up (AB, AW, AE, PL) and the moves into `game`. Moves that the record has after
 * the game's end are counted in `n_ignored`. An error names the move and the cause. */
bool gomoku_record_replay(const GomokuRecord *record, const GomokuRules *rules, GomokuGame *game,
                          int *n_ignored, GError **error);

/* The game at any node, under the record's rules. Where the line goes wrong or goes on after the
 * game's end, `game` is the game up to there, and the error names the move and the cause. */
bool gomoku_record_get_game(const GomokuRecord *record, const GomokuNode *node, GomokuGame *game,
                            GError **error);
/* Follows the first children from `node` (the root, for the main line) as far as they are legal,
 * and returns the node reached, which is the root at least. `game` is the game there. The error
 * is set if the line has more. */
GomokuNode *gomoku_record_play_to_end(const GomokuRecord *record, const GomokuNode *node,
                                      GomokuGame *game, GError **error);

/* One step of a walk through a whole tree: plays a node into its parent's game. `turn_is_known`
 * starts false, and belongs with the game. False if the line goes wrong here, or has ended. */
bool gomoku_node_play(const GomokuNode *node, GomokuGame *game, bool *turn_is_known);

/* A record of a game's rules, result, set-up stones and moves. */
GomokuRecord *gomoku_record_new_from_game(const GomokuGame *game);
