#include "engine/search/search.h"

#include "engine/board/tactics.h"
#include "engine/search/move-picker.h"
#include "engine/search/vcf-leaf.h"
#include "engine/threads/work-sharing.h"

enum {
    SINGULAR_DEPTH = 6 * GOMOKU_PLY,
    IIR_DEPTH = 3 * GOMOKU_PLY,
    MAX_DEFERRED = 8,
    MAX_HISTORY_MOVES = 16,
    MANY_CUTOFFS = 4,
    MAX_DOUBTED_GAIN = 400,
    USUAL_SWING = 200, /* of an evaluation's rise or fall */
    ADDED_RISE = 60,   /* so that a quiet position is not soon too far behind */
    MAX_RISES_BEHIND = 3,
    NO_SCORE = GOMOKU_SCORE_INFINITE + 1,
};

typedef struct {
    GomokuCell move;
    int index; /* among the node's moves */
    int gap;   /* below the best policy */
} OrderedMove;

typedef struct {
    GomokuWorker *worker;
    int alpha;
    int beta;
    int depth;
    int ply;
    bool is_pv; /* on the principal variation: the window is not null */
    bool faces_three;
    GomokuPly *shared;
    int eval; /* as in `shared`, but improved by the table's bound */
    int rise; /* both as in a GomokuStaticEval */
    int fall;
    GomokuTtEntry entry;

    int best_score;
    GomokuCell best_move;
    int n_tried;
    GomokuCell tried[MAX_HISTORY_MOVES];

    bool shares_first; /* no cut-off is expected, so threads need not all start on the same move */
    int n_deferred;
    OrderedMove deferred[MAX_DEFERRED];
} Node;

/* Sixteen times the base-two logarithm, near enough, in integers so that every machine agrees. */
static int log_16ths(int value)
{
    const int whole = 31 - __builtin_clz((unsigned)value);
    return 16 * whole + (16 * value >> whole) - 16;
}

int gomoku_search_reduction(const GomokuTuning *tuning, int depth, int index, int gap)
{
    const int late = (log_16ths(depth + GOMOKU_PLY) - log_16ths(GOMOKU_PLY)) * log_16ths(index + 1);
    return late * tuning->reduce_late / 1024 + gap * tuning->reduce_gap / 256;
}

int gomoku_search_move(GomokuWorker *worker, GomokuCell move, int alpha, int beta, int depth,
                       int reduction, int index)
{
    __builtin_prefetch(
        gomoku_tt_bucket(worker->table, gomoku_position_hash_after(&worker->board, move)));
    GomokuClaim *claim = index > 0 && gomoku_sharing_applies(worker, depth)
                             ? gomoku_sharing_claim(worker, move)
                             : NULL;
    GomokuPly *parent = &worker->plies[gomoku_worker_ply(worker)];
    gomoku_worker_play(worker, move);
    int score = alpha + 1;
    const bool is_reduced = reduction > 0 && depth > 0;
    /* Null-window search, at reduced depth. */
    parent[1].is_cut_node = true;
    if (index > 0)
        score = -gomoku_search(worker, -alpha - 1, -alpha, is_reduced ? depth - reduction : depth);
    /* Released before any re-search, so that other threads can help with a promising move. */
    if (claim != NULL)
        gomoku_sharing_release(claim);
    /* Re-search at full depth, and then with the full window. */
    parent[1].is_cut_node = beta - alpha == 1 && !parent->is_cut_node;
    if (index > 0 && is_reduced && score > alpha)
        score = -gomoku_search(worker, -alpha - 1, -alpha, depth);
    if (index == 0 || (score > alpha && score < beta))
        score = -gomoku_search(worker, -beta, -alpha, depth);
    gomoku_worker_undo(worker);
    return score;
}

static guint64 get_hash(const Node *node)
{
    return gomoku_position_frame(&node->worker->board)->hash;
}

static void store(const Node *node, GomokuCell move, int score, int depth, GomokuBound bound)
{
    gomoku_tt_store_at(node->worker->table, get_hash(node), node->ply,
                       (GomokuTtEntry){move, score, depth, bound});
}

/* True on a transposition table cut-off. */
static bool probe_table(Node *node)
{
    GomokuTtEntry *entry = &node->entry;
    *entry = gomoku_tt_probe_at(node->worker->table, get_hash(node), node->ply);
    /* Another position can share the key. */
    if (node->worker->board.slots[entry->move] != GOMOKU_SLOT_EMPTY)
        entry->move = GOMOKU_NO_CELL;

    /* On the principal variation, only a decided score will do. */
    return node->shared->excluded == GOMOKU_NO_CELL &&
           gomoku_tt_entry_cuts_off(entry, node->alpha, node->beta,
                                    node->is_pv ? G_MAXINT : node->depth);
}

/* The score of a win by continuous fours (VCF), or NO_SCORE. */
static int search_vcf(const Node *node)
{
    GomokuCell first = GOMOKU_NO_CELL;
    const int plies = gomoku_vcf_leaf_search(node->worker, &first);
    if (plies == 0)
        return NO_SCORE;
    const int score = GOMOKU_SCORE_WIN - node->ply - plies;
    store(node, first, score, MAX(node->depth, 0), GOMOKU_BOUND_LOWER);
    return score;
}

/* The static evaluation, corrected by the search so far, and then improved by the table's bound. */
static void evaluate(Node *node)
{
    GomokuWorker *worker = node->worker;
    const GomokuTuning *tuning = &worker->tuning;
    const GomokuStaticEval evaluation = gomoku_worker_evaluate(worker);
    const int error = gomoku_move_history_get_error(&worker->history, &worker->board);
    int eval = evaluation.score + tuning->tempo + error * tuning->correction / 256;
    /* A move that seems to gain on its parent's evaluation is partly noise, which a search would
     * seek out. */
    eval += CLAMP(node->shared->eval - eval, 0, MAX_DOUBTED_GAIN) * tuning->doubt / 64;
    node->shared->eval = eval;

    const GomokuTtEntry *entry = &node->entry;
    const bool is_better =
        entry->bound & (entry->score > eval ? GOMOKU_BOUND_LOWER : GOMOKU_BOUND_UPPER);
    node->eval = is_better && ABS(entry->score) < GOMOKU_SCORE_DECIDED ? entry->score : eval;
    node->rise = evaluation.rise;
    node->fall = evaluation.fall;
}

static int grow_with_depth(const Node *node, int base, int per_ply)
{
    return base + per_ply * node->depth / GOMOKU_PLY;
}

static int get_futility_margin(const Node *node)
{
    const GomokuTuning *tuning = &node->worker->tuning;
    return grow_with_depth(node, tuning->futility_base, tuning->futility_per_ply) +
           grow_with_depth(node, tuning->fall_base, tuning->fall_per_ply) * node->fall / 256 +
           (node->faces_three ? tuning->futility_facing_three : 0);
}

static int get_razor_margin(const Node *node)
{
    const GomokuTuning *tuning = &node->worker->tuning;
    return grow_with_depth(node, tuning->razor_base, tuning->razor_per_ply) +
           grow_with_depth(node, tuning->rise_base, tuning->rise_per_ply) * node->rise / 256;
}

/* Pruning before the move loop, and the leaves. Returns NO_SCORE if the moves must be searched. */
static int try_pruning(const Node *node)
{
    const int eval = node->eval;
    /* Stand pat at a leaf. Above it, reverse futility pruning: the remaining plies are unlikely to
     * undo such a lead. */
    const bool may_prune = !node->is_pv && ABS(node->beta) < GOMOKU_SCORE_DECIDED;
    if (node->depth <= 0 ? eval >= node->beta
                         : may_prune && eval - get_futility_margin(node) >= node->beta)
        return eval;

    /* VCF search. A position in the table has had one already. */
    const int win = node->entry.bound == GOMOKU_BOUND_NONE ? search_vcf(node) : NO_SCORE;
    if (win != NO_SCORE && (node->depth <= 0 || win >= node->beta))
        return win;
    if (node->depth <= 0)
        return eval;

    /* Razoring: so far behind that only a VCF could have helped. */
    if (may_prune && eval + get_razor_margin(node) < node->alpha)
        return eval;
    return NO_SCORE;
}

/* Fractional extensions: forcing moves and their answers cost less than a ply. */
static int get_depth_cost(const Node *node, GomokuThreat threat)
{
    const GomokuTuning *tuning = &node->worker->tuning;
    if (threat >= GOMOKU_THREAT_FOUR)
        return tuning->four_cost;
    if (node->faces_three)
        return tuning->defence_cost;
    return threat >= GOMOKU_THREAT_OPEN_THREE ? tuning->three_cost : GOMOKU_PLY;
}

/* A late move deserves less where an earlier one should have cut off, and where the opponent has
 * found many refutations. */
static int get_reduction(const Node *node, OrderedMove ordered, GomokuThreat threat)
{
    const GomokuTuning *tuning = &node->worker->tuning;
    const GomokuPly *shared = node->shared;
    return gomoku_search_reduction(tuning, node->depth, ordered.index, ordered.gap) +
           (node->is_pv ? 0 : tuning->reduce_non_pv) +
           (threat >= GOMOKU_THREAT_FOUR ? tuning->reduce_four : 0) +
           (shared->is_cut_node ? tuning->reduce_cut_node : 0) +
           (shared[1].n_cutoffs >= MANY_CUTOFFS ? tuning->reduce_after_cutoffs : 0);
}

/* Returns true on a cut-off. */
static bool search_move(Node *node, OrderedMove ordered, int extension)
{
    const GomokuPosition *board = &node->worker->board;
    const GomokuCell move = ordered.move;
    const GomokuThreat threat = gomoku_position_threat(board, move, gomoku_position_turn(board));
    const int reduction = get_reduction(node, ordered, threat);
    /* gomoku_search_move() claims all but the first move. */
    GomokuClaim *claim =
        ordered.index == 0 && node->shares_first ? gomoku_sharing_claim(node->worker, move) : NULL;
    const int score = gomoku_search_move(node->worker, move, node->alpha, node->beta,
                                         node->depth - get_depth_cost(node, threat) + extension,
                                         reduction, ordered.index);
    if (claim != NULL)
        gomoku_sharing_release(claim);
    if (node->n_tried < MAX_HISTORY_MOVES)
        node->tried[node->n_tried] = move;
    node->n_tried++;
    node->best_score = MAX(node->best_score, score);
    if (score > node->alpha) {
        node->alpha = score;
        node->best_move = move;
    }
    return score >= node->beta || node->worker->stopped;
}

/* Singular extension: look deeper at the table's move when no other comes close to it. */
static int get_singular_extension(const Node *node)
{
    const GomokuTuning *tuning = &node->worker->tuning;
    const GomokuTtEntry *entry = &node->entry;
    GomokuWorker *worker = node->worker;
    if (node->depth < SINGULAR_DEPTH || node->shared->excluded != GOMOKU_NO_CELL ||
        !(entry->bound & GOMOKU_BOUND_LOWER) || entry->depth < node->depth - 3 * GOMOKU_PLY ||
        ABS(entry->score) >= GOMOKU_SCORE_DECIDED ||
        node->ply * GOMOKU_PLY > 3 * worker->root_depth)
        return 0;

    const int singular_beta = entry->score - tuning->singular_margin;
    node->shared->excluded = entry->move;
    const int others = gomoku_search(worker, singular_beta - 1, singular_beta, node->depth / 2);
    node->shared->excluded = GOMOKU_NO_CELL;
    return others < singular_beta ? tuning->singular_extension : 0;
}

static bool is_allowed(const Node *node, GomokuCell move)
{
    GomokuPosition *board = &node->worker->board;
    return move != node->shared->excluded &&
           !gomoku_position_is_forbidden(board, move, gomoku_position_turn(board));
}

/* Defers a move that another thread is searching, since the table may have its score later. */
static bool defer(Node *node, OrderedMove ordered)
{
    if ((ordered.index == 0 && !node->shares_first) || node->n_deferred == MAX_DEFERRED ||
        !gomoku_sharing_is_claimed(node->worker, ordered.move, node->depth))
        return false;
    node->deferred[node->n_deferred++] = ordered;
    return true;
}

/* Searches all deferred moves, or only those no longer claimed. Returns true on a cut-off. */
static bool search_deferred(Node *node, bool searches_all)
{
    int n_left = 0;
    for (int i = 0; i < node->n_deferred; i++) {
        const OrderedMove ordered = node->deferred[i];
        if (!searches_all && gomoku_sharing_is_claimed(node->worker, ordered.move, node->depth))
            node->deferred[n_left++] = ordered;
        else if (search_move(node, ordered, 0))
            return true;
    }
    node->n_deferred = n_left;
    return false;
}

/* The history orders the moves, with a bonus for the counter-move. */
static void list_moves(GomokuWorker *worker, GomokuMovePicker *moves)
{
    gint16 *bonuses = worker->history.moves[gomoku_position_turn(&worker->board)];
    gint16 *counter = &bonuses[gomoku_move_history_get_counter(&worker->history, &worker->board)];
    const gint16 usual = *counter;
    *counter = (gint16)(usual + worker->tuning.counter_bonus);
    gomoku_worker_list_moves(worker, moves, bonuses);
    *counter = usual;
}

static void search_moves(Node *node)
{
    const GomokuTuning *tuning = &node->worker->tuning;
    /* The table's move comes first, before any others are generated. */
    const OrderedMove first = {.move = node->entry.move};
    if (first.move != GOMOKU_NO_CELL && is_allowed(node, first.move) &&
        ((node->entry.bound & GOMOKU_BOUND_LOWER) || !defer(node, first)) &&
        search_move(node, first, get_singular_extension(node)))
        return;

    GomokuMovePicker moves;
    list_moves(node->worker, &moves);
    const int max_moves = grow_with_depth(node, tuning->moves_base, tuning->moves_per_ply) / 8;
    const int behind =
        CLAMP(node->alpha - node->eval, -GOMOKU_SCORE_PER_LOG_ODD, GOMOKU_SCORE_PER_LOG_ODD);
    const int max_gap = grow_with_depth(node, tuning->gap_base, tuning->gap_per_ply) -
                        tuning->gap_behind * behind / GOMOKU_SCORE_PER_LOG_ODD;

    int top_policy = G_MININT;
    int policy = 0;
    for (GomokuCell move = 0;
         (move = gomoku_move_picker_next(&moves, &policy)) != GOMOKU_NO_CELL;) {
        top_policy = MAX(top_policy, policy);
        const OrderedMove ordered = {move, node->n_tried + node->n_deferred, top_policy - policy};
        /* Move count and policy pruning, but never while every move so far loses. */
        const bool is_late = ordered.index >= max_moves || ordered.gap > max_gap;
        if (node->n_deferred > 0 && search_deferred(node, is_late))
            return;
        if (is_late && node->best_score > -GOMOKU_SCORE_DECIDED)
            break;
        if (move != first.move && is_allowed(node, move) && !defer(node, ordered) &&
            search_move(node, ordered, 0))
            return;
    }
    if (search_deferred(node, true))
        return;
    /* With no defence to a threat, the open four and the five follow. With no legal move, the
     * player passes, which counts as a draw. */
    if (node->n_tried == 0)
        node->best_score = moves.is_complete ? -GOMOKU_SCORE_WIN + node->ply + 4 : 0;
}

static void update_history(const Node *node, GomokuBound bound)
{
    GomokuWorker *worker = node->worker;
    if (bound == GOMOKU_BOUND_LOWER) {
        node->shared->n_cutoffs++;
        gomoku_move_history_add_cutoff(&worker->history, &worker->board, node->best_move,
                                       node->tried, MIN(node->n_tried, MAX_HISTORY_MOVES),
                                       worker->tuning.history_per_ply * node->depth /
                                           (4 * GOMOKU_PLY));
    }
    /* A bound shows an error in one direction only. */
    const int error = node->best_score - node->shared->eval;
    if (bound & (error > 0 ? GOMOKU_BOUND_LOWER : GOMOKU_BOUND_UPPER))
        gomoku_move_history_add_error(&worker->history, &worker->board, error, node->depth);
}

/* A sharp position deserves more depth, and one that is unlikely to rise to beta deserves less. */
static int get_depth_change(const Node *node)
{
    const GomokuTuning *tuning = &node->worker->tuning;
    const int sharpness = node->rise + node->fall - 2 * USUAL_SWING;
    const int rises_behind = 256 * MAX(node->beta - node->eval, 0) / (node->rise + ADDED_RISE);
    const int change = tuning->extend_sharp * sharpness -
                       tuning->reduce_behind * MIN(rises_behind, 256 * MAX_RISES_BEHIND);
    /* A forcing line would never end if this gave back what its moves cost. */
    return MIN(change / 256, tuning->max_extension);
}

/* Searches the node's moves, and stores the outcome. */
static int search_and_store(Node *node)
{
    const GomokuTuning *tuning = &node->worker->tuning;
    GomokuWorker *worker = node->worker;
    const int depth = node->depth;
    const bool has_all_moves = node->shared->excluded == GOMOKU_NO_CELL;
    const bool is_watched = has_all_moves && gomoku_sharing_applies(worker, depth);
    /* Internal iterative reduction: with no table move, the ordering is poor. */
    if (node->entry.move == GOMOKU_NO_CELL && depth >= IIR_DEPTH)
        node->depth -= tuning->iir_reduction;
    if (!node->is_pv && has_all_moves && ABS(node->beta) < GOMOKU_SCORE_DECIDED)
        node->depth = MAX(node->depth + get_depth_change(node), 1);
    node->best_score = -GOMOKU_SCORE_INFINITE;
    node->best_move = GOMOKU_NO_CELL;
    node->n_tried = 0;
    node->n_deferred = 0;
    node->shares_first = gomoku_sharing_applies(worker, depth) && !node->is_pv &&
                         (!has_all_moves || !(node->entry.bound & GOMOKU_BOUND_LOWER) ||
                          node->entry.score < node->beta);

    if (is_watched)
        gomoku_sharing_watch(worker, node->alpha, node->beta, depth);
    search_moves(node);
    if ((is_watched && gomoku_sharing_unwatch(worker, &node->best_score)) || worker->stopped ||
        !has_all_moves)
        return node->best_score;

    GomokuBound bound = node->best_move != GOMOKU_NO_CELL ? GOMOKU_BOUND_EXACT : GOMOKU_BOUND_UPPER;
    if (node->best_score >= node->beta)
        bound = GOMOKU_BOUND_LOWER;
    update_history(node, bound);
    store(node, node->best_move, node->best_score, depth, bound);
    if (is_watched)
        gomoku_sharing_notify(worker);
    return node->best_score;
}

int gomoku_search(GomokuWorker *worker, int alpha, int beta, int depth)
{
    GomokuPosition *board = &worker->board;
    const int ply = gomoku_worker_ply(worker);
    /* Wins and losses that follow from the threats on the board. */
    const int to_end = gomoku_tactics_plies_to_end(board);
    if (to_end != 0)
        return to_end > 0 ? GOMOKU_SCORE_WIN - ply - to_end : -GOMOKU_SCORE_WIN + ply - to_end;
    /* Abort if stopped, or if another thread has finished a node above this one. */
    if (gomoku_sharing_is_notified(worker))
        gomoku_sharing_check_cutoffs(worker);
    if (worker->stopped || board->n_empty == 0 || ply >= GOMOKU_MAX_PLY)
        return 0;
    /* Mate distance pruning. */
    if (GOMOKU_SCORE_WIN - ply - 3 <= alpha || -GOMOKU_SCORE_WIN + ply + 4 >= beta)
        return alpha > 0 ? alpha : beta;

    GomokuPly *shared = &worker->plies[ply];
    shared[2].n_cutoffs = 0;
    /* The parent's, until this node has its own. */
    shared->eval = ply > 0 ? -shared[-1].eval : 0;
    /* A four has one reply, which costs no depth and is not evaluated. */
    if (gomoku_position_count_fives(board, gomoku_color_other(gomoku_position_turn(board))) > 0)
        return gomoku_search_move(worker, gomoku_tactics_find_block(board), alpha, beta, depth, 0,
                                  0);

    Node node;
    node.worker = worker;
    node.alpha = alpha;
    node.beta = beta;
    node.ply = ply;
    node.is_pv = beta - alpha > 1;
    node.faces_three = gomoku_faces_three(board);
    node.depth =
        node.faces_three && depth > -worker->tuning.defence_horizon ? MAX(depth, 1) : depth;
    node.shared = shared;
    if (probe_table(&node))
        return node.entry.score;
    evaluate(&node);
    const int pruned = try_pruning(&node);
    const int score = pruned != NO_SCORE ? pruned : search_and_store(&node);
    /* A wide window gets no cut-off from a known win or loss, and may not find it again. */
    if (shared->excluded != GOMOKU_NO_CELL || !gomoku_tt_entry_is_decided(&node.entry))
        return score;
    return node.entry.score > 0 ? MAX(score, node.entry.score) : MIN(score, node.entry.score);
}
