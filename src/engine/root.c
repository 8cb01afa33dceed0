#include "engine/root.h"

#include "engine/company.h"
#include "engine/moves.h"
#include "engine/search.h"
#include "engine/tactics.h"

enum { MAX_DEPTH = 60, WINDOW = 40, WINDOW_DEPTH = 4, SETTLED_ITERATIONS = 5 };

typedef struct {
    GomokuCell cell;
    int gap; /* below the best policy */
    int bonus;
    bool waits;
} Candidate;

typedef struct {
    GomokuWorker *worker;
    const GomokuRootOptions *options;
    int score; /* of the first candidate, which is the best so far */
    int score_depth;
    int count;
    Candidate candidates[GOMOKU_MAX_STONES];
} Root;

static bool is_left_out(const Root *root, GomokuCell cell)
{
    for (int i = 0; i < root->options->n_left_out; i++) {
        if (root->options->left_out[i] == gomoku_cell_to_point(cell))
            return true;
    }
    return false;
}

static void add_if_legal(Root *root, GomokuCell cell, int gap)
{
    GomokuPatterns *board = &root->worker->board;
    if (cell != GOMOKU_NO_CELL && !is_left_out(root, cell) &&
        !gomoku_patterns_is_forbidden(board, cell, gomoku_patterns_turn(board)))
        root->candidates[root->count++] = (Candidate){.cell = cell, .gap = gap};
}

static void add_moves(Root *root, GomokuMoves *moves)
{
    int top_policy = G_MININT;
    int policy = 0;
    for (GomokuCell cell = 0; (cell = gomoku_moves_pick(moves, &policy)) != GOMOKU_NO_CELL;) {
        top_policy = MAX(top_policy, policy);
        add_if_legal(root, cell, top_policy - policy);
    }
}

static void add_threats(Root *root, GomokuColor color, GomokuThreat least)
{
    GomokuCell cells[GOMOKU_MAX_STONES];
    const int count = gomoku_patterns_collect(&root->worker->board, color, least, cells);
    for (int i = 0; i < count; i++)
        add_if_legal(root, cells[i], 0);
}

/* Each step is taken only if those before it found nothing. A lost side still blocks what it can.
 */
static void list_candidates(Root *root)
{
    const GomokuPatterns *board = &root->worker->board;
    const GomokuColor me = gomoku_patterns_turn(board);
    GomokuMoves moves;
    add_threats(root, me, GOMOKU_THREAT_FIVE);
    if (root->count == 0)
        add_threats(root, gomoku_color_other(me), GOMOKU_THREAT_FIVE);
    if (root->count == 0 && gomoku_patterns_count_fives(board, gomoku_color_other(me)) == 0)
        add_threats(root, me, GOMOKU_THREAT_OPEN_FOUR);
    if (root->count == 0) {
        gomoku_worker_list_moves(root->worker, &moves, NULL);
        add_moves(root, &moves);
    }
    if (root->count == 0)
        add_threats(root, gomoku_color_other(me), GOMOKU_THREAT_OPEN_FOUR);
    if (root->count == 0)
        add_threats(root, me, GOMOKU_THREAT_NONE);
}

static void promote(Root *root, int index)
{
    const Candidate best = root->candidates[index];
    memmove(&root->candidates[1], &root->candidates[0], index * sizeof best);
    root->candidates[0] = best;
}

typedef struct {
    int alpha;
    int beta;
    int depth;
    int best;
} Window;

/* A move that beats alpha is kept at once, so an unfinished iteration is not wasted. */
static void try_candidate(Root *root, Window *window, int index)
{
    const Candidate *candidate = &root->candidates[index];
    const int bonus = ABS(window->alpha) < GOMOKU_DECIDED || index == 0 ? candidate->bonus : 0;
    int score = gomoku_search_move(
        root->worker, candidate->cell, window->alpha - bonus, window->beta - bonus,
        window->depth - GOMOKU_PLY,
        gomoku_search_reduction(&root->worker->tuning, window->depth, index, candidate->gap),
        index);
    if (root->worker->stopped)
        return;
    score += ABS(score) < GOMOKU_DECIDED ? bonus : 0;
    window->best = MAX(window->best, score);
    if (score > window->alpha) {
        window->alpha = root->score = score;
        root->score_depth = window->depth / GOMOKU_PLY;
        promote(root, index);
    }
}

static bool is_open(const Root *root, const Window *window)
{
    return window->best < window->beta && !root->worker->stopped;
}

/* Tries the waiting moves among the first `count`: all, or those that no other thread is on now. */
static void try_waiting(Root *root, Window *window, int count, bool takes_all)
{
    for (int i = 0; i < count && is_open(root, window); i++) {
        Candidate *candidate = &root->candidates[i];
        if (candidate->waits && (takes_all || !gomoku_company_has_taken(
                                                  root->worker, candidate->cell, window->depth))) {
            candidate->waits = false;
            try_candidate(root, window, i);
        }
    }
}

static int search_window(Root *root, int alpha, int beta, int depth)
{
    Window window = {alpha, beta, depth, -GOMOKU_INFINITE};
    for (int i = 0; i < root->count && is_open(root, &window); i++) {
        root->candidates[i].waits = true;
        try_waiting(root, &window, i + 1, i == 0 || i == root->count - 1);
    }
    return window.best;
}

/* Aspiration: expect the last score, and widen the window when that proves wrong. */
static void search_depth(Root *root, int depth)
{
    const bool aspires = depth >= WINDOW_DEPTH && ABS(root->score) < GOMOKU_DECIDED;
    int alpha = aspires ? root->score - WINDOW : -GOMOKU_INFINITE;
    int beta = aspires ? root->score + WINDOW : GOMOKU_INFINITE;
    root->worker->root_depth = depth * GOMOKU_PLY;
    for (int width = 2 * WINDOW;; width *= 2) {
        const int score = search_window(root, alpha, beta, depth * GOMOKU_PLY);
        if (root->worker->stopped || (score > alpha && score < beta))
            return;
        if (score <= alpha)
            alpha = score > -GOMOKU_MAX_ESTIMATE ? score - width : -GOMOKU_INFINITE;
        else
            beta = score < GOMOKU_MAX_ESTIMATE ? score + width : GOMOKU_INFINITE;
    }
}

static int deepen(Root *root, const GomokuRootOptions *options)
{
    const GomokuLimits *limits = &root->worker->limits;
    const int max_depth = limits->max_depth > 0 ? MIN(limits->max_depth, MAX_DEPTH) : MAX_DEPTH;
    int n_settled = 0;
    int finished = 0;
    while (finished < max_depth) {
        const int before = root->score;
        search_depth(root, finished + 1);
        if (root->worker->stopped)
            break;
        finished++;

        /* Once the game is decided, a few more iterations look for a quicker win or a slower loss.
         */
        n_settled = ABS(root->score) >= GOMOKU_DECIDED && root->score == before ? n_settled + 1 : 0;
        if (n_settled >= SETTLED_ITERATIONS ||
            (options->wants_any_win && ABS(root->score) >= GOMOKU_DECIDED) ||
            (limits->soft_deadline > 0 && g_get_monotonic_time() >= limits->soft_deadline))
            break;
    }
    return finished;
}

GomokuAnswer gomoku_root_search(GomokuWorker *worker, const GomokuRootOptions *options)
{
    GomokuPatterns *board = &worker->board;
    Root root = {.worker = worker, .options = options};
    worker->root_frames = board->n_frames;
    root.score = gomoku_worker_evaluate(worker);
    list_candidates(&root);
    if (root.count == 0)
        return (GomokuAnswer){.move = GOMOKU_PASS};

    if (options->variety > 0) {
        g_autoptr(GRand) dice = g_rand_new_with_seed(options->seed);
        for (int i = 0; i < root.count; i++)
            root.candidates[i].bonus = g_rand_int_range(dice, 0, options->variety);
    }

    const int verdict = gomoku_tactics_verdict(board);
    /* The verdict may rest on a move that is left out. */
    const bool is_plain = options->n_left_out == 0 ||
                          gomoku_patterns_threat(board, root.candidates[0].cell,
                                                 gomoku_patterns_turn(board)) == GOMOKU_THREAT_FIVE;
    int depth = 0;
    if (verdict != 0 && verdict <= 3 && is_plain)
        root.score = (verdict > 0 ? GOMOKU_WIN : -GOMOKU_WIN) - verdict;
    else if (root.count > 1 || options->wants_any_win || options->wants_score)
        depth = deepen(&root, options);
    return (GomokuAnswer){gomoku_cell_to_point(root.candidates[0].cell), root.score, depth,
                          worker->nodes, root.score_depth};
}
