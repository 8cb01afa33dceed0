#include "study/finder.h"

#include "coach/win.h"
#include "record/main-line.h"
#include "record/tree.h"
#include "study/defence-finder.h"

enum { SHORTEN_NODES = 1000000, REPORT_MS = 200 };

/* Moves are ranked several times, so that a first answer shows at once. */
static const guint64 ranking_nodes[] = {300000, 1200000, 2000000, 4000000};

typedef struct {
    GomokuGame game;
    GomokuLine win;
} WinJob;

typedef struct {
    GomokuGame game;
    GomokuSearch search;
    guint64 nodes;
    GomokuRanking ranking;
} RankingJob;

struct _GomokuFinder {
    GObject parent_instance;

    GomokuDocument *document;
    GomokuCursor *cursor; /* the document's */
    GomokuEngineQueue *queue;
    GomokuSearch search;
    GomokuGame game;
    GCancellable *cancellable;

    gint64 start;
    guint timer; /* while the search for a win runs */
    GomokuLine win;

    GomokuDefenceFinder *defences;

    size_t n_rankings; /* made so far */
    GomokuRanking ranking;
};

G_DEFINE_FINAL_TYPE(GomokuFinder, gomoku_finder, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean emit_changed(gpointer self)
{
    g_signal_emit(self, changed_signal, 0);
    return G_SOURCE_CONTINUE;
}

static void forget(GomokuFinder *self)
{
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_object(&self->defences);
    self->search = GOMOKU_SEARCH_NONE;
    self->win = (GomokuLine){0};
    self->ranking = (GomokuRanking){0};
    self->n_rankings = 0;
}

static void begin(GomokuFinder *self, GomokuSearch search)
{
    forget(self);
    self->search = search;
    self->game = *gomoku_cursor_get_game(self->cursor);
    self->cancellable = g_cancellable_new();
}

void gomoku_finder_clear(GomokuFinder *self)
{
    forget(self);
    emit_changed(self);
}

/* The solver takes the first win that it sees, and the coach may know a shorter one. */
static void solve(GomokuEngine *engine, const GomokuLimits *limits, gpointer data)
{
    WinJob *job = data;
    GomokuLimits timed = *limits;
    timed.deadline = g_get_monotonic_time() + GOMOKU_FIND_WIN_SECONDS * G_TIME_SPAN_SECOND;
    gomoku_engine_solve(engine, &job->game, &timed, &job->win);
    if (job->win.kind == GOMOKU_PROOF_NONE)
        return;
    const GomokuLimits budget = gomoku_limits_with_nodes(limits, SHORTEN_NODES);
    GomokuLine other;
    gomoku_coach_find_win(engine, &job->game, &budget, &other);
    if (other.kind != GOMOKU_PROOF_NONE && other.length <= job->win.length)
        job->win = other;
}

static void on_solved(G_GNUC_UNUSED GObject *queue, GAsyncResult *result, gpointer user_data)
{
    const WinJob *job = gomoku_engine_queue_run_finish(result);
    if (job == NULL)
        return; /* cancelled, and the finder may be gone */
    GomokuFinder *self = user_data;
    g_clear_handle_id(&self->timer, g_source_remove);
    self->win = job->win;
    if (job->win.kind != GOMOKU_PROOF_NONE)
        gomoku_document_add_line(self->document, job->win.moves, job->win.length);
    emit_changed(self);
}

void gomoku_finder_find_win(GomokuFinder *self)
{
    begin(self, GOMOKU_SEARCH_WIN);
    self->start = g_get_monotonic_time();
    self->timer = g_timeout_add(REPORT_MS, emit_changed, self);
    WinJob *job = g_new0(WinJob, 1);
    job->game = self->game;
    gomoku_engine_queue_run_async(self->queue, solve, job, g_free, self->cancellable, on_solved,
                                  self);
    emit_changed(self);
}

void gomoku_finder_find_defences(GomokuFinder *self)
{
    begin(self, GOMOKU_SEARCH_DEFENCES);
    self->defences = gomoku_defence_finder_new(self->queue, &self->game);
    g_signal_connect_swapped(self->defences, "progressed", G_CALLBACK(emit_changed), self);
    emit_changed(self);
}

static void rank(GomokuEngine *engine, const GomokuLimits *limits, gpointer data)
{
    RankingJob *job = data;
    const GomokuLimits budget = gomoku_limits_with_nodes(limits, job->nodes);
    job->ranking = job->search == GOMOKU_SEARCH_FIFTH_MOVES
                       ? gomoku_coach_rank_distinct_moves(engine, &job->game, NULL,
                                                          GOMOKU_N_LISTED_MOVES, &budget)
                       : gomoku_coach_find_level_moves(engine, &job->game, NULL,
                                                       GOMOKU_N_LISTED_MOVES, &budget);
}

static void rank_again(GomokuFinder *self);

static void on_ranked(G_GNUC_UNUSED GObject *queue, GAsyncResult *result, gpointer user_data)
{
    const RankingJob *job = gomoku_engine_queue_run_finish(result);
    if (job == NULL)
        return; /* cancelled, and the finder may be gone */
    GomokuFinder *self = user_data;
    self->ranking = job->ranking;
    self->n_rankings++;
    rank_again(self);
}

static void rank_again(GomokuFinder *self)
{
    if (gomoku_finder_is_running(self)) {
        RankingJob *job = g_new(RankingJob, 1);
        *job = (RankingJob){self->game, self->search, .nodes = ranking_nodes[self->n_rankings]};
        gomoku_engine_queue_run_async(self->queue, rank, job, g_free, self->cancellable, on_ranked,
                                      self);
    }
    emit_changed(self);
}

static bool awaits_fifth_move(const GomokuGame *game)
{
    return game->turn == GOMOKU_BLACK && game->result == GOMOKU_RESULT_NONE &&
           gomoku_board_count_stones(&game->board) == GOMOKU_STONES_BEFORE_OFFERS;
}

/* NULL if the line has none. */
static GomokuNode *find_node_before_fifth(GomokuDocument *document)
{
    GomokuCursor *cursor = gomoku_document_get_cursor(document);
    const GPtrArray *line = gomoku_cursor_get_line(cursor);
    if (awaits_fifth_move(gomoku_cursor_get_game(cursor)))
        return gomoku_cursor_get_node(cursor);
    int n_changes = 0;
    for (guint i = 0; i < line->len && n_changes <= GOMOKU_STONES_BEFORE_OFFERS; i++) {
        GomokuNode *node = line->pdata[i];
        if (gomoku_node_get_mover(node) == GOMOKU_EMPTY && !gomoku_node_sets_up(node))
            continue;
        GomokuGame game;
        gomoku_record_get_game(gomoku_document_get_record(document), node, &game, NULL);
        if (awaits_fifth_move(&game))
            return node;
        n_changes++;
    }
    return NULL;
}

bool gomoku_finder_can_rank_fifth_moves(GomokuFinder *self)
{
    return find_node_before_fifth(self->document) != NULL;
}

void gomoku_finder_rank_fifth_moves(GomokuFinder *self)
{
    GomokuNode *node = find_node_before_fifth(self->document);
    /* A button pressed by key is clicked a moment later, when the line may have changed. */
    if (node == NULL)
        return;
    gomoku_cursor_go_to(self->cursor, node);
    begin(self, GOMOKU_SEARCH_FIFTH_MOVES);
    rank_again(self);
}

void gomoku_finder_find_level_moves(GomokuFinder *self)
{
    begin(self, GOMOKU_SEARCH_LEVEL_MOVES);
    rank_again(self);
}

GomokuSearch gomoku_finder_get_search(GomokuFinder *self)
{
    return self->search;
}

static bool is_ranking(const GomokuFinder *self)
{
    return self->search == GOMOKU_SEARCH_FIFTH_MOVES || self->search == GOMOKU_SEARCH_LEVEL_MOVES;
}

bool gomoku_finder_is_running(GomokuFinder *self)
{
    if (is_ranking(self))
        return self->n_rankings < G_N_ELEMENTS(ranking_nodes);
    return self->defences != NULL ? gomoku_defence_finder_is_running(self->defences)
                                  : self->timer != 0;
}

double gomoku_finder_get_progress(GomokuFinder *self)
{
    const size_t n_rankings = G_N_ELEMENTS(ranking_nodes);
    if (is_ranking(self))
        return (double)self->n_rankings / (double)n_rankings;
    if (self->defences != NULL)
        return gomoku_defences_get_progress(gomoku_defence_finder_get_defences(self->defences));
    const double seconds = (double)(g_get_monotonic_time() - self->start) / G_USEC_PER_SEC;
    return MIN(seconds / GOMOKU_FIND_WIN_SECONDS, 1);
}

static bool is_on_board(GomokuFinder *self)
{
    return gomoku_game_has_same_position(&self->game, gomoku_cursor_get_game(self->cursor));
}

const GomokuLine *gomoku_finder_get_win(GomokuFinder *self)
{
    return self->search == GOMOKU_SEARCH_WIN && is_on_board(self) ? &self->win : NULL;
}

const GomokuDefences *gomoku_finder_get_defences(GomokuFinder *self)
{
    return self->defences != NULL && is_on_board(self)
               ? gomoku_defence_finder_get_defences(self->defences)
               : NULL;
}

const GomokuRanking *gomoku_finder_get_ranking(GomokuFinder *self)
{
    return is_ranking(self) && is_on_board(self) ? &self->ranking : NULL;
}

void gomoku_finder_learn(GomokuFinder *self, const GomokuAnalysis *analysis)
{
    for (int i = 0; i < analysis->count && gomoku_finder_get_defences(self) != NULL; i++) {
        if (gomoku_evaluation_is_lost(gomoku_evaluation_of_line(&analysis->candidates[i])))
            gomoku_defence_finder_add_loss(self->defences, &analysis->candidates[i]);
    }
}

bool gomoku_finder_refute(GomokuFinder *self, GomokuPoint point)
{
    const GomokuDefences *defences = gomoku_finder_get_defences(self);
    const GomokuLine *refutation =
        defences != NULL ? gomoku_defences_get_refutation(defences, point) : NULL;
    if (refutation == NULL)
        return false;
    GomokuLine line = {1, {point}, .score = 0};
    gomoku_line_append(&line, refutation->moves, refutation->length);
    gomoku_document_add_line(self->document, line.moves, line.length);
    gomoku_cursor_step(self->cursor, 1);
    return true;
}

const GomokuLine *gomoku_finder_get_refutation(GomokuFinder *self)
{
    GomokuGame before = *gomoku_cursor_get_game(self->cursor);
    const GomokuPoint move = gomoku_game_undo(&before);
    if (self->defences == NULL || move < 0 || !gomoku_game_has_same_position(&before, &self->game))
        return NULL;
    return gomoku_defences_get_refutation(gomoku_defence_finder_get_defences(self->defences), move);
}

static void on_document_changed(GomokuFinder *self)
{
    if (self->timer != 0 && !is_on_board(self))
        gomoku_finder_clear(self);
}

static void gomoku_finder_finalize(GObject *object)
{
    GomokuFinder *self = GOMOKU_FINDER(object);
    forget(self);
    g_object_unref(self->queue);
    g_object_unref(self->document);
    G_OBJECT_CLASS(gomoku_finder_parent_class)->finalize(object);
}

static void gomoku_finder_class_init(GomokuFinderClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_finder_finalize;
    changed_signal = g_signal_new("changed", GOMOKU_TYPE_FINDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void gomoku_finder_init(GomokuFinder *self)
{
    self->queue = gomoku_engine_queue_new();
}

GomokuFinder *gomoku_finder_new(GomokuDocument *document)
{
    GomokuFinder *self = g_object_new(GOMOKU_TYPE_FINDER, NULL);
    self->document = g_object_ref(document);
    self->cursor = gomoku_document_get_cursor(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}
