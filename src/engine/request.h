/* How long the engine may think, and what it reports. */
#pragma once

#include "rules/game.h"

typedef struct GomokuAnswer GomokuAnswer;

/* Zero means no limit, in each field. */
typedef struct {
    gint64 deadline;      /* on g_get_monotonic_time()'s clock */
    gint64 soft_deadline; /* when to stop deepening: sooner if the best move is stable, or later */
    guint64 max_nodes;    /* for each thread */
    int max_depth;
    /* Asked often, from any of the search's threads. */
    bool (*is_cancelled)(gpointer data);
    gpointer data;
    /* Told of each depth that a search finishes, on the calling thread. */
    void (*report_depth)(const GomokuAnswer *answer, gpointer report_data);
    gpointer report_data;
} GomokuLimits;

typedef struct {
    GomokuLimits limits;
    int n_threads;
    guint32 seed;                /* varies the first few moves of a game */
    bool is_unvaried;            /* unless the opening is somebody else's choice */
    bool wants_score;            /* search a forced move too, and vary nothing */
    const GomokuPoint *left_out; /* moves not to consider */
    int n_left_out;
} GomokuRequest;

struct GomokuAnswer {
    GomokuPoint move;
    int score; /* for the side to move: see chances.h. A win in n plies is GOMOKU_SCORE_WIN - n. */
    int depth;
    guint64 nodes;
    int score_depth; /* of the iteration, perhaps unfinished, that gave the move and the score */
};

enum {
    GOMOKU_MAX_VARIATION = 12,
    GOMOKU_SCORE_PER_LOG_ODD = 256,
    GOMOKU_SCORE_WIN = 30000,
    GOMOKU_SCORE_DECIDED = 29000, /* from here up the search believes it wins; that is no proof */
};

typedef enum { GOMOKU_PROOF_NONE, GOMOKU_PROOF_FOURS, GOMOKU_PROOF_THREATS } GomokuProofKind;

/* A line of play: both sides' moves in turn. It may be a principal variation or a proof. */
typedef struct {
    int length;
    GomokuPoint moves[GOMOKU_MAX_MOVES];
    int score;            /* from a search: as in a GomokuAnswer, for the side that moves first */
    GomokuProofKind kind; /* from the solver: how the win is forced. The moves run to the five. */
} GomokuLine;

/* The attacker's moves in every branch of a proof. It never changes, so threads may share it. */
typedef struct GomokuProofTree GomokuProofTree;

GomokuProofTree *gomoku_proof_tree_ref(GomokuProofTree *tree);
void gomoku_proof_tree_unref(GomokuProofTree *tree);

/* Leaves out the moves that there is no room for. */
static inline void gomoku_line_append(GomokuLine *line, const GomokuPoint *moves, int n_moves)
{
    for (int i = 0; i < n_moves && line->length < GOMOKU_MAX_MOVES; i++)
        line->moves[line->length++] = moves[i];
}
