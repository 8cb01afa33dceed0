#include "study/analyser.h"

#include "play/engine-queue.h"

enum {
    DEFAULT_LINES = 3,
    /* The first depths take no time, and are not worth a redraw each. */
    LEAST_JOB_MS = 100,
};

typedef struct {
    GomokuGame game;
    int n_lines;
    GomokuAnalysis analysis;
    gint64 microseconds;
} Job;

struct _GomokuAnalyser {
    GObject parent_instance;

    GomokuEngineQueue *queue;
    GCancellable *cancellable; /* NULL unless it is working */
    bool is_on;
    bool is_resting;
    Job latest;
};

G_DEFINE_FINAL_TYPE(GomokuAnalyser, gomoku_analyser, G_TYPE_OBJECT)

static guint changed_signal;

bool gomoku_analyser_is_on(GomokuAnalyser *self)
{
    return self->is_on;
}

bool gomoku_analyser_is_working(GomokuAnalyser *self)
{
    return self->cancellable != NULL;
}

const GomokuAnalysis *gomoku_analyser_get_analysis(GomokuAnalyser *self)
{
    return &self->latest.analysis;
}

double gomoku_analyser_get_speed(GomokuAnalyser *self)
{
    return (double)self->latest.analysis.nodes * G_USEC_PER_SEC /
           (double)MAX(self->latest.microseconds, 1);
}

static void deepen(GomokuEngine *engine, const GomokuLimits *limits, gpointer data)
{
    Job *job = data;
    const GomokuRequest request = {.limits = *limits, .n_threads = gomoku_engine_count_threads()};
    const gint64 start = g_get_monotonic_time();
    do
        gomoku_analysis_deepen(&job->analysis, engine, &job->game, job->n_lines, &request);
    while (g_get_monotonic_time() - start < LEAST_JOB_MS * G_TIME_SPAN_MILLISECOND &&
           !gomoku_analysis_is_final(&job->analysis) && !limits->is_cancelled(limits->data));
    job->microseconds += g_get_monotonic_time() - start;
}

static void stop(GomokuAnalyser *self)
{
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
}

static void update(GomokuAnalyser *self);

static void on_job_done(G_GNUC_UNUSED GObject *queue, GAsyncResult *result, gpointer user_data)
{
    const Job *job = gomoku_engine_queue_run_finish(result);
    if (job == NULL)
        return; /* cancelled, and the analyser may be gone */
    GomokuAnalyser *self = user_data;
    self->latest = *job;
    stop(self);
    update(self);
}

static void update(GomokuAnalyser *self)
{
    if (!self->is_on || self->is_resting || gomoku_analysis_is_final(&self->latest.analysis)) {
        stop(self);
    } else if (self->cancellable == NULL) {
        self->cancellable = g_cancellable_new();
        gomoku_engine_queue_run_async(self->queue, deepen,
                                      g_memdup2(&self->latest, sizeof self->latest), g_free,
                                      self->cancellable, on_job_done, self);
    }
    g_signal_emit(self, changed_signal, 0);
}

static void start_afresh(GomokuAnalyser *self)
{
    stop(self);
    self->latest.analysis = (GomokuAnalysis){0};
    self->latest.microseconds = 0;
    update(self);
}

void gomoku_analyser_set_game(GomokuAnalyser *self, const GomokuGame *game)
{
    if (gomoku_game_has_same_position(game, &self->latest.game))
        return;
    self->latest.game = *game;
    start_afresh(self);
}

void gomoku_analyser_set_n_lines(GomokuAnalyser *self, int n_lines)
{
    g_return_if_fail(n_lines >= 1 && n_lines <= GOMOKU_MAX_CANDIDATES);
    if (n_lines == self->latest.n_lines)
        return;
    self->latest.n_lines = n_lines;
    start_afresh(self);
}

void gomoku_analyser_set_on(GomokuAnalyser *self, bool is_on)
{
    self->is_on = is_on;
    update(self);
}

void gomoku_analyser_set_resting(GomokuAnalyser *self, bool is_resting)
{
    if (is_resting == self->is_resting)
        return;
    self->is_resting = is_resting;
    update(self);
}

static void gomoku_analyser_finalize(GObject *object)
{
    GomokuAnalyser *self = GOMOKU_ANALYSER(object);
    stop(self);
    g_object_unref(self->queue);
    G_OBJECT_CLASS(gomoku_analyser_parent_class)->finalize(object);
}

static void gomoku_analyser_class_init(GomokuAnalyserClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_analyser_finalize;
    changed_signal = g_signal_new("changed", GOMOKU_TYPE_ANALYSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void gomoku_analyser_init(GomokuAnalyser *self)
{
    self->queue = gomoku_engine_queue_new();
    self->latest.n_lines = DEFAULT_LINES;
}

GomokuAnalyser *gomoku_analyser_new(void)
{
    return g_object_new(GOMOKU_TYPE_ANALYSER, NULL);
}
