#include "play/engine-queue.h"

struct _GomokuEngineQueue {
    GObject parent_instance;

    GMutex engine_lock; /* a cancelled job still runs for a moment */
    GomokuEngine *engine;
};

G_DEFINE_FINAL_TYPE(GomokuEngineQueue, gomoku_engine_queue, G_TYPE_OBJECT)

static void wait_until(gint64 deadline, GCancellable *cancellable)
{
    GPollFD cancelled = {0};
    const bool can_poll = g_cancellable_make_pollfd(cancellable, &cancelled);
    gint64 remaining = 0;
    while ((remaining = deadline - g_get_monotonic_time()) > 0 &&
           !g_cancellable_is_cancelled(cancellable))
        g_poll(&cancelled, can_poll ? 1 : 0, (int)(remaining / G_TIME_SPAN_MILLISECOND) + 1);
    if (can_poll)
        g_cancellable_release_fd(cancellable);
}

static bool is_cancelled(gpointer cancellable)
{
    return g_cancellable_is_cancelled(cancellable);
}

typedef struct {
    GomokuJobFunc run;
    gpointer data;
    GDestroyNotify free_data;
    gint64 not_before; /* when the result may be given */
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    job->free_data(job->data);
    g_free(job);
}

static void run_job(GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
    GomokuEngineQueue *self = source;
    const Job *job = task_data;
    const GomokuLimits limits = {.is_cancelled = is_cancelled, .data = cancellable};

    g_mutex_lock(&self->engine_lock);
    if (self->engine == NULL)
        self->engine = gomoku_engine_new();
    if (!g_cancellable_is_cancelled(cancellable))
        job->run(self->engine, &limits, job->data);
    g_mutex_unlock(&self->engine_lock);

    wait_until(job->not_before, cancellable);
    g_task_return_pointer(task, job->data, NULL);
}

static void start_job(GomokuEngineQueue *self, const Job *job, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(self, cancellable, callback, user_data);
    g_task_set_source_tag(task, start_job);
    g_task_set_task_data(task, g_memdup2(job, sizeof *job), job_free);
    g_task_run_in_thread(task, run_job);
}

void gomoku_engine_queue_run_async(GomokuEngineQueue *self, GomokuJobFunc job, gpointer data,
                                   GDestroyNotify free_data, GCancellable *cancellable,
                                   GAsyncReadyCallback callback, gpointer user_data)
{
    start_job(self, &(Job){job, data, free_data, 0}, cancellable, callback, user_data);
}

gpointer gomoku_engine_queue_run_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}

typedef struct {
    GomokuQuestion question;
    gint64 asked;
    GomokuPoint answer;
} Inquiry;

static void answer(GomokuEngine *engine, const GomokuLimits *cancellation, gpointer data)
{
    Inquiry *inquiry = data;
    const GomokuQuestion *question = &inquiry->question;
    GomokuLimits limits = *cancellation;
    limits.deadline = inquiry->asked + question->thinking_ms * G_TIME_SPAN_MILLISECOND;
    inquiry->answer =
        gomoku_engine_play_level(engine, &question->game, question->level, g_random_int(), &limits);
}

void gomoku_engine_queue_ask_async(GomokuEngineQueue *self, const GomokuQuestion *question,
                                   GCancellable *cancellable, GAsyncReadyCallback callback,
                                   gpointer user_data)
{
    Inquiry *inquiry = g_new(Inquiry, 1);
    *inquiry = (Inquiry){.question = *question, .asked = g_get_monotonic_time()};
    const gint64 not_before = inquiry->asked + question->pause_ms * G_TIME_SPAN_MILLISECOND;
    start_job(self, &(Job){answer, inquiry, g_free, not_before}, cancellable, callback, user_data);
}

GomokuPoint gomoku_engine_queue_ask_finish(GomokuEngineQueue *self, GAsyncResult *result)
{
    g_return_val_if_fail(g_task_is_valid(result, self), GOMOKU_NO_POINT);

    const Inquiry *inquiry = gomoku_engine_queue_run_finish(result);
    return inquiry != NULL ? inquiry->answer : GOMOKU_NO_POINT;
}

static void gomoku_engine_queue_finalize(GObject *object)
{
    GomokuEngineQueue *self = GOMOKU_ENGINE_QUEUE(object);
    g_clear_pointer(&self->engine, gomoku_engine_free);
    g_mutex_clear(&self->engine_lock);
    G_OBJECT_CLASS(gomoku_engine_queue_parent_class)->finalize(object);
}

static void gomoku_engine_queue_class_init(GomokuEngineQueueClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_engine_queue_finalize;
}

static void gomoku_engine_queue_init(GomokuEngineQueue *self)
{
    g_mutex_init(&self->engine_lock);
}

GomokuEngineQueue *gomoku_engine_queue_new(void)
{
    return g_object_new(GOMOKU_TYPE_ENGINE_QUEUE, NULL);
}
