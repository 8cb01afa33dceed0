#include "engine/search/root.h"

#include "engine/board/tactics.h"
#include "engine/search/move-picker.h"
#include "engine/search/search.h"
#include "engine/search/time-manager.h"
#include "engine/threads/work-sharing.h"
#include "rules/point-list.h"

enum { MAX_DEPTH = 60, ASPIRATION_WINDOW = 40, ASPIRATION_DEPTH = 4, STABLE_ITERATIONS = 5 };

typedef struct {
    GomokuCell cell;
    int gap;   /* below the best policy */
    int bonus; /* random, to vary the opening */
    bool is_deferred;
    bool loses;
} RootMove;

typedef struct {
    GomokuWorker *worker;
    const GomokuRootOptions *options;
    int score; /* of the first move, which is the best so far */
    int score_depth;
    int count;
    RootMove moves[GOMOKU_MAX_STONES];
} Root;

static void add_if_legal(Root *root, GomokuCell cell, int gap)
{
    GomokuPosition *board = &root->worker->board;
    if (cell != GOMOKU_NO_CELL &&
        !gomoku_point_is_among(gomoku_cell_to_point(cell), root->options->left_out,
                               root->options->n_left_out) &&
        !gomoku_position_is_forbidden(board, cell, gomoku_position_turn(board)))
        root->moves[root->count++] = (RootMove){.cell = cell, .gap = gap};
}

static void add_moves(Root *root, GomokuMovePicker *picker)
{
    int top_policy = G_MININT;
    int policy = 0;
    for (GomokuCell cell = 0;
         (cell = gomoku_move_picker_next(picker, &policy)) != GOMOKU_NO_CELL;) {
        top_policy = MAX(top_policy, policy);
        add_if_legal(root, cell, top_policy - policy);
    }
}

static void add_threats(Root *root, GomokuColor color, GomokuThreat least)
{
    GomokuCell cells[GOMOKU_MAX_STONES];
    const int count = gomoku_position_collect(&root->worker->board, color, least, cells);
    for (int i = 0; i < count; i++)
        add_if_legal(root, cells[i], 0);
}

/* The most urgent kind of move that there is. A lost side still blocks what it can. */
static void list_root_moves(Root *root)
{
    const GomokuPosition *board = &root->worker->board;
    const GomokuColor me = gomoku_position_turn(board);
    GomokuMovePicker picker;
    add_threats(root, me, GOMOKU_THREAT_FIVE);
    if (root->count == 0)
        add_threats(root, gomoku_color_other(me), GOMOKU_THREAT_FIVE);
    if (root->count == 0 && gomoku_position_count_fives(board, gomoku_color_other(me)) == 0)
        add_threats(root, me, GOMOKU_THREAT_OPEN_FOUR);
    if (root->count == 0) {
        gomoku_worker_list_moves(root->worker, &picker, NULL);
        add_moves(root, &picker);
    }
    if (root->count == 0)
        add_threats(root, gomoku_color_other(me), GOMOKU_THREAT_OPEN_FOUR);
    if (root->count == 0)
        add_threats(root, me, GOMOKU_THREAT_NONE);
}

static void move_to_front(Root *root, int index)
{
    const RootMove best = root->moves[index];
    memmove(&root->moves[1], &root->moves[0], index * sizeof best);
    root->moves[0] = best;
}

typedef struct {
    int alpha;
    int beta;
    int depth;
    int best;
} Window;

/* A move that beats alpha is kept at once, so an unfinished iteration is not wasted. */
static void search_root_move(Root *root, Window *window, int index)
{
    RootMove *move = &root->moves[index];
    const int bonus = ABS(window->alpha) < GOMOKU_SCORE_DECIDED || index == 0 ? move->bonus : 0;
    int score = gomoku_search_move(
        root->worker, move->cell, window->alpha - bonus, window->beta - bonus,
        window->depth - GOMOKU_PLY,
        gomoku_search_reduction(&root->worker->tuning, window->depth, index, move->gap), index);
    if (root->worker->stopped)
        return;
    move->loses = score <= -GOMOKU_SCORE_DECIDED && score < window->beta;
    score += ABS(score) < GOMOKU_SCORE_DECIDED ? bonus : 0;
    window->best = MAX(window->best, score);
    if (score > window->alpha) {
        window->alpha = root->score = score;
        root->score_depth = window->depth / GOMOKU_PLY;
        move_to_front(root, index);
    }
}

static bool is_open(const Root *root, const Window *window)
{
    return window->best < window->beta && !root->worker->stopped;
}

/* Searches the deferred moves among the first `count`: all, or only those no longer claimed. */
static void search_deferred(Root *root, Window *window, int count, bool searches_all)
{
    for (int i = 0; i < count && is_open(root, window); i++) {
        RootMove *move = &root->moves[i];
        if (move->is_deferred &&
            (searches_all || !gomoku_sharing_is_claimed(root->worker, move->cell, window->depth))) {
            move->is_deferred = false;
            search_root_move(root, window, i);
        }
    }
}

static int search_window(Root *root, int alpha, int beta, int depth)
{
    Window window = {alpha, beta, depth, -GOMOKU_SCORE_INFINITE};
    const GomokuTuning *tuning = &root->worker->tuning;
    const int max_gap = tuning->root_gap_base + tuning->gap_per_ply * depth / GOMOKU_PLY;
    for (int i = 0; i < root->count && is_open(root, &window); i++) {
        /* An unlikely move waits for a deeper iteration, unless every move so far loses. */
        root->moves[i].is_deferred =
            root->moves[i].gap <= max_gap || window.best <= -GOMOKU_SCORE_DECIDED;
        search_deferred(root, &window, i + 1, i == 0 || i == root->count - 1);
    }
    return window.best;
}

/* Aspiration windows: expect the last score, and widen the window on a fail high or low. Returns
 * whether it failed low. */
static bool search_depth(Root *root, int depth)
{
    const bool uses_window = depth >= ASPIRATION_DEPTH && ABS(root->score) < GOMOKU_SCORE_DECIDED;
    int alpha = uses_window ? root->score - ASPIRATION_WINDOW : -GOMOKU_SCORE_INFINITE;
    int beta = uses_window ? root->score + ASPIRATION_WINDOW : GOMOKU_SCORE_INFINITE;
    root->worker->root_depth = depth * GOMOKU_PLY;
    bool failed_low = false;
    for (int width = 2 * ASPIRATION_WINDOW;; width *= 2) {
        const int score = search_window(root, alpha, beta, depth * GOMOKU_PLY);
        if (root->worker->stopped || (score > alpha && score < beta))
            return failed_low;
        if (score >= beta) {
            beta = score < GOMOKU_MAX_EVAL ? score + width : GOMOKU_SCORE_INFINITE;
            continue;
        }
        failed_low = true;
        alpha = score > -GOMOKU_MAX_EVAL ? score - width : -GOMOKU_SCORE_INFINITE;
        /* The game is lost, even if the search stops before it knows the longest resistance. */
        if (score <= -GOMOKU_SCORE_DECIDED)
            root->score = score;
    }
}

/* For a search that stopped after it saw its best move lose, and before it found another. */
static void abandon_losing_move(Root *root)
{
    if (root->score <= -GOMOKU_SCORE_DECIDED)
        return;
    for (int i = 1; i < root->count && root->moves[0].loses; i++) {
        if (!root->moves[i].loses)
            move_to_front(root, i);
    }
}

static GomokuAnswer get_answer(const Root *root, int depth)
{
    return (GomokuAnswer){gomoku_cell_to_point(root->moves[0].cell), root->score, depth,
                          root->worker->nodes, root->score_depth};
}

static int deepen_iteratively(Root *root, const GomokuRootOptions *options)
{
    const GomokuLimits *limits = &root->worker->limits;
    const int max_depth = limits->max_depth > 0 ? MIN(limits->max_depth, MAX_DEPTH) : MAX_DEPTH;
    const gint64 start = limits->soft_deadline > 0 ? g_get_monotonic_time() : 0;
    GomokuTimeManager time_manager = {0};
    int n_stable = 0;
    int finished = 0;
    while (finished < max_depth) {
        const int before = root->score;
        const bool failed_low = search_depth(root, finished + 1);
        if (root->worker->stopped)
            break;
        const GomokuAnswer answer = get_answer(root, ++finished);
        if (limits->report_depth != NULL)
            limits->report_depth(&answer, limits->report_data);
        gomoku_time_manager_update(&time_manager, &answer, failed_low);

        /* Once the game is decided, a few more iterations look for a better distance. */
        n_stable =
            ABS(root->score) >= GOMOKU_SCORE_DECIDED && root->score == before ? n_stable + 1 : 0;
        if (n_stable >= STABLE_ITERATIONS ||
            (options->wants_any_win && ABS(root->score) >= GOMOKU_SCORE_DECIDED) ||
            (limits->soft_deadline > 0 &&
             gomoku_time_manager_is_done(&time_manager, g_get_monotonic_time() - start,
                                         limits->soft_deadline - start)))
            break;
    }
    abandon_losing_move(root);
    return finished;
}

GomokuAnswer gomoku_root_search(GomokuWorker *worker, const GomokuRootOptions *options)
{
    GomokuPosition *board = &worker->board;
    Root root = {.worker = worker, .options = options};
    worker->root_frames = board->n_frames;
    root.score = gomoku_worker_evaluate(worker).score;
    worker->plies[0] = (GomokuPly){.eval = root.score};
    list_root_moves(&root);
    if (root.count == 0)
        return (GomokuAnswer){.move = GOMOKU_PASS};

    if (options->variety > 0) {
        g_autoptr(GRand) rng = g_rand_new_with_seed(options->seed);
        for (int i = 0; i < root.count; i++)
            root.moves[i].bonus = g_rand_int_range(rng, 0, options->variety);
    }

    const int to_end = gomoku_tactics_plies_to_end(board);
    /* The win may need a move that is left out. */
    const bool is_certain =
        options->n_left_out == 0 ||
        gomoku_position_threat(board, root.moves[0].cell, gomoku_position_turn(board)) ==
            GOMOKU_THREAT_FIVE;
    int depth = 0;
    if (to_end != 0 && to_end <= 3 && is_certain)
        root.score = (to_end > 0 ? GOMOKU_SCORE_WIN : -GOMOKU_SCORE_WIN) - to_end;
    else if (root.count > 1 || options->wants_any_win || options->wants_score)
        depth = deepen_iteratively(&root, options);
    return get_answer(&root, depth);
}
