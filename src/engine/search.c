#include "engine/search.h"

#include "engine/company.h"
#include "engine/fours.h"
#include "engine/moves.h"
#include "engine/tactics.h"

enum {
    SINGULAR_DEPTH = 6 * GOMOKU_PLY,
    UNGUIDED_DEPTH = 3 * GOMOKU_PLY,
    MAX_PUT_OFF = 8,
    MAX_HISTORY = 128,
    MAX_BLAMED = 16,
    NO_SCORE = GOMOKU_INFINITE + 1,
};

typedef struct {
    GomokuCell move;
    int index; /* among the node's moves */
    int gap;   /* below the best policy */
} Attempt;

typedef struct {
    GomokuWorker *worker;
    int alpha;
    int beta;
    int depth;
    int ply;
    bool is_principal; /* the window is open: this may be the principal variation */
    bool faces_three;
    GomokuCell excluded;
    GomokuEntry entry;

    int best_score;
    GomokuCell best_move;
    int n_tried;
    GomokuCell tried[MAX_BLAMED];

    bool shares_first; /* no cut-off is expected, so threads need not all start on the same move */
    int n_put_off;
    Attempt put_off[MAX_PUT_OFF];
} Node;

static guint64 get_hash(const Node *node)
{
    return gomoku_patterns_frame(&node->worker->board)->hash;
}

static void store(const Node *node, GomokuCell move, int score, int depth, GomokuBound bound)
{
    gomoku_table_store_at(node->worker->table, get_hash(node), node->ply,
                          (GomokuEntry){move, score, depth, bound});
}

/* True if what the table knows settles the node. */
static bool consult_table(Node *node)
{
    GomokuEntry *entry = &node->entry;
    *entry = gomoku_table_find_at(node->worker->table, get_hash(node), node->ply);
    /* Another position can share the key. */
    if (node->worker->board.slots[entry->move] != GOMOKU_SLOT_EMPTY)
        entry->move = GOMOKU_NO_CELL;

    /* On the principal variation, only a decided score will do. */
    return node->excluded == GOMOKU_NO_CELL &&
           gomoku_entry_settles(entry, node->alpha, node->beta,
                                node->is_principal ? G_MAXINT : node->depth);
}

/* The score of a win by fours, or NO_SCORE. */
static int chase_fours(const Node *node)
{
    GomokuCell first = GOMOKU_NO_CELL;
    const int plies = gomoku_fours_search(node->worker, &first);
    if (plies == 0)
        return NO_SCORE;
    const int score = GOMOKU_WIN - node->ply - plies;
    store(node, first, score, MAX(node->depth, 0), GOMOKU_BOUND_LOWER);
    return score;
}

/* Settles a node from its estimate and its fours alone, or returns NO_SCORE. */
static int try_shortcuts(Node *node)
{
    const GomokuTuning *tuning = &node->worker->tuning;
    int estimate = gomoku_worker_evaluate(node->worker);
    if (node->entry.bound &
            (node->entry.score > estimate ? GOMOKU_BOUND_LOWER : GOMOKU_BOUND_UPPER) &&
        ABS(node->entry.score) < GOMOKU_DECIDED)
        estimate = node->entry.score;

    /* Futility: so far ahead that the remaining plies are unlikely to undo it. */
    const bool may_prune = !node->is_principal && ABS(node->beta) < GOMOKU_DECIDED;
    const int margin = tuning->futility_base + tuning->futility_per_ply * node->depth / GOMOKU_PLY +
                       (node->faces_three ? tuning->futility_facing_three : 0);
    if (node->depth <= 0 ? estimate >= node->beta : may_prune && estimate - margin >= node->beta)
        return estimate;

    /* A position in the table has had its fours tried. */
    const int win = node->entry.bound == GOMOKU_BOUND_NONE ? chase_fours(node) : NO_SCORE;
    if (win != NO_SCORE && (node->depth <= 0 || win >= node->beta))
        return win;
    if (node->depth <= 0)
        return estimate;

    /* Razoring: so far behind that only those fours could have helped. */
    if (may_prune &&
        estimate + tuning->razor_base + tuning->razor_per_ply * node->depth / GOMOKU_PLY <
            node->alpha)
        return estimate;
    return NO_SCORE;
}

/* Forcing moves and their answers narrow the tree, and so cost less depth. */
static int get_cost(const Node *node, GomokuThreat threat)
{
    const GomokuTuning *tuning = &node->worker->tuning;
    if (threat >= GOMOKU_THREAT_FOUR)
        return tuning->four_cost;
    if (node->faces_three)
        return tuning->defence_cost;
    return threat >= GOMOKU_THREAT_OPEN_THREE ? tuning->three_cost : GOMOKU_PLY;
}

/* Returns true on a cut-off. */
static bool try_move(Node *node, Attempt attempt, int extension)
{
    const GomokuTuning *tuning = &node->worker->tuning;
    GomokuPatterns *board = &node->worker->board;
    const GomokuColor me = gomoku_patterns_turn(board);
    const GomokuCell move = attempt.move;
    const GomokuThreat threat = gomoku_patterns_threat(board, move, me);
    const int reduction = gomoku_search_reduction(tuning, node->depth, attempt.index, attempt.gap) +
                          (node->is_principal ? 0 : tuning->reduce_sideline) +
                          (threat >= GOMOKU_THREAT_FOUR ? tuning->reduce_four : 0);
    /* Later moves are claimed as they are searched. */
    GomokuStep *claim =
        attempt.index == 0 && node->shares_first ? gomoku_company_claim(node->worker, move) : NULL;
    const int score = gomoku_search_move(node->worker, move, node->alpha, node->beta,
                                         node->depth - get_cost(node, threat) + extension,
                                         reduction, attempt.index);
    if (claim != NULL)
        gomoku_company_release(claim);
    if (node->n_tried < MAX_BLAMED)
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
static int find_extension(const Node *node)
{
    const GomokuTuning *tuning = &node->worker->tuning;
    const GomokuEntry *entry = &node->entry;
    GomokuWorker *worker = node->worker;
    if (node->depth < SINGULAR_DEPTH || node->excluded != GOMOKU_NO_CELL ||
        !(entry->bound & GOMOKU_BOUND_LOWER) || entry->depth < node->depth - 3 * GOMOKU_PLY ||
        ABS(entry->score) >= GOMOKU_DECIDED || node->ply * GOMOKU_PLY > 3 * worker->root_depth)
        return 0;

    const int bar = entry->score - tuning->singular_margin;
    worker->excluded[node->ply] = entry->move;
    const int others = gomoku_search(worker, bar - 1, bar, node->depth / 2);
    worker->excluded[node->ply] = GOMOKU_NO_CELL;
    return others < bar ? tuning->singular_extension : 0;
}

static bool is_allowed(const Node *node, GomokuCell move)
{
    GomokuPatterns *board = &node->worker->board;
    return move != node->excluded &&
           !gomoku_patterns_is_forbidden(board, move, gomoku_patterns_turn(board));
}

/* A move that another thread is on waits until later, when the table may know its score. */
static bool put_off(Node *node, Attempt attempt)
{
    if ((attempt.index == 0 && !node->shares_first) || node->n_put_off == MAX_PUT_OFF ||
        !gomoku_company_has_taken(node->worker, attempt.move, node->depth))
        return false;
    node->put_off[node->n_put_off++] = attempt;
    return true;
}

/* Tries all of them, or those that no other thread is on now. Returns true on a cut-off. */
static bool try_put_off(Node *node, bool takes_all)
{
    int n_left = 0;
    for (int i = 0; i < node->n_put_off; i++) {
        const Attempt attempt = node->put_off[i];
        if (!takes_all && gomoku_company_has_taken(node->worker, attempt.move, node->depth))
            node->put_off[n_left++] = attempt;
        else if (try_move(node, attempt, 0))
            return true;
    }
    node->n_put_off = n_left;
    return false;
}

static void try_moves(Node *node)
{
    const GomokuTuning *tuning = &node->worker->tuning;
    const Attempt first = {.move = node->entry.move};
    if (first.move != GOMOKU_NO_CELL && is_allowed(node, first.move) &&
        ((node->entry.bound & GOMOKU_BOUND_LOWER) || !put_off(node, first)) &&
        try_move(node, first, find_extension(node)))
        return;

    GomokuWorker *worker = node->worker;
    GomokuMoves moves;
    gomoku_worker_list_moves(worker, &moves, worker->history[gomoku_patterns_turn(&worker->board)]);
    const int max_moves =
        (tuning->moves_base + tuning->moves_per_ply * node->depth / GOMOKU_PLY) / 8;
    const int max_gap = tuning->gap_base + tuning->gap_per_ply * node->depth / GOMOKU_PLY;

    int top_policy = G_MININT;
    int policy = 0;
    for (GomokuCell move = 0; (move = gomoku_moves_pick(&moves, &policy)) != GOMOKU_NO_CELL;) {
        top_policy = MAX(top_policy, policy);
        const Attempt attempt = {move, node->n_tried + node->n_put_off, top_policy - policy};
        /* Late and unlikely moves are dropped, but never while every move so far loses. */
        const bool is_late = attempt.index >= max_moves || attempt.gap > max_gap;
        if (node->n_put_off > 0 && try_put_off(node, is_late))
            return;
        if (is_late && node->best_score > -GOMOKU_DECIDED)
            break;
        if (move != first.move && is_allowed(node, move) && !put_off(node, attempt) &&
            try_move(node, attempt, 0))
            return;
    }
    if (try_put_off(node, true))
        return;
    /* With no answer to a threat, the open four and the five follow. Black may simply be stuck. */
    if (node->n_tried == 0)
        node->best_score = moves.is_complete ? -GOMOKU_WIN + node->ply + 4 : 0;
}

static void update_history(const Node *node)
{
    const GomokuTuning *tuning = &node->worker->tuning;
    gint16 *history = node->worker->history[gomoku_patterns_turn(&node->worker->board)];
    const int bonus =
        MIN(tuning->history_per_ply * node->depth / (4 * GOMOKU_PLY), MAX_HISTORY / 2);
    for (int i = 0; i < MIN(node->n_tried, MAX_BLAMED); i++) {
        gint16 *cell = &history[node->tried[i]];
        *cell = (gint16)(*cell + (node->tried[i] == node->best_move ? bonus : -bonus) -
                         *cell * bonus / MAX_HISTORY);
    }
}

/* Searches the node's moves, and stores the outcome. */
static int expand(Node *node)
{
    const GomokuTuning *tuning = &node->worker->tuning;
    GomokuWorker *worker = node->worker;
    const int depth = node->depth;
    const bool is_whole = node->excluded == GOMOKU_NO_CELL;
    const bool is_watched = is_whole && gomoku_company_shares(worker, depth);
    /* Without a move from the table, the search is poorly ordered and better kept short. */
    if (node->entry.move == GOMOKU_NO_CELL && depth >= UNGUIDED_DEPTH)
        node->depth -= tuning->unguided_reduction;
    node->best_score = -GOMOKU_INFINITE;
    node->best_move = GOMOKU_NO_CELL;
    node->n_tried = 0;
    node->n_put_off = 0;
    node->shares_first =
        gomoku_company_shares(worker, depth) && !node->is_principal &&
        (!is_whole || !(node->entry.bound & GOMOKU_BOUND_LOWER) || node->entry.score < node->beta);

    if (is_watched)
        gomoku_company_watch(worker, node->alpha, node->beta, depth);
    try_moves(node);
    if ((is_watched && gomoku_company_unwatch(worker, &node->best_score)) || worker->stopped ||
        !is_whole)
        return node->best_score;

    GomokuBound bound = node->best_move != GOMOKU_NO_CELL ? GOMOKU_BOUND_EXACT : GOMOKU_BOUND_UPPER;
    if (node->best_score >= node->beta) {
        bound = GOMOKU_BOUND_LOWER;
        update_history(node);
    }
    store(node, node->best_move, node->best_score, depth, bound);
    if (is_watched)
        gomoku_company_announce(worker);
    return node->best_score;
}

int gomoku_search(GomokuWorker *worker, int alpha, int beta, int depth)
{
    GomokuPatterns *board = &worker->board;
    const int ply = gomoku_worker_ply(worker);
    const int verdict = gomoku_tactics_verdict(board);
    if (verdict != 0)
        return verdict > 0 ? GOMOKU_WIN - ply - verdict : -GOMOKU_WIN + ply - verdict;
    if (gomoku_company_has_news(worker))
        gomoku_company_read_news(worker);
    if (worker->stopped || board->n_empty == 0 || ply >= GOMOKU_MAX_PLY)
        return 0;
    /* A win or a loss nearer the root is already known. */
    if (GOMOKU_WIN - ply - 3 <= alpha || -GOMOKU_WIN + ply + 4 >= beta)
        return alpha > 0 ? alpha : beta;
    if (gomoku_patterns_count_fives(board, gomoku_color_other(gomoku_patterns_turn(board))) > 0)
        return gomoku_search_move(worker, gomoku_tactics_find_block(board), alpha, beta, depth, 0,
                                  0);

    Node node;
    node.worker = worker;
    node.alpha = alpha;
    node.beta = beta;
    node.depth = depth;
    node.ply = ply;
    node.is_principal = beta - alpha > 1;
    node.faces_three = gomoku_faces_three(board);
    node.excluded = worker->excluded[ply];
    if (consult_table(&node))
        return node.entry.score;
    const int shortcut = try_shortcuts(&node);
    return shortcut != NO_SCORE ? shortcut : expand(&node);
}
