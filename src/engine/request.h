/* How long the engine may think, and what it reports. */
#pragma once

#include "rules/game.h"

/* Zero means no limit, in each field. */
typedef struct {
    gint64 deadline;      /* on g_get_monotonic_time()'s clock */
    gint64 soft_deadline; /* no deeper search starts after this */
    guint64 max_nodes;    /* for each thread */
    int max_depth;
    /* Asked often, from any of the search's threads. */
    bool (*is_cancelled)(gpointer data);
    gpointer data;
} GomokuLimits;

typedef struct {
    GomokuLimits limits;
    int n_threads;
    guint32 seed; /* varies the first few moves of a game */
} GomokuRequest;

typedef struct {
    GomokuPoint move;
    int score; /* for the side to move: see chances.h, or 30000 less the plies to a win */
    int depth;
    guint64 nodes;
    int score_depth; /* of the iteration, perhaps unfinished, that gave the move and the score */
} GomokuAnswer;

enum {
    GOMOKU_MAX_VARIATION = 12,
    GOMOKU_SCORE_PER_LOG_ODD = 256,
    GOMOKU_SCORE_WIN = 30000,
    GOMOKU_SCORE_DECIDED = 29000, /* from here up the search believes it wins; that is no proof */
};

typedef struct {
    int score;                              /* as in a GomokuAnswer */
    int length;                             /* 0 when no move was left to consider */
    GomokuPoint line[GOMOKU_MAX_VARIATION]; /* the best move, and what the search expects then */
} GomokuVariation;

typedef enum { GOMOKU_PROOF_NONE, GOMOKU_PROOF_FOURS, GOMOKU_PROOF_THREATS } GomokuProofKind;

typedef struct {
    GomokuProofKind kind;
    int length;
    GomokuPoint line[GOMOKU_MAX_MOVES]; /* both sides' moves, up to the five */
} GomokuProof;
