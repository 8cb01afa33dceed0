#include "play/engine-queue.h"

struct _GomokuEngineQueue {
    GObject parent_instance;

    GThreadPool *pool;    /* of GTasks, each with a Job */
    GomokuEngine *engine; /* made by the first job, to keep that work off the main thread */
};

G_DEFINE_FINAL_TYPE(GomokuEngineQueue, gomoku_engine_queue, G_TYPE_OBJECT)

typedef struct {
    GomokuJobFunc run;
    gpointer data;
    GDestroyNotify free_data;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    job->free_data(job->data);
    g_free(job);
}

static bool is_cancelled(gpointer cancellable)
{
    return g_cancellable_is_cancelled(cancellable);
}

static void run_job(gpointer data, gpointer queue)
{
    g_autoptr(GTask) task = data;
    GomokuEngineQueue *self = queue;
    const Job *job = g_task_get_task_data(task);
    const GomokuLimits limits = {.is_cancelled = is_cancelled,
                                 .data = g_task_get_cancellable(task)};
    if (self->engine == NULL)
        self->engine = gomoku_engine_new();
    if (!is_cancelled(limits.data))
        job->run(self->engine, &limits, job->data);
    g_task_return_pointer(task, job->data, NULL);
}

void gomoku_engine_queue_run_async(GomokuEngineQueue *self, GomokuJobFunc job, gpointer data,
                                   GDestroyNotify free_data, GCancellable *cancellable,
                                   GAsyncReadyCallback callback, gpointer user_data)
{
    GTask *task = g_task_new(self, cancellable, callback, user_data);
    g_task_set_task_data(task, g_memdup2(&(Job){job, data, free_data}, sizeof(Job)), job_free);
    g_thread_pool_push(self->pool, task, NULL);
}

gpointer gomoku_engine_queue_run_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}

/* Each task holds a reference, so none is left. The pool's own thread may have dropped the last
 * one, so this must not wait for that thread. */
static void gomoku_engine_queue_finalize(GObject *object)
{
    GomokuEngineQueue *self = GOMOKU_ENGINE_QUEUE(object);
    g_thread_pool_free(self->pool, FALSE, FALSE);
    g_clear_pointer(&self->engine, gomoku_engine_free);
    G_OBJECT_CLASS(gomoku_engine_queue_parent_class)->finalize(object);
}

static void gomoku_engine_queue_class_init(GomokuEngineQueueClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_engine_queue_finalize;
}

static void gomoku_engine_queue_init(GomokuEngineQueue *self)
{
    self->pool = g_thread_pool_new(run_job, self, 1, FALSE, NULL);
}

GomokuEngineQueue *gomoku_engine_queue_new(void)
{
    return g_object_new(GOMOKU_TYPE_ENGINE_QUEUE, NULL);
}
