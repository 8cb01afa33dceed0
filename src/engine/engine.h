/* Searching, solving and playing at a level. The rest of the library includes only this, ladder.h,
 * request.h and chances.h. */
#pragma once

#include "engine/ladder.h"
#include "engine/request.h"

enum { GOMOKU_DEFAULT_THINKING_MS = 1000 };

/* The legal points in Hard's order when it overlooks nothing, which depends on the position alone.
 * Returns how many. */
int gomoku_engine_rank_moves(GomokuEngine *engine, const GomokuGame *game,
                             GomokuPoint moves[GOMOKU_MAX_STONES]);
/* As gomoku_engine_choose_move(). Master needs a limit. The other rungs have budgets of nodes, so
 * without a deadline the seed alone decides their move. */
GomokuPoint gomoku_engine_play_rung(GomokuEngine *engine, const GomokuGame *game, GomokuRung rung,
                                    guint32 seed, const GomokuLimits *limits);

/* The full search, in a game that is not over. */
GomokuAnswer gomoku_engine_search(GomokuEngine *engine, const GomokuGame *game,
                                  const GomokuRequest *request);
/* Looks for a forced win for the side to move, by continuous fours if there is one. */
void gomoku_engine_solve(GomokuEngine *engine, const GomokuGame *game, const GomokuLimits *limits,
                         GomokuLine *proof);
/* As gomoku_engine_solve(), and returns the whole proof, or NULL if there is none. */
GomokuProofTree *gomoku_engine_solve_tree(GomokuEngine *engine, const GomokuGame *game,
                                          const GomokuLimits *limits, GomokuLine *proof);
/* Tries the moves that won in a similar position with the same side to move. It still refutes every
 * defence, but hardly searches. `limits` must have a budget of nodes. */
void gomoku_engine_solve_like(GomokuEngine *engine, const GomokuGame *game,
                              const GomokuProofTree *model, const GomokuLimits *limits,
                              GomokuLine *proof);
/* As gomoku_engine_solve(), by continuous fours alone, which is much quicker. */
void gomoku_engine_solve_fours(GomokuEngine *engine, const GomokuGame *game,
                               const GomokuLimits *limits, GomokuLine *proof);
/* As gomoku_engine_solve(), but repeatable: after the line's first move and any
 * defence, another call with as many nodes proves a shorter one. The proof depends on the position
 * alone. It starts with the legal move `first`, unless that is GOMOKU_NO_POINT. */
void gomoku_engine_solve_repeatably(GomokuEngine *engine, const GomokuGame *game, GomokuPoint first,
                                    const GomokuLimits *limits, GomokuLine *proof);
/* Tries to prove that the side to move loses, whatever it plays. The line starts with its longest
 * resistance, and the kind tells how the opponent wins after that move. To learn whether a move
 * wins, play it and ask this. */
void gomoku_engine_solve_loss(GomokuEngine *engine, const GomokuGame *game,
                              const GomokuLimits *limits, GomokuLine *proof);
/* Searches on one thread for the best move that is not among `left_out`, in a game that is not
 * over. Unlike gomoku_engine_search(), it scores a forced move too. */
GomokuLine gomoku_engine_find_variation(GomokuEngine *engine, const GomokuGame *game,
                                        const GomokuLimits *limits, const GomokuPoint *left_out,
                                        int n_left_out);
/* The same on the request's threads, on a board with a stone. Adds what they took to `nodes`. */
GomokuLine gomoku_engine_analyse(GomokuEngine *engine, const GomokuGame *game,
                                 const GomokuRequest *request, guint64 *nodes);
/* All cores but one, which is left to the window. */
int gomoku_engine_count_threads(void);
/* What the last search or proof took, on the calling thread. */
guint64 gomoku_engine_count_nodes(const GomokuEngine *engine);

/* Sets the most that the search's table may take, and forgets what it held. */
void gomoku_engine_reset(GomokuEngine *engine, gsize table_bytes);
/* Empties that table, so that the next answer depends on nothing that was asked before. */
void gomoku_engine_forget(GomokuEngine *engine);
/* Builds the shared tables for these rules now, instead of during the first move. */
void gomoku_engine_prepare(const GomokuRules *rules);
