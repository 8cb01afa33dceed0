/* The state of one search thread. */
#pragma once

#include "engine/eval/evaluate.h"
#include "engine/network/accumulator.h"
#include "engine/request.h"
#include "engine/search/history.h"
#include "engine/search/transposition.h"
#include "engine/search/tuning.h"
#include "engine/threads/claims.h"

/* A node being searched, which another thread may finish first. */
typedef struct {
    guint64 hash;
    int ply;
    int alpha;
    int beta;
    int depth;
} GomokuWatch;

/* This thread's part in threads/work-sharing.h. */
typedef struct {
    GomokuClaimStack *stacks;
    int n_stacks;
    GomokuClaimStack *own;
    const GomokuWatch *cut_off;
    int cut_off_score;
    int n_watches;
    GomokuWatch watches[GOMOKU_MAX_PLY];
} GomokuSharing;

/* What the nodes on the search's path tell each other. */
typedef struct {
    GomokuCell excluded; /* the move that a singular search leaves out */
    int eval;
    int n_cutoffs;    /* at this ply, since the search came to its grandparent */
    bool is_cut_node; /* it is expected to fail high */
} GomokuPly;

typedef struct {
    GomokuAccumulator accumulator; /* in use only with a network */
    GomokuPosition board;
    const GomokuNetwork *network;
    GomokuTuning tuning;
    GomokuTranspositionTable *table;
    GomokuLimits limits;
    guint64 nodes;
    guint64 next_poll;
    bool stopped; /* from then on, scores mean nothing */

    GomokuSharing sharing;
    int root_frames;
    int root_depth;
    GomokuPly plies[GOMOKU_MAX_PLY + 2];
    GomokuMoveHistory history;
} GomokuWorker;

GomokuWorker *gomoku_worker_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuWorker, g_aligned_free)

/* With no `network`, it uses the classical evaluation alone. */
void gomoku_worker_start(GomokuWorker *worker, const GomokuGame *game,
                         GomokuTranspositionTable *table, const GomokuNetwork *network,
                         const GomokuLimits *limits);
/* Sets `stopped` if a limit has been reached. */
void gomoku_worker_poll(GomokuWorker *worker);

static inline int gomoku_worker_ply(const GomokuWorker *worker)
{
    return worker->board.n_frames - worker->root_frames;
}

/* A node is one move made on the board. */
static inline void gomoku_worker_play(GomokuWorker *worker, GomokuCell cell)
{
    gomoku_position_play(&worker->board, cell);
    if (++worker->nodes >= worker->next_poll)
        gomoku_worker_poll(worker);
}

static inline void gomoku_worker_undo(GomokuWorker *worker)
{
    gomoku_position_undo(&worker->board);
}

static inline GomokuStaticEval gomoku_worker_evaluate(GomokuWorker *worker)
{
    if (worker->network == NULL)
        return (GomokuStaticEval){.score = (gint16)gomoku_evaluate_classical(&worker->board)};

    const guint64 hash = gomoku_position_frame(&worker->board)->hash;
    GomokuStaticEval eval;
    if (!gomoku_tt_probe_eval(worker->table, hash, &eval)) {
        eval = gomoku_accumulator_evaluate(&worker->accumulator, &worker->board);
        gomoku_tt_store_eval(worker->table, hash, eval);
    }
    return eval;
}

static inline void gomoku_worker_list_moves(GomokuWorker *worker, GomokuMovePicker *moves,
                                            const gint16 *history)
{
    gomoku_move_picker_generate(moves, &worker->board, history);
    if (worker->network != NULL)
        gomoku_accumulator_add_policy(&worker->accumulator, &worker->board, moves);
}
