#include "study/defence-finder.h"

struct _GomokuDefenceFinder {
    GObject parent_instance;

    GomokuEngineQueue *queue;
    GCancellable *cancellable;
    GomokuDefences *defences;
};

G_DEFINE_FINAL_TYPE(GomokuDefenceFinder, gomoku_defence_finder, G_TYPE_OBJECT)

static guint progressed_signal;

static void run_job(GomokuEngine *engine, const GomokuLimits *limits, gpointer job)
{
    gomoku_defence_job_run(engine, limits, job);
}

static void start_job(GomokuDefenceFinder *self);

static void on_job_done(G_GNUC_UNUSED GObject *queue, GAsyncResult *result, gpointer user_data)
{
    const GomokuDefenceJob *job = gomoku_engine_queue_run_finish(result);
    if (job == NULL)
        return; /* cancelled, so the finder may be gone */
    GomokuDefenceFinder *self = user_data;
    gomoku_defences_finish_job(self->defences, job);
    start_job(self);
    g_signal_emit(self, progressed_signal, 0);
}

static void start_job(GomokuDefenceFinder *self)
{
    if (!gomoku_defences_is_done(self->defences))
        gomoku_engine_queue_run_async(
            self->queue, run_job, gomoku_defences_take_job(self->defences),
            (GDestroyNotify)gomoku_defence_job_free, self->cancellable, on_job_done, self);
}

GomokuDefenceFinder *gomoku_defence_finder_new(GomokuEngineQueue *queue, const GomokuGame *game)
{
    GomokuDefenceFinder *self = g_object_new(GOMOKU_TYPE_DEFENCE_FINDER, NULL);
    self->queue = g_object_ref(queue);
    self->cancellable = g_cancellable_new();
    self->defences = gomoku_defences_new(game, GOMOKU_DEFENCES_NODES);
    start_job(self);
    return self;
}

void gomoku_defence_finder_stop(GomokuDefenceFinder *self)
{
    g_cancellable_cancel(self->cancellable);
}

void gomoku_defence_finder_add_loss(GomokuDefenceFinder *self, const GomokuLine *loss)
{
    if (gomoku_defences_add_loss(self->defences, loss))
        g_signal_emit(self, progressed_signal, 0);
}

bool gomoku_defence_finder_is_running(GomokuDefenceFinder *self)
{
    return !g_cancellable_is_cancelled(self->cancellable) &&
           !gomoku_defences_is_done(self->defences);
}

const GomokuDefences *gomoku_defence_finder_get_defences(GomokuDefenceFinder *self)
{
    return self->defences;
}

static void gomoku_defence_finder_finalize(GObject *object)
{
    GomokuDefenceFinder *self = GOMOKU_DEFENCE_FINDER(object);
    gomoku_defence_finder_stop(self);
    g_object_unref(self->cancellable);
    g_object_unref(self->queue);
    gomoku_defences_free(self->defences);
    G_OBJECT_CLASS(gomoku_defence_finder_parent_class)->finalize(object);
}

static void gomoku_defence_finder_class_init(GomokuDefenceFinderClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_defence_finder_finalize;
    progressed_signal = g_signal_new("progressed", GOMOKU_TYPE_DEFENCE_FINDER, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void gomoku_defence_finder_init(G_GNUC_UNUSED GomokuDefenceFinder *self)
{
}
