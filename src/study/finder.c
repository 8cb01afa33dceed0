#include "study/finder.h"

#include "coach/win.h"
#include "study/defence-finder.h"

enum { SHORTEN_NODES = 1000000, REPORT_MS = 200 };

typedef struct {
    GomokuGame game;
    GomokuLine win;
} WinJob;

struct _GomokuFinder {
    GObject parent_instance;

    GomokuDocument *document;
    GomokuEngineQueue *queue;
    GomokuGame game;
    GomokuDefenceFinder *defences;

    GCancellable *cancellable; /* from the start of a search for a win, until it is cleared */
    gint64 start;
    guint timer; /* while that runs */
    GomokuLine win;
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
    self->win = (GomokuLine){0};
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
    forget(self);
    self->game = *gomoku_document_get_game(self->document);
    self->cancellable = g_cancellable_new();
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
    forget(self);
    self->game = *gomoku_document_get_game(self->document);
    self->defences = gomoku_defence_finder_new(self->queue, &self->game);
    g_signal_connect_swapped(self->defences, "progressed", G_CALLBACK(emit_changed), self);
    emit_changed(self);
}

bool gomoku_finder_is_running(GomokuFinder *self)
{
    return self->defences != NULL ? gomoku_defence_finder_is_running(self->defences)
                                  : self->timer != 0;
}

double gomoku_finder_get_progress(GomokuFinder *self)
{
    if (self->defences != NULL)
        return gomoku_defences_get_progress(gomoku_defence_finder_get_defences(self->defences));
    const double seconds = (double)(g_get_monotonic_time() - self->start) / G_USEC_PER_SEC;
    return MIN(seconds / GOMOKU_FIND_WIN_SECONDS, 1);
}

static bool is_on_board(GomokuFinder *self)
{
    return gomoku_game_has_same_position(&self->game, gomoku_document_get_game(self->document));
}

const GomokuLine *gomoku_finder_get_win(GomokuFinder *self)
{
    return self->cancellable != NULL && is_on_board(self) ? &self->win : NULL;
}

const GomokuDefences *gomoku_finder_get_defences(GomokuFinder *self)
{
    return self->defences != NULL && is_on_board(self)
               ? gomoku_defence_finder_get_defences(self->defences)
               : NULL;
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
    gomoku_document_step(self->document, 1);
    return true;
}

const GomokuLine *gomoku_finder_get_refutation(GomokuFinder *self)
{
    GomokuGame before = *gomoku_document_get_game(self->document);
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
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}
