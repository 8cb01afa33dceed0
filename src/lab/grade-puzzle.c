#include "lab/grade-puzzle.h"

#include "coach/evaluation.h"
#include "coach/threats.h"

enum {
    N_TRIES = 8,
    MAX_FAILURES = 2,
    PROOF_NODES = 12000,
    MAX_EXTRA_MOVES = 8, /* a slower win counts, but endless fours and threes do not */
};

typedef struct {
    GomokuEngine *engine;
    const GomokuPuzzleCandidate *puzzle;
    GHashTable *replies; /* the moves so far → the defence, since many tries go the same way */
} Grader;

/* The longest defence to the last move, or GOMOKU_NO_POINT unless that move is proved to win. */
static GomokuPoint find_reply(const Grader *grader, const GomokuGame *game)
{
    g_autoptr(GBytes) key = g_bytes_new(game->moves, game->n_moves * sizeof *game->moves);
    gpointer known = NULL;
    if (g_hash_table_lookup_extended(grader->replies, key, NULL, &known))
        return (GomokuPoint)GPOINTER_TO_INT(known);

    GomokuGame before = *game;
    const GomokuPoint move = gomoku_game_undo(&before);
    GomokuLine proof;
    gomoku_coach_prove_move(grader->engine, &before, move,
                            &(GomokuLimits){.max_nodes = PROOF_NODES}, &proof);
    const GomokuPoint reply = proof.kind != GOMOKU_PROOF_NONE ? proof.moves[1] : GOMOKU_NO_POINT;
    g_hash_table_insert(grader->replies, g_steal_pointer(&key), GINT_TO_POINTER(reply));
    return reply;
}

static bool solves(const Grader *grader, GomokuRung rung, guint32 seed)
{
    const GomokuPuzzleCandidate *puzzle = grader->puzzle;
    GomokuGame game = puzzle->game;
    for (int i = 0; i < puzzle->length + MAX_EXTRA_MOVES; i++) {
        const GomokuPoint move =
            gomoku_engine_play_rung(grader->engine, &game, rung, seed, &(GomokuLimits){0});
        if (puzzle->kind == GOMOKU_PUZZLES_DEFENCES)
            return move == puzzle->answer;
        if (puzzle->kind == GOMOKU_PUZZLES_BLOCKS) {
            const GomokuPoints stops = gomoku_threats_find_stops(&game);
            return gomoku_points_contain(&stops, move);
        }
        gomoku_game_play(&game, move, NULL);
        if (game.result != GOMOKU_RESULT_NONE)
            return gomoku_game_get_winner(&game) == puzzle->game.turn;
        if (!gomoku_game_play(&game, find_reply(grader, &game), NULL))
            return false;
    }
    return false;
}

GomokuRung gomoku_grade_puzzle(GomokuEngine *engine, const GomokuPuzzleCandidate *puzzle)
{
    g_autoptr(GHashTable) replies =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    const Grader grader = {engine, puzzle, replies};
    gomoku_engine_forget(engine);
    for (GomokuRung rung = GOMOKU_RUNG_EASY; rung < GOMOKU_RUNG_MASTER; rung++) {
        int n_failures = 0;
        for (guint32 seed = 0; seed < N_TRIES && n_failures <= MAX_FAILURES; seed++)
            n_failures += !solves(&grader, rung, seed);
        if (n_failures <= MAX_FAILURES)
            return rung;
    }
    return GOMOKU_RUNG_MASTER;
}
